#include "app/forest/rules/rule_lens.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_viewport.h"
#include "app/forest/live_forest.h"
#include "app/forest/overlays.h"
#include "app/labels.h"
#include "app/viewport/caption.h"
#include "nodes/node_style.h"

#include <QPainter>

namespace coppice {
namespace {

constexpr int heatSide = 384;

QString sentence(const std::string& text) {
    const QString words = QString::fromStdString(text);
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace

RuleLens::RuleLens(const ForestDocument& document, const LiveForest& live, GraphModel& graph, ForestViewport& viewport,
                   QObject* parent)
    : QObject(parent), m_document(document), m_live(live), m_graph(graph), m_viewport(viewport) {
    viewport.setAnnotation([this](QPainter& painter, const MapView& view) { paint(painter, view); });
    connect(&graph, &GraphModel::watchedChanged, this, &RuleLens::refresh);
    connect(&live, &LiveForest::changed, this, &RuleLens::refresh);
    connect(&document, &Document::replaced, this, [this] { probeAt({}); });
}

RuleLens::~RuleLens() {
    m_cancel.cancel();
}

void RuleLens::probeAt(std::optional<Vec2> place) {
    m_place = place;
    refresh();
    m_viewport.update();
}

void RuleLens::refresh() {
    const std::shared_ptr<const ForestAsset> asset = m_live.asset();
    const int layer = m_document.currentLayer();
    const bool isWanted = asset && layer != ForestItem::none && (m_graph.marks().watched || m_place);
    const Subject subject = isWanted ? Subject{layer, m_graph.marks().watched, m_place} : Subject();
    // Only another subject cancels the work under way, or a drag would show nothing until it ended.
    const bool isNew = std::exchange(m_subject, subject) != subject;
    if (isNew) {
        std::exchange(m_cancel, {}).cancel();
    }
    if (!isWanted) {
        m_answered = m_asked;
        m_terrain.reset();
        if (isNew) {
            show({});
        }
        return;
    }
    ForestSpec forest = m_document.forest();
    forest.environment = {};
    if (isNew || forest != m_forest || asset->terrain != m_terrain || asset->ruleSources.images != m_images) {
        m_forest = std::move(forest);
        m_terrain = asset->terrain;
        m_images = asset->ruleSources.images;
        ask(asset->ruleSources);
    }
}

void RuleLens::ask(const RuleSources& sources) {
    m_thread.post([this, number = ++m_asked, subject = m_subject, forest = m_forest, terrain = m_terrain, sources,
                   cancel = m_cancel] {
        Answer answer;
        try {
            if (subject.place) {
                answer.probed = probe(forest, *terrain, subject.layer, *subject.place, cancel, sources);
            }
            if (subject.socket) {
                const auto& [node, socket] = *subject.socket;
                const Result<HeatMap> map =
                    heatMapOf(forest, *terrain, subject.layer, node, socket, heatSide, cancel, sources);
                answer.heat = map ? Result<HeatPicture>(heatPictureOf(*map)) : map.error();
            }
        } catch (const std::bad_alloc&) {
            answer.heat = Error::failure(tr("there is not enough memory").toStdString());
        }
        QMetaObject::invokeMethod(this, [this, number, answer, cancel] {
            if (!cancel.isCancelled()) {
                m_answered = number;
                show(answer);
            }
        });
    });
}

void RuleLens::show(const Answer& answer) {
    m_heat = answer.heat && *answer.heat ? std::optional(**answer.heat) : std::nullopt;
    m_heatFailure =
        answer.heat && !m_heat ? tr("There is no heat map: %1.").arg(messageOf(answer.heat->error())) : QString();
    m_viewport.setOverlay(m_heat ? m_heat->image : nullptr);

    const Probe found = answer.probed && *answer.probed ? **answer.probed : Probe();
    m_grows = found.probability > 0;
    m_verdict.clear();
    if (answer.probed && !*answer.probed) {
        m_verdict << sentence(answer.probed->error().message);
    } else if (answer.probed) {
        const QString layer = QString::fromStdString(m_forest.layers[m_subject.layer].name);
        m_verdict << (m_grows ? tr("%1: %2% chance here")
                                    .arg(layer, shortNumber(std::ceil(found.probability * 1000 - 0.01F) / 10))
                              : tr("%1: nothing grows here").arg(layer));
        std::ranges::transform(found.obstacles, std::back_inserter(m_verdict), sentence);
        if (m_subject.place && m_terrain) {
            m_verdict << coordinatesOf(m_terrain->pointAt(*m_subject.place));
        }
    }
    m_graph.mark([&](GraphMarks& marks) {
        marks.readings = found.values;
        marks.blamed = {found.blamedNodes.begin(), found.blamedNodes.end()};
    });
    m_viewport.update();
}

QString RuleLens::heatTitle() const {
    const NodeBox* box = m_subject.socket ? m_graph.layout().boxOf(m_subject.socket->first) : nullptr;
    const NodeRow* row = box != nullptr ? box->rowOf(m_subject.socket->second, !box->type->outputs.empty()) : nullptr;
    if (row == nullptr) {
        return {};
    }
    const QString title = QString::fromStdString(titleOf(*box->node));
    const QString socket = translated(row->socket->label) + (row->socket->type == SocketType::Vector ? " Y" : "");
    return title == socket ? title : title + " › " + socket;
}

void RuleLens::paint(QPainter& painter, const MapView& view) const {
    const QRect area(QPoint(), view.size.toSize());
    if (m_heat) {
        paintLegend(painter, area, heatTitle(), *m_heat);
    }
    paintCaption(painter, area, m_heatFailure, Qt::AlignTop, noticeBackground);
    if (const std::optional<QPointF> at = m_place ? view.pixelOf(*m_place) : std::nullopt;
        at && area.contains(at->toPoint())) {
        QPainterPath ring;
        ring.addEllipse(*at, 8, 8);
        paintLine(painter, ring, nodeColors::reading);
        paintHandle(painter, *at, nodeColors::reading, 2.5);
        paintCard(painter, area, *at);
    }
}

void RuleLens::paintCard(QPainter& painter, const QRect& area, QPointF at) const {
    if (m_verdict.isEmpty()) {
        return;
    }
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    const QString reasons = m_verdict.mid(1).join('\n');
    const QRect room(0, 0, painter.fontMetrics().height() * 23, area.height());
    const QRect heading = painter.boundingRect(room, flags, m_verdict.front());
    const QRect body = painter.boundingRect(room.translated(0, heading.height() + 4), flags, reasons);
    QRect card = reasons.isEmpty() ? heading : heading | body;
    const QPoint pixel = at.toPoint();
    const bool fitsRight = pixel.x() + 40 + card.width() < area.right();
    card.moveTo(fitsRight ? pixel.x() + 28 : std::max(pixel.x() - 28 - card.width(), 14),
                std::max(std::min(pixel.y() - heading.height() / 2, area.bottom() - card.height() - 14), 14));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 20, 225));
    painter.drawRoundedRect(card.adjusted(-10, -7, 10, 7), 6, 6);
    painter.setPen(m_grows ? QColor(160, 220, 130) : nodeColors::fault.lighter(125));
    painter.drawText(QRect(card.topLeft(), QSize(room.width(), heading.height())), flags, m_verdict.front());
    painter.setPen(nodeColors::text);
    painter.drawText(room.translated(card.left(), card.top() + body.top()), flags, reasons);
}

} // namespace coppice
