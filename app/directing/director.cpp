#include "app/directing/director.h"

#include "app/directing/branch_highlight.h"
#include "app/directing/shaper_gizmo.h"
#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/theme.h"
#include "core/base/limits.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/branch_ids.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr QColor selectedColor(255, 196, 64);
constexpr QColor hoveredColor(255, 255, 255);
constexpr QColor lostColor(255, 84, 64);
constexpr qreal clickPixels = 4;

/// A cross, with the tool's icon beside it.
QCursor cursorOf(const BranchTool& tool) {
    QPixmap picture(QSize(32, 32) * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const QPen& pen : {QPen(QColor(16, 18, 20), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLines(QList{QLine(6, 1, 6, 11), QLine(1, 6, 11, 6)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 20, 215));
    painter.drawRoundedRect(11, 11, 21, 21, 5, 5);
    icon(tool.iconName()).paint(&painter, 13, 13, 17, 17);
    painter.end();
    return QCursor(picture, 6, 6);
}

} // namespace

Director::Director(PlantDocument& document, const LivePlant& plant, Viewport& viewport, Selection& selection)
    : m_document(document), m_plant(plant), m_viewport(viewport), m_selection(selection),
      m_tool(branchTools().front()) {
    viewport.installEventFilter(this);
    // These show at once, however long the picture takes.
    connect(&plant, &LivePlant::built, this, [this] { hover(m_pointer); });
    connect(&viewport, &Viewport::viewChanged, this, [this] {
        if (m_hovered) {
            hover(std::nullopt);
        }
    });
    connect(&selection, &Selection::changed, &viewport, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, &viewport, qOverload<>(&QWidget::update));
    connect(&document, &Document::replaced, this, [this] { m_hold.reset(); });
}

Projection Director::projection() const {
    return {m_viewport.view().camera, m_viewport.size()};
}

const PlantAsset& Director::shownPlant() const {
    return m_viewport.isolatedPart().empty() ? m_plant.asset() : m_viewport.plant();
}

void Director::setTool(const BranchTool& tool) {
    cancelHold();
    m_tool = tool;
    m_cursor = tool.begin == nullptr ? QCursor() : cursorOf(tool);
    hover(m_pointer);
}

void Director::setActive(bool isActive) {
    cancelHold();
    m_isActive = isActive;
    m_viewport.setOverlay(isActive ? this : nullptr);
    hover(std::nullopt);
}

QString Director::hint() const {
    if (m_selection.shaper() && m_tool.begin == nullptr) {
        return tr("Arrows move it, squares size it, and the ring turns it");
    }
    return m_tool.hint;
}

bool Director::holdShaper(QPointF pointer) {
    const std::vector<Shaper>& shapers = m_document.plant().shapers;
    // The selected one's handles lie on top. The others answer only to the tool that picks.
    for (const bool isSelected : {true, false}) {
        for (std::size_t i = 0; i < shapers.size() && (isSelected || m_tool.begin == nullptr); ++i) {
            const ShaperGizmo gizmo(shapers[i], projection());
            if (const auto handle =
                    (m_selection.shaper() == i) == isSelected ? gizmo.handleAt(pointer, isSelected) : std::nullopt) {
                m_hold->title = tr("Adjust a Shaper");
                m_hold->isDrag = true;
                m_hold->gesture = [gizmo, handle, i, pointer](PlantSpec& plant, QPointF now) {
                    plant.shapers[i] = gizmo.dragged(*handle, now - pointer);
                };
                m_selection.selectShaper(i);
                emit itemTouched();
                return true;
            }
        }
    }
    return false;
}

bool Director::holdBranch(const QMouseEvent& event) {
    const PlantAsset& plant = shownPlant();
    const bool needsNoBranch =
        m_tool.use == BranchTool::Use::DragAnywhere ||
        (m_tool.use == BranchTool::Use::ClickAnywhere && pickObstacle(plant, projection(), event.position()));
    Grab grab{plant, projection(),     event.position(), pickBranch(plant, projection(), event.position()),
              {},    event.modifiers()};
    if (m_tool.begin == nullptr || (!grab.hit && (!needsNoBranch || grab.keys.testFlag(Qt::ShiftModifier)))) {
        return false;
    }
    grab.id = grab.hit ? branchId(plant.spec, plant.mesh->skeleton, grab.hit->branch) : std::string();
    Result<Gesture> gesture = m_tool.begin(grab);
    if (!gesture) {
        emit refused(messageOf(gesture.error()));
        return true; // A stroke that misses must not swing the camera.
    }
    m_hold->title = QString(m_tool.text).remove('&');
    m_hold->gesture = std::move(*gesture);
    m_hold->isDrag = m_tool.use > BranchTool::Use::ClickAnywhere;
    m_hold->actsOnClick = !m_hold->isDrag || m_tool.use == BranchTool::Use::Stroke;
    return m_hold->isDrag;
}

bool Director::press(const QMouseEvent& event) {
    m_hold.reset();
    if (event.button() != Qt::LeftButton || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        !m_plant.asset().mesh) {
        return false;
    }
    m_document.finishGesture();
    m_hold = Hold{.start = event.position(), .edits = m_document.plant().edits, .shapers = m_document.plant().shapers};
    // The second click of two keeps to the tool, and does not frame the plant.
    return holdShaper(event.position()) || holdBranch(event) ||
           (m_hold->gesture && event.type() == QEvent::MouseButtonDblClick);
}

void Director::apply(QPointF pointer) {
    m_viewport.holdCamera(); // The next stroke is aimed at the view as it is.
    m_document.editInGesture(m_hold->title, [&](PlantSpec& plant) {
        std::tie(plant.edits, plant.shapers) = std::tie(m_hold->edits, m_hold->shapers);
        m_hold->gesture(plant, pointer);
        keepInRange(plant);
        if (plant.edits.size() > limits::handEdits) {
            plant.edits = m_hold->edits;
            emit refused(tr("the plant has the most hand edits that it can, %L1; delete some").arg(limits::handEdits));
        }
    });
    const std::vector<HandEdit>& edits = m_document.plant().edits;
    if (const auto changed = std::ranges::mismatch(edits, m_hold->edits).in1; changed != edits.end()) {
        m_selection.selectEdit(static_cast<std::size_t>(changed - edits.begin()));
        emit itemTouched();
    }
}

void Director::move(const QMouseEvent& event) {
    if (event.buttons() == Qt::NoButton) {
        hover(event.position());
    } else if (m_hold && m_hold->isDrag &&
               (m_hold->hasMoved || QLineF(m_hold->start, event.position()).length() > clickPixels)) {
        if (!std::exchange(m_hold->hasMoved, true) && m_hold->actsOnClick) {
            apply(m_hold->start);
        }
        m_pointer = m_tool.preview == BranchTool::Preview::Brush ? std::optional(event.position()) : std::nullopt;
        m_hovered.reset();
        apply(event.position());
    }
}

void Director::release(const QMouseEvent& event) {
    if (!m_hold) {
        return;
    }
    if (!m_hold->hasMoved && QLineF(m_hold->start, event.position()).length() <= clickPixels) {
        if (m_hold->gesture && m_hold->actsOnClick) {
            apply(m_hold->start);
        } else if (!m_hold->gesture || !m_selection.shaper()) {
            pick(event.position());
        }
    }
    m_hold.reset();
    m_document.finishGesture();
}

void Director::cancelHold() {
    if (m_hold && m_hold->hasMoved) {
        m_hold->gesture = [](PlantSpec&, QPointF) {};
        apply({});
        m_document.finishGesture();
    }
    m_hold.reset();
}

void Director::pick(QPointF pointer) {
    const PlantAsset& plant = shownPlant();
    const std::optional<BranchHit> hit = pickBranch(plant, projection(), pointer);
    m_selection.selectBranch(hit ? branchId(plant.spec, plant.mesh->skeleton, hit->branch) : std::string());
    if (hit) {
        emit branchPicked(
            QString::fromStdString(plant.spec.parts[plant.mesh->skeleton.branches[hit->branch].part].name));
    }
}

void Director::hover(std::optional<QPointF> pointer) {
    m_pointer = m_isActive ? pointer : std::nullopt;
    const std::optional<std::size_t> shaper = m_selection.shaper();
    const bool isOnHandle = m_pointer && shaper &&
                            ShaperGizmo(m_document.plant().shapers[*shaper], projection()).handleAt(*m_pointer, true);
    // The tool that picks is in hand all the time, and a tree that flickered under a passing pointer would tire.
    m_hovered = m_pointer && !isOnHandle && m_tool.begin != nullptr && m_tool.preview < BranchTool::Preview::Brush
                    ? pickBranch(shownPlant(), projection(), *m_pointer)
                    : std::nullopt;
    m_viewport.setCursor(isOnHandle ? Qt::SizeAllCursor : (m_isActive ? m_cursor : QCursor()));
    m_viewport.update();
}

void Director::paint(QPainter& painter) {
    const PlantAsset& plant = m_plant.asset();
    if (!plant.mesh || m_viewport.view().lods == LodView::SideBySide) {
        return;
    }
    const Projection view = projection();
    const Skeleton& skeleton = plant.mesh->skeleton;
    const std::uint32_t selected =
        m_selection.branch().empty() ? noBranch : findBranch(plant.spec, skeleton, m_selection.branch());
    // A highlight would hide the bark that is being worked on.
    const bool isOnBark = m_selection.edit() && m_document.plant().edits[*m_selection.edit()].tool >= HandTool::Scar;
    if (selected != noBranch && skeleton.branches[selected].length > 0 && !isOnBark) {
        paintBranch(painter, view, skeleton, selected, 0, selectedColor);
    }
    if (m_pointer && m_tool.preview == BranchTool::Preview::Brush) {
        painter.setPen(QPen(hoveredColor, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*m_pointer, static_cast<qreal>(brushPixels), static_cast<qreal>(brushPixels));
    }
    if (m_hovered) {
        paintBranch(painter, view, skeleton, m_hovered->branch,
                    m_tool.preview == BranchTool::Preview::LostEnd ? m_hovered->share : 0,
                    m_tool.preview == BranchTool::Preview::Branch ? hoveredColor : lostColor);
    }
    const std::vector<Shaper>& shapers = m_document.plant().shapers;
    for (std::size_t i = 0; i < shapers.size(); ++i) {
        ShaperGizmo(shapers[i], view).paint(painter, m_selection.shaper() == i);
    }
}

void Director::removeSelected() {
    const std::optional<std::size_t> edit = m_selection.edit();
    const std::optional<std::size_t> shaper = m_selection.shaper();
    const std::string branch = m_selection.branch();
    m_selection.clear();
    static_cast<void>(m_document.edit(
        edit ? tr("Delete an Edit") : (shaper ? tr("Delete a Shaper") : tr("Prune")), [&](PlantSpec& plant) {
            if (edit) {
                plant.edits.erase(plant.edits.begin() + static_cast<std::ptrdiff_t>(*edit));
            } else if (shaper) {
                plant.shapers.erase(plant.shapers.begin() + static_cast<std::ptrdiff_t>(*shaper));
            } else if (!branch.empty() && plant.edits.size() < limits::handEdits) {
                editFor(plant, HandTool::Prune, branch).at = 0;
            }
            return Status();
        }));
}

bool Director::handleKey(int key, bool isOnlyAsking) {
    const bool deletes = (key == Qt::Key_Delete || key == Qt::Key_Backspace) && !m_hold;
    if (!m_isActive || (key != Qt::Key_Escape && !deletes)) {
        return false;
    }
    if (isOnlyAsking) {
        return true;
    }
    if (deletes) {
        removeSelected();
    } else if (m_hold) {
        cancelHold();
    } else if (m_tool.begin != nullptr) {
        emit toolDropped();
    } else {
        m_selection.clear();
    }
    return true;
}

bool Director::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        hover(std::nullopt);
    }
    // During a drag no key is a shortcut: undo would pull the plant from under it.
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        if (handleKey(static_cast<QKeyEvent*>(event)->key(), type == QEvent::ShortcutOverride) ||
            (m_hold && m_hold->hasMoved)) {
            event->accept();
            return true;
        }
    }
    return false;
}

} // namespace coppice
