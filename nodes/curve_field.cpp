#include "nodes/curve_field.h"

#include "core/base/limits.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/rule_curve.h"
#include "nodes/node_style.h"

#include <QPainter>

#include <algorithm>

namespace coppice {
namespace {

Interpolation interpolationOf(const RuleNode& node) {
    return static_cast<Interpolation>(settingOf<int>(node, "interpolation"));
}

void paintScale(QPainter& painter, const CurvePlot& plot) {
    const QRectF& rect = plot.rect;
    painter.setPen(QPen(QColor(255, 255, 255, 20), 1));
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const QPointF at = rect.topLeft() + QPointF(rect.width(), rect.height()) * share;
        painter.drawLine(QLineF(at.x(), rect.top(), at.x(), rect.bottom()));
        painter.drawLine(QLineF(rect.left(), at.y(), rect.right(), at.y()));
    }
    QFont font = painter.font();
    font.setPixelSize(9);
    painter.setFont(font);
    painter.setPen(nodeColors::faintText);
    const QRectF inside = rect.adjusted(5, 1, -5, -1);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, shortNumber(plot.high.y));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom, shortNumber(plot.high.x));
    if (plot.low != Vec2(0)) {
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom,
                         shortNumber(plot.low.x) + ", " + shortNumber(plot.low.y));
    }
}

} // namespace

void paintCurve(QPainter& painter, const GraphModel& model, const NodeBox& box, const NodeRow& row) {
    constexpr int samples = 96;
    const RuleNode& node = *box.node;
    const auto held = model.marks().heldPlots.find(node.id);
    const CurvePlot plot =
        held != model.marks().heldPlots.end() ? held->second : CurvePlot::around(node.curve, row.rect);
    const Interpolation interpolation = interpolationOf(node);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(nodeColors::well);
    painter.drawRoundedRect(row.rect, 3.5, 3.5);
    painter.setClipRect(row.rect, Qt::IntersectClip);
    paintScale(painter, plot);

    QPolygonF line;
    for (int i = 0; i <= samples; ++i) {
        const float x = lerp(plot.low.x, plot.high.x, static_cast<float>(i) / samples);
        line << plot.placeOf({x, curveAt(node.curve, interpolation, x)});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(134, 192, 106, 36));
    painter.drawPolygon(QPolygonF(line) << plot.rect.bottomRight() << plot.rect.bottomLeft());
    painter.setPen(QPen(QColor(134, 192, 106), 1.6));
    painter.drawPolyline(line);

    const std::size_t chosen = model.fieldOf(box, row).knot;
    for (std::size_t i = 0; i < node.curve.size(); ++i) {
        const CurveKnot& knot = node.curve[i];
        if (i == chosen && interpolation == Interpolation::Bezier) {
            painter.setPen(QPen(nodeColors::selection, 1));
            painter.setBrush(nodeColors::well);
            for (const Vec2 handle : {knot.before, knot.after}) {
                painter.drawLine(plot.placeOf(knot.point), plot.placeOf(handle));
                painter.drawEllipse(plot.placeOf(handle), 2.6, 2.6);
            }
        }
        painter.setPen(QPen(nodeColors::rim, 1));
        painter.setBrush(i == chosen ? nodeColors::selection : nodeColors::text);
        painter.drawEllipse(plot.placeOf(knot.point), 3.8, 3.8);
    }
    painter.restore();
}

CurveGesture::CurveGesture(GraphModel& model, QPointF start, const NodeBox& box, const NodeRow& row,
                           Qt::KeyboardModifiers keys)
    : LiveGesture(model, start, tr("Change the Curve")), m_node(box.node->id),
      m_plot(CurvePlot::around(box.node->curve, row.rect)), m_knot(model.fieldOf(box, row).knot) {
    const std::vector<CurveKnot>& knots = box.node->curve;
    const bool hasHandles = interpolationOf(*box.node) == Interpolation::Bezier;
    const std::size_t chosen = m_knot;
    double nearest = 9;
    const auto reach = [&](std::size_t knot, Vec2 point, Grip grip) {
        if (const double distance = QLineF(m_plot.placeOf(point), start).length(); distance < nearest) {
            nearest = distance;
            m_knot = knot;
            m_grip = grip;
        }
    };
    for (std::size_t i = 0; i < knots.size(); ++i) {
        reach(i, knots[i].point, hasHandles && keys.testFlag(Qt::ControlModifier) ? Grip::After : Grip::Point);
        if (hasHandles && i == chosen) {
            reach(i, knots[i].before, Grip::Before);
            reach(i, knots[i].after, Grip::After);
        }
    }
    if (m_grip == Grip::Nothing && knots.size() >= limits::curvePoints) {
        emit model.refused(tr("A curve has %1 points at most").arg(limits::curvePoints));
    } else if (m_grip == Grip::Nothing) {
        addKnot();
    }
    model.mark([this](GraphMarks& marks) {
        marks.chosenKnots[m_node] = m_knot;
        marks.heldPlots[m_node] = m_plot;
    });
}

void CurveGesture::addKnot() {
    const Vec2 point = glm::clamp(m_plot.pointAt(start()), m_plot.low, m_plot.high);
    const Vec2 handle((m_plot.high.x - m_plot.low.x) / 8, 0);
    apply([&](RuleGraph& graph) {
        std::vector<CurveKnot>& knots = findNode(graph, m_node)->curve;
        m_knot = std::ranges::count_if(knots, [&](const CurveKnot& knot) { return knot.point.x <= point.x; });
        knots.insert(knots.begin() + static_cast<std::ptrdiff_t>(m_knot), {point, point - handle, point + handle});
    });
    m_grip = Grip::Point;
}

void CurveGesture::move(QPointF place, Qt::KeyboardModifiers keys) {
    const Vec2 point = glm::clamp(m_plot.pointAt(place), m_plot.low, m_plot.high);
    apply([&](RuleGraph& graph) {
        std::vector<CurveKnot>& knots = findNode(graph, m_node)->curve;
        if (m_grip == Grip::Point) {
            moveKnot(knots, m_knot, point);
        } else if (m_grip != Grip::Nothing) {
            CurveKnot& knot = knots[m_knot];
            const bool isAfter = m_grip == Grip::After;
            Vec2& handle = isAfter ? knot.after : knot.before;
            handle = {isAfter ? std::max(point.x, knot.point.x) : std::min(point.x, knot.point.x), point.y};
            if (!keys.testFlag(Qt::ShiftModifier)) {
                (isAfter ? knot.before : knot.after) = 2.0F * knot.point - handle;
            }
        }
    });
}

void CurveGesture::finish() {
    model().mark([](GraphMarks& marks) { marks.heldPlots.clear(); });
    LiveGesture::finish();
}

} // namespace coppice
