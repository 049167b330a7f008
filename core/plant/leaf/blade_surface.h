#pragma once

#include "core/plant/spec/leaf_spec.h"

#include <span>

namespace coppice {

struct SurfacePoint {
    Vec3 position; ///< In leaf lengths, from the end of the stalk. +z is the upper side.
    Vec3 normal;
};

/// Where points of the flat leaf go when it is raised by its formula, rippled, folded, twisted and curled.
std::vector<SurfacePoint> bendLeaf(const LeafSpec& leaf, std::span<const Vec2> points);

/// The same leaf with none of those.
LeafSpec pressedFlat(LeafSpec leaf);

} // namespace coppice
