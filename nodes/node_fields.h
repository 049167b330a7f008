#pragma once

#include "nodes/graph_layout.h"

#include <QString>

namespace coppice {

/// One value that is edited on a node: a setting, or a coordinate of a curve's point.
struct NodeField {
    std::string node;
    NodeRow row;
    std::size_t knot = 0;

    [[nodiscard]] const ParameterInfo& info() const;
    [[nodiscard]] Value valueIn(const RuleNode& owner) const;
    void set(RuleGraph& graph, const Value& value) const;
    /// Of the undo step.
    [[nodiscard]] QString title() const;
};

/// A float or an integer.
double numberIn(const Value& value);

/// With its handles, and no further than its neighbours.
void moveKnot(std::vector<CurveKnot>& knots, std::size_t index, Vec2 to);

/// The part of a curve's plane that its node shows.
struct CurvePlot {
    QRectF rect;
    Vec2 low{0};
    Vec2 high{1};

    /// The unit square, widened to round numbers that take in every point.
    static CurvePlot around(std::span<const CurveKnot> knots, const QRectF& row);

    [[nodiscard]] QPointF placeOf(Vec2 point) const;
    /// Rounded to what a pixel can tell apart.
    [[nodiscard]] Vec2 pointAt(QPointF place) const;
};

/// To a multiple of the power of ten that is next below `grain`, so that files stay short.
double roundedTo(double number, double grain);

} // namespace coppice
