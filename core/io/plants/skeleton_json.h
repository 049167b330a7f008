#pragma once

#include "core/plant/skeleton.h"

namespace coppice {

/// `{"branches": [{"id", "part", "parent", "points": [[x, y, z, radius], ...]}]}`, one branch to a line.
std::string formatSkeletonJson(const PlantSpec& plant, const Skeleton& skeleton);

} // namespace coppice
