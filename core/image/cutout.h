#pragma once

#include "core/base/math.h"

#include <vector>

namespace coppice {

/// A small convex polygon of at most `corners` corners, at least 4, that holds all `points` and stays within the box
/// from `low` to `high`, as they do. It turns counter-clockwise where y is up.
std::vector<Vec2> enclosingPolygon(std::vector<Vec2> points, int corners, Vec2 low, Vec2 high);

} // namespace coppice
