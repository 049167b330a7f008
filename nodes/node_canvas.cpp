#include "nodes/node_canvas.h"

#include "nodes/curve_field.h"
#include "nodes/graph_commands.h"
#include "nodes/graph_painting.h"
#include "nodes/node_gestures.h"
#include "nodes/node_help.h"
#include "nodes/node_search.h"
#include "nodes/node_style.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <utility>

namespace coppice {
namespace {

using Part = GraphHit::Part;

constexpr double leastZoom = 0.04;
constexpr double mostZoom = 2.5;
constexpr double clickSlack = 4;

template <class T>
void toggle(std::set<T>& set, const std::set<T>& members) {
    for (const T& member : members) {
        if (!set.insert(member).second) {
            set.erase(member);
        }
    }
}

} // namespace

NodeCanvas::NodeCanvas(GraphModel& model, GraphHost host)
    : m_model(model), m_input(new FieldInput(*this, model, m_view, std::move(host))) {
    setAccessibleName(tr("Node editor"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(120);
    m_fade.setSingleShot(true);
    m_scroll.setInterval(16);
    connect(&m_fade, &QTimer::timeout, this, [this] { refuse({}); });
    connect(&m_scroll, &QTimer::timeout, this, &NodeCanvas::scrollPastEdge);
    connect(&model, &GraphModel::changed, this, qOverload<>(&QWidget::update));
    connect(&model, &GraphModel::refused, this, &NodeCanvas::refuse);
    connect(&model, &GraphModel::opened, this, [this] { frame(m_model.layout().bounds()); });
    connect(&model, &GraphModel::interrupted, this, [this] {
        m_gesture.reset();
        m_isGrab = false;
        for (NodeSearch* popup : findChildren<NodeSearch*>()) {
            popup->close();
        }
    });
}

QPointF NodeCanvas::aim() const {
    return placeAt(m_hasPointer && rect().contains(m_pointer.toPoint()) ? m_pointer : QRectF(rect()).center());
}

void NodeCanvas::setView(double scale, QPointF place, QPointF pixel) {
    m_input->close();
    const QPoint shift = (pixel - place * scale).toPoint(); // Whole pixels keep edges sharp.
    m_view = QTransform(scale, 0, 0, scale, shift.x(), shift.y());
    m_framed.reset();
    update();
}

void NodeCanvas::frame(const QRectF& part) {
    const double fit = std::min(width() / (part.width() + 56), height() / (part.height() + 56));
    setView(part.isNull() ? 1 : std::clamp(fit, leastZoom, 1.0), part.center(), QRectF(rect()).center());
    m_framed = part;
}

void NodeCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_framed) {
        frame(QRectF(*m_framed));
    }
}

void NodeCanvas::search(const std::optional<LinkEnd>& end) {
    const QPointF place = aim();
    auto* popup = new NodeSearch(*this, end, [this, place, end](const RuleNode& node, const Socket* output) {
        const bool wasEmpty = m_model.graph().nodes.empty();
        addNodeAt(m_model, node, place, end, output);
        if (wasEmpty) {
            frame(m_model.layout().bounds());
        }
    });
    popup->popUp(mapToGlobal(pixelOf(place).toPoint()));
}

void NodeCanvas::grabSelection(const QString& title) {
    m_gesture = std::make_unique<MoveGesture>(m_model, placeAt(m_pointer), title, m_model.carried());
    m_isGrab = true;
    m_press.reset();
    setCursor(Qt::SizeAllCursor);
}

void NodeCanvas::refuse(const QString& reason) {
    m_refusal = reason;
    m_refusedAt = m_pointer;
    if (!reason.isEmpty()) {
        m_fade.start(6000);
    }
    update();
}

void NodeCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), nodeColors::canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    QFont small = font();
    small.setPixelSize(12);
    small.setHintingPreference(QFont::PreferVerticalHinting); // Or the widths of words would jump with the zoom.
    painter.setFont(small);
    painter.setTransform(m_view);
    const NodeRow* hovered = m_hasPointer && !m_gesture ? m_model.layout().hitAt(placeAt(m_pointer)).row : nullptr;
    paintGraph(painter, m_model, m_view.inverted().mapRect(QRectF(rect())), zoom(), hovered);
    if (m_gesture) {
        m_gesture->paint(painter);
    }
    painter.restore();
    if (hasFocus()) { // It shows where the keys go.
        painter.fillRect(0, 0, width(), 1, nodeColors::fill.lighter(125));
    }
    if (const QString reason = m_gesture ? m_gesture->objection() : QString(); !reason.isEmpty()) {
        paintRefusal(painter, rect(), m_pointer, reason);
    } else if (!m_refusal.isEmpty()) {
        paintRefusal(painter, rect(), m_refusedAt, m_refusal);
    }
}

bool NodeCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (hasFocus() && (m_gesture || actionFor(*static_cast<QKeyEvent*>(event)) != nullptr)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::ToolTip: {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const GraphHit hit = m_gesture ? GraphHit() : m_model.layout().hitAt(placeAt(help.pos()));
        QToolTip::showText(help.globalPos(), helpFor(m_model, hit), this, {help.pos() - QPoint(8, 8), QSize(16, 16)});
        return true;
    }
    case QEvent::Leave:
        m_hasPointer = false;
        update();
        break;
    case QEvent::FocusOut:
    case QEvent::Hide:
        endGesture(false);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

QAction* NodeCanvas::actionFor(const QKeyEvent& key) const {
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    for (QAction* action : actions()) {
        if (action->shortcuts().contains(pressed)) {
            return action;
        }
    }
    return nullptr;
}

void NodeCanvas::keyPressEvent(QKeyEvent* event) {
    if (m_gesture) {
        if (const int key = event->key(); key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
            endGesture(key != Qt::Key_Escape);
        }
    } else if (QAction* action = hasFocus() ? actionFor(*event) : nullptr) {
        refuse({});
        action->trigger();
    } else {
        event->ignore();
    }
}

std::unique_ptr<Gesture> NodeCanvas::pressField(QPointF place, const GraphHit& hit, Qt::KeyboardModifiers keys) {
    const NodeField field = m_model.fieldOf(*hit.box, *hit.row);
    if (hit.row->kind == NodeRow::Kind::Curve) {
        return std::make_unique<CurveGesture>(m_model, place, *hit.box, *hit.row, keys);
    }
    if (isOnNumber(m_model, hit)) {
        return std::make_unique<ScrubGesture>(m_model, place, field, [this, field] { m_input->type(field); });
    }
    m_input->activate(field);
    return nullptr;
}

std::unique_ptr<Gesture> NodeCanvas::pressAt(QPointF place, Qt::KeyboardModifiers keys) {
    const GraphHit hit = m_model.layout().hitAt(place);
    const bool adds = keys.testFlag(Qt::ShiftModifier);
    const bool showsDetail = zoom() >= leastZoomForText;
    if (hit.box != nullptr && adds && keys.testFlag(Qt::ControlModifier)) {
        watchNext(m_model, *hit.box, hit.row);
    } else if (hit.part == Part::Eye && showsDetail) {
        if (const auto& watched = m_model.marks().watched; watched && watched->first == hit.box->node->id) {
            m_model.mark([](GraphMarks& marks) { marks.watched.reset(); });
        } else {
            watchNext(m_model, *hit.box, nullptr);
        }
    } else if (hit.part == Part::Pin && showsDetail) {
        return std::make_unique<LinkGesture>(m_model, place, *hit.box, *hit.row,
                                             [this](const LinkEnd& end) { search(end); });
    } else if (hit.part == Part::Field && showsDetail) {
        return pressField(place, hit, keys);
    } else if (hit.part == Part::FrameCorner) {
        return std::make_unique<ResizeGesture>(m_model, place, hit.frame);
    } else if (hit.part == Part::Nothing) {
        return std::make_unique<BoxGesture>(m_model, place, adds ? m_model.selection() : GraphSelection());
    } else {
        const GraphSelection clicked =
            hit.box != nullptr ? GraphSelection{{hit.box->node->id}} : GraphSelection{{}, {hit.frame}};
        GraphSelection selection = m_model.selection();
        const bool isSelected =
            hit.box != nullptr ? selection.nodes.contains(hit.box->node->id) : selection.frames.contains(hit.frame);
        if (adds) {
            toggle(selection.nodes, clicked.nodes);
            toggle(selection.frames, clicked.frames);
        }
        m_model.select(adds || isSelected ? selection : clicked);
        return std::make_unique<MoveGesture>(m_model, place, tr("Move Nodes"), m_model.carried(),
                                             adds ? GraphSelection() : clicked);
    }
    return nullptr;
}

void NodeCanvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_hasPointer = true;
    m_framed.reset();
    refuse({});
    m_input->close();
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && event->modifiers() == Qt::AltModifier)) {
        m_pans = true;
        setCursor(Qt::ClosedHandCursor);
    } else if (m_gesture) {
        endGesture(button == Qt::LeftButton);
    } else if (button == Qt::RightButton && event->modifiers() == Qt::ControlModifier) {
        m_gesture = std::make_unique<CutGesture>(m_model, placeAt(m_pointer));
    } else if (button == Qt::RightButton) {
        search();
    } else if (button == Qt::LeftButton) {
        m_press = m_pointer;
        m_gesture = pressAt(placeAt(m_pointer), event->modifiers());
    }
}

void NodeCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const GraphHit hit = m_model.layout().hitAt(placeAt(event->position()));
    const bool isOnTitle =
        hit.part == Part::Frame || (hit.part == Part::Body && hit.box->header().contains(placeAt(event->position())));
    if (isOnTitle && !m_gesture && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_input->rename();
    } else {
        mousePressEvent(event);
    }
}

void NodeCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = std::exchange(m_pointer, event->position());
    m_hasPointer = true;
    m_keys = event->modifiers();
    if (m_pans) {
        setView(zoom(), placeAt(last), m_pointer);
    } else if (!m_gesture) {
        hover();
    } else if (!m_press || (m_pointer - *m_press).manhattanLength() >= clickSlack) {
        m_press.reset();
        m_gesture->move(placeAt(m_pointer), m_keys);
        if (!m_isGrab && !m_scroll.isActive()) {
            m_scroll.start();
        }
        update();
    }
}

void NodeCanvas::hover() {
    const GraphHit hit = zoom() >= leastZoomForText ? m_model.layout().hitAt(placeAt(m_pointer)) : GraphHit();
    setCursor(cursorFor(m_model, hit));
    if (const QRectF field = hit.part == Part::Field ? hit.row->rect : QRectF(); field != m_hoveredField) {
        m_hoveredField = field;
        update();
    }
}

void NodeCanvas::scrollPastEdge() {
    const auto beyond = [](double at, double size) { return std::clamp(at - std::clamp(at, 0.0, size), -60.0, 60.0); };
    const QPointF past(beyond(m_pointer.x(), width()), beyond(m_pointer.y(), height()));
    if (!m_gesture || !m_gesture->scrolls() || past.isNull()) {
        m_scroll.stop();
        return;
    }
    setView(zoom(), placeAt(past / 5), {});
    m_gesture->move(placeAt(m_pointer), m_keys);
}

void NodeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_pans, false) && !m_gesture) {
        hover();
    }
    if (event->buttons() == Qt::NoButton && !m_isGrab) {
        endGesture(true);
    }
}

void NodeCanvas::endGesture(bool keeps) {
    m_isGrab = false;
    m_press.reset();
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        keeps ? gesture->finish() : gesture->cancel();
        hover();
        update();
    }
}

void NodeCanvas::wheelEvent(QWheelEvent* event) {
    const double scale = std::clamp(zoom() * std::pow(1.15, event->angleDelta().y() / 120.0), leastZoom, mostZoom);
    setView(scale, placeAt(event->position()), event->position());
}

} // namespace coppice
