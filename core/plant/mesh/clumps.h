#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coppice {

/// Gathers points into masses about `radius` wide, and returns the middle of each point's mass.
std::vector<Vec3> clumpCentres(std::span<const Vec3> points, float radius);

} // namespace coppice
