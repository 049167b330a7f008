#include "app/leaf/canvas_tool.h"
#include "app/leaf/grips.h"
#include "app/leaf/outline_model.h"
#include "core/plant/leaf/mask.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

using Kind = Grip::Kind;

class NodeTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(coppice::NodeTool)

public:
    NodeTool(OutlineModel& model, const CanvasView& view) : m_model(model), m_view(view) {}

    Qt::CursorShape hover(const Pointer& pointer) override {
        m_grip = grips().at(pointer.point);
        if (m_grip.kind == Kind::Scale) {
            const float slant = m_grip.corner.x * m_grip.corner.y;
            return slant > 0              ? Qt::SizeFDiagCursor
                   : slant < 0            ? Qt::SizeBDiagCursor
                   : m_grip.corner.x == 0 ? Qt::SizeVerCursor
                                          : Qt::SizeHorCursor;
        }
        return m_grip.kind == Kind::Nothing ? Qt::ArrowCursor
               : m_grip.kind == Kind::Body  ? Qt::SizeAllCursor
                                            : Qt::PointingHandCursor;
    }

    void press(const Pointer& pointer) override {
        m_grip = grips().at(pointer.point);
        m_pressed = pointer;
        m_start = m_model.outline();
        m_hasMoved = false;
        m_wasSelected = m_model.selection();
        const bool adds = pointer.holds(Qt::ShiftModifier);
        NodeSet selection = adds ? m_wasSelected : NodeSet();
        if (m_grip.kind == Kind::Segment) {
            selection.insert(
                {m_grip.node, {m_grip.node.contour, m_start.contours[m_grip.node.contour].after(m_grip.node.node)}});
        } else if (m_grip.kind == Kind::Node && !m_wasSelected.contains(m_grip.node)) {
            selection.insert(m_grip.node);
        } else if (m_grip.kind != Kind::Nothing) {
            selection = m_wasSelected;
        }
        m_model.select(std::move(selection));
        m_box = grips().selectionBounds();
        m_isHeld = true;
    }

    void drag(const Pointer& pointer) override {
        if (!m_isHeld) {
            return;
        }
        m_hasMoved = true;
        if (m_grip.kind == Kind::Nothing) {
            selectInBox(pointer.point);
            return;
        }
        LeafOutline outline = m_start;
        const Vec2 to = m_grip.point + pointer.point - m_pressed.point;
        m_title = pull(outline, to, pointer);
        m_model.preview(m_title, std::move(outline));
    }

    void release() override {
        if (std::exchange(m_isHeld, false) && !m_hasMoved && m_grip.kind == Kind::Node &&
            m_wasSelected.contains(m_grip.node)) {
            m_wasSelected.erase(m_grip.node);
            m_model.select(m_pressed.holds(Qt::ShiftModifier) ? m_wasSelected : NodeSet{m_grip.node});
        }
        m_grip = {};
        m_band.reset();
        m_model.finish();
    }

    void doubleClick(const Pointer& pointer) override {
        const Grip grip = grips().at(pointer.point);
        if (grip.kind == Kind::Segment) {
            m_model.change(tr("Insert a Node"), [&](LeafOutline& outline, NodeSet& selection) {
                splitSegment(outline.contours[grip.node.contour], grip.node.node, grip.t);
                selection = {{grip.node.contour, grip.node.node + 1}};
            });
        } else if (grip.kind == Kind::Node) {
            m_model.change(tr("Change a Node"), [&](LeafOutline& outline, NodeSet& /*selection*/) {
                Contour& contour = outline.contours[grip.node.contour];
                (isSmooth(contour, grip.node.node) ? makeCorner : makeSmooth)(contour, grip.node.node);
            });
        } else {
            selectContourAt(pointer.point);
        }
    }

    [[nodiscard]] bool wants(const QKeyEvent& event) const override {
        return m_isHeld || event.key() == Qt::Key_Escape ||
               (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down);
    }

    void key(const QKeyEvent& event) override {
        const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0F : 0.0F; };
        if (event.key() == Qt::Key_Escape) {
            if (std::exchange(m_isHeld, false) && m_hasMoved && m_grip.kind != Kind::Nothing) {
                m_model.preview(m_title, m_start);
            } else {
                m_model.select({});
            }
        } else if (!m_isHeld) {
            const Vec2 step = Vec2(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)) *
                              (event.modifiers().testFlag(Qt::ShiftModifier) ? 10.0F : 1.0F) / m_view.scale;
            LeafOutline outline = m_model.outline();
            transformNodes(outline, m_model.selection(), [step](Vec2 point) { return point + step; });
            m_model.preview(tr("Nudge Nodes"), std::move(outline)); // The canvas finishes when the key is let go.
        }
    }

    void paint(QPainter& painter) const override {
        grips().paint(painter, m_isHeld && m_grip.kind == Kind::Segment ? Grip() : m_grip);
        if (m_band) {
            painter.setPen(marks::handle);
            painter.setBrush(QColor(0x7c, 0xc4, 0xff, 30));
            painter.drawRect(m_view.transform().mapRect(*m_band));
        }
    }

    [[nodiscard]] QString hint() const override {
        switch (m_grip.kind) {
        case Kind::Node:
            return tr("Drag to move   ·   Double-click: corner or smooth");
        case Kind::Handle:
            return tr("Drag to shape the curve   ·   Alt: this handle alone");
        case Kind::Segment:
            return tr("Drag to bend   ·   Double-click: add a node");
        case Kind::Stalk:
        case Kind::Tip:
            return tr("The leaf hangs from its stalk and points to its tip");
        case Kind::Scale:
            return tr("Drag to scale   ·   Shift: in proportion   ·   Ctrl: from the middle");
        case Kind::Turn:
            return tr("Drag to turn   ·   Shift: in steps of 15°");
        default:
            return tr("Drag nodes or edges   ·   Right drag: pan   ·   Wheel: zoom");
        }
    }

private:
    [[nodiscard]] Grips grips() const { return {m_model.outline(), m_model.selection(), m_view}; }

    /// Brings the held thing to `to`, and returns the name of the undo step.
    QString pull(LeafOutline& outline, Vec2 to, const Pointer& pointer) const {
        const bool isExact = pointer.holds(Qt::ShiftModifier);
        Contour& contour = outline.contours[m_grip.node.contour];
        switch (m_grip.kind) {
        case Kind::Handle:
            moveHandle(contour, m_grip.node.node, m_grip.side,
                       isExact ? atWholeAngle(pointOf(outline, m_grip.node), to) : m_view.snapped(to, m_start),
                       pointer.holds(Qt::AltModifier));
            return tr("Move a Handle");
        case Kind::Segment:
            bendSegment(contour, m_grip.node.node, m_grip.t, to);
            return tr("Bend an Edge");
        case Kind::Stalk:
        case Kind::Tip:
            (m_grip.kind == Kind::Stalk ? outline.stalk : outline.tip) = markerPlace(to);
            return tr("Move a Marker");
        case Kind::Scale:
            transformNodes(outline, m_model.selection(), scaling(to, pointer));
            return tr("Scale Nodes");
        case Kind::Turn:
            transformNodes(outline, m_model.selection(),
                           turning(isExact ? atWholeAngle(Vec2(m_box.centre()), to) : to));
            return tr("Turn Nodes");
        default:
            to = isExact                     ? atWholeAngle(m_grip.point, to)
                 : m_grip.kind == Kind::Body ? to
                                             : m_view.snapped(to, m_start, m_model.selection());
            transformNodes(outline, m_model.selection(),
                           [shift = to - m_grip.point](Vec2 point) { return point + shift; });
            return tr("Move Nodes");
        }
    }

    /// Markers nearly always belong on a node, so they snap to one regardless.
    [[nodiscard]] Vec2 markerPlace(Vec2 to) const {
        const Grip near = Grips{m_start, {}, m_view}.at(to);
        const Vec2 place = near.kind == Kind::Node ? near.point : m_view.snapped(to, m_start);
        const Vec2 other = m_grip.kind == Kind::Stalk ? m_start.tip : m_start.stalk;
        return m_view.isNear(place, other) ? m_grip.point : place;
    }

    [[nodiscard]] std::function<Vec2(Vec2)> scaling(Vec2 to, const Pointer& pointer) const {
        const Vec2 half = Vec2(m_box.size()) / 2.0F * m_grip.corner;
        const Vec2 pivot = Vec2(m_box.centre()) - (pointer.holds(Qt::ControlModifier) ? Vec2(0) : half);
        const Vec2 arm = Vec2(m_box.centre()) + half - pivot;
        Vec2 factor(1);
        for (const int axis : {0, 1}) {
            factor[axis] += std::abs(arm[axis]) * m_view.scale > 1 ? (to - m_grip.point)[axis] / arm[axis] : 0;
        }
        if (pointer.holds(Qt::ShiftModifier)) {
            factor = Vec2(std::abs(factor.x - 1) > std::abs(factor.y - 1) ? factor.x : factor.y);
        }
        return [pivot, factor](Vec2 point) { return pivot + (point - pivot) * factor; };
    }

    [[nodiscard]] std::function<Vec2(Vec2)> turning(Vec2 to) const {
        const Vec2 pivot(m_box.centre());
        return [pivot, x = unitOr(to - pivot, Vec2(1, 0))](Vec2 point) {
            return pivot + x * (point.x - pivot.x) + Vec2(-x.y, x.x) * (point.y - pivot.y);
        };
    }

    void selectInBox(Vec2 corner) {
        const QRectF band = QRectF(toQt(m_pressed.point), toQt(corner)).normalized();
        m_band = band;
        NodeSet selection = allNodes(m_start);
        std::erase_if(selection, [&](NodeId id) {
            return !band.contains(toQt(pointOf(m_start, id))) &&
                   !(m_pressed.holds(Qt::ShiftModifier) && m_wasSelected.contains(id));
        });
        m_model.select(std::move(selection));
    }

    void selectContourAt(Vec2 point) {
        const std::vector<Contour>& contours = m_model.outline().contours;
        std::size_t top = contours.size();
        for (std::size_t i = 0; i < contours.size(); ++i) {
            top = toQt(std::vector{contours[i]}).contains(toQt(point)) ? i : top;
        }
        NodeSet selection = allNodes(m_model.outline());
        std::erase_if(selection, [top](NodeId id) { return id.contour != top; });
        m_model.select(std::move(selection));
    }

    OutlineModel& m_model;
    const CanvasView& m_view;
    Grip m_grip; // Under the pointer, or held.
    bool m_isHeld = false;
    bool m_hasMoved = false;
    std::optional<QRectF> m_band;
    QString m_title;
    // As things were at the press. Each move starts from there, so that nothing drifts.
    Pointer m_pressed;
    LeafOutline m_start;
    NodeSet m_wasSelected;
    Bounds m_box;
};

} // namespace

std::unique_ptr<CanvasTool> makeNodeTool(OutlineModel& model, const CanvasView& view) {
    return std::make_unique<NodeTool>(model, view);
}

} // namespace coppice
