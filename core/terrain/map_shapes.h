#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coppice {

/// A smooth curve through `points`, as short straight pieces. A closed one does not repeat its first point.
std::vector<Vec2> curveThrough(std::span<const Vec2> points, bool isClosed);

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 place);
float distanceToLine(std::span<const Vec2> line, Vec2 place);
/// Negative inside.
float distanceToPolygon(std::span<const Vec2> polygon, Vec2 place);

} // namespace coppice
