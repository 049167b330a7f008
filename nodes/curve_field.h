#pragma once

#include "nodes/gesture.h"

namespace coppice {

void paintCurve(QPainter& painter, const GraphModel& model, const NodeBox& box, const NodeRow& row);

/// Drags the point or the handle under the press, or else a new point. With Ctrl it draws handles out of a point.
class CurveGesture final : public LiveGesture {
public:
    CurveGesture(GraphModel& model, QPointF start, const NodeBox& box, const NodeRow& row, Qt::KeyboardModifiers keys);

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;

private:
    enum class Grip : std::uint8_t { Nothing, Point, Before, After };

    void addKnot();

    std::string m_node;
    CurvePlot m_plot;
    std::size_t m_knot;
    Grip m_grip = Grip::Nothing;
};

} // namespace coppice
