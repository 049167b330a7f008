#include "app/leaf/canvas_tool.h"
#include "app/leaf/outline_model.h"
#include "core/plant/leaf/mask.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

class PenTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(coppice::PenTool)

public:
    PenTool(OutlineModel& model, const CanvasView& view, PenUse use, std::function<void()> done)
        : m_model(model), m_view(view), m_use(use), m_done(std::move(done)) {}

    Qt::CursorShape hover(const Pointer& pointer) override {
        m_next = placeOf(pointer);
        return closesAt(pointer.point) ? Qt::PointingHandCursor : Qt::CrossCursor;
    }

    void press(const Pointer& pointer) override {
        m_next.reset();
        m_isClosing = closesAt(pointer.point);
        if (pointer.holds(Qt::ControlModifier) && !m_stops.empty()) {
            m_isClosing = false;
            m_stops.back().control = placeOf(pointer);
        } else if (!m_isClosing) {
            m_stops.push_back({placeOf(pointer)});
        }
    }

    void drag(const Pointer& pointer) override {
        if (m_stops.empty()) {
            return;
        }
        Stop& stop = m_isClosing ? m_stops.front() : m_stops.back();
        const Vec2 pull =
            (pointer.holds(Qt::ShiftModifier) ? atWholeAngle(stop.point, pointer.point) : pointer.point) - stop.point;
        if (stop.control && !m_isClosing) {
            stop.control = placeOf(pointer);
            return;
        }
        stop.before = pointer.holds(Qt::AltModifier) ? stop.before : -pull;
        stop.after = m_isClosing ? stop.after : pull;
    }

    void release() override {
        if (m_isClosing) {
            close();
        }
    }

    void doubleClick(const Pointer& pointer) override {
        // Quick clicks in different places are still clicks.
        if (!m_stops.empty() && m_view.isNear(placeOf(pointer), m_stops.back().point)) {
            m_isClosing = true;
        } else {
            press(pointer);
        }
    }

    [[nodiscard]] bool wants(const QKeyEvent& event) const override {
        return event.key() == Qt::Key_Escape || (!m_stops.empty() && (isEnter(event) || isStepBack(event)));
    }

    void key(const QKeyEvent& event) override {
        if (isEnter(event)) {
            close();
        } else if (!isStepBack(event)) {
            m_stops.clear();
            m_done();
        } else if (!std::exchange(m_stops.back().control, std::nullopt)) {
            m_stops.pop_back();
        }
        m_isClosing = false;
    }

    void paint(QPainter& painter) const override {
        std::vector<Stop> stops = m_stops;
        if (m_next && !closesAt(*m_next)) {
            stops.push_back({*m_next});
        }
        if (stops.empty()) {
            return;
        }
        Contour contour = contourOf(stops);
        contour.isOpen = !m_isClosing && !(m_next && closesAt(*m_next));
        std::vector<Contour> shown{contour};
        if (m_model.outline().isMirrored) {
            transform(shown.emplace_back(contour), [&](Vec2 point) { return m_model.outline().reflected(point); });
        }
        const QPainterPath path = m_view.transform().map(toQt(shown));
        painter.fillPath(path, m_use == PenUse::CutHole ? marks::shadow : QColor(0x6a, 0xa3, 0x52, 110));
        painter.strokePath(path, QPen(marks::selected, 1.6));
        for (const Stop& stop : stops) {
            const Vec2 at = m_view.toPixel(stop.point);
            for (const Vec2 reach : {stop.before, stop.control.value_or(stop.point + stop.after) - stop.point}) {
                if (reach != Vec2(0)) {
                    marks::drawHandle(painter, at, m_view.toPixel(stop.point + reach));
                }
            }
            marks::drawNode(painter, at, stop.after != Vec2(0), &stop == stops.data() ? marks::selected : marks::line);
        }
    }

    [[nodiscard]] QString hint() const override {
        if (m_stops.size() >= 2) {
            return tr("Enter or the first node closes the shape   ·   Backspace: one step back   ·   Esc: cancel");
        }
        const QString ways = tr("Click: corner   ·   Drag: curve   ·   Ctrl+click: a quadratic's control point");
        return m_use == PenUse::NewLeaf && m_model.outline().isMirrored
                   ? tr("Draw one half, from the midrib back to it.") + '\n' + ways
                   : ways;
    }

private:
    struct Stop {
        Vec2 point;
        Vec2 before{0}; // Handles, from the point.
        Vec2 after{0};
        std::optional<Vec2> control; // Makes the next segment a quadratic.
    };

    static bool isEnter(const QKeyEvent& event) {
        return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    }
    static bool isStepBack(const QKeyEvent& event) {
        return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.matches(QKeySequence::Undo);
    }

    static Contour contourOf(const std::vector<Stop>& stops) {
        Contour contour;
        for (std::size_t i = 0; i < stops.size(); ++i) {
            const Stop& from = stops[i];
            const Stop& to = stops[(i + 1) % stops.size()];
            PathNode& node = contour.nodes.emplace_back(PathNode{from.point});
            if (from.control) {
                node = {from.point, Segment::Quadratic, *from.control, *from.control};
            } else if (from.after != Vec2(0) || to.before != Vec2(0)) {
                node = {from.point, Segment::Cubic, from.point + from.after, to.point + to.before};
            }
        }
        return contour;
    }

    [[nodiscard]] bool closesAt(Vec2 point) const {
        return m_stops.size() >= 2 && m_view.isNear(point, m_stops.front().point);
    }

    [[nodiscard]] Vec2 placeOf(const Pointer& pointer) const {
        return pointer.holds(Qt::ShiftModifier) && !m_stops.empty() ? atWholeAngle(m_stops.back().point, pointer.point)
                                                                    : m_view.snapped(pointer.point, m_model.outline());
    }

    void close() {
        Contour contour = contourOf(std::exchange(m_stops, {}));
        m_isClosing = false;
        contour.isHole = m_use == PenUse::CutHole;
        if (contour.nodes.size() < 2) {
            return;
        }
        if (m_use == PenUse::NewLeaf) {
            closeAlongTheMirror(contour);
            m_model.redraw(std::move(contour));
        } else {
            m_model.change(
                contour.isHole ? tr("Cut a Hole") : tr("Add a Shape"), [&](LeafOutline& outline, NodeSet& selection) {
                    outline.contours.push_back(contour);
                    selection = allNodes(outline);
                    std::erase_if(selection, [&](NodeId id) { return id.contour + 1 != outline.contours.size(); });
                });
        }
        m_done();
    }

    /// The handles at the two ends of a half are meant for its edge, and must not bow its midrib.
    void closeAlongTheMirror(Contour& contour) const {
        const LeafOutline& outline = m_model.outline();
        const auto isOnAxis = [&](const PathNode& node) { return std::abs(outline.toLeafSpace(node.point).x) < 1e-3F; };
        if (outline.isMirrored && isOnAxis(contour.nodes.front()) && isOnAxis(contour.nodes.back())) {
            setSegment(contour, contour.nodes.size() - 1, Segment::Line);
        }
    }

    OutlineModel& m_model;
    const CanvasView& m_view;
    PenUse m_use;
    std::function<void()> m_done;
    std::vector<Stop> m_stops;
    std::optional<Vec2> m_next; // Where a click would put a node.
    bool m_isClosing = false;
};

} // namespace

std::unique_ptr<CanvasTool> makePenTool(OutlineModel& model, const CanvasView& view, PenUse use,
                                        std::function<void()> done) {
    return std::make_unique<PenTool>(model, view, use, std::move(done));
}

} // namespace coppice
