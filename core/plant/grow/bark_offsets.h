#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Moves the parts that start at the bark out of their parents, with all that they carry. Each branch gains a stretch
/// back to its parent's axis, so that it stays joined however thin that is at a young age.
void startAtBark(const PlantSpec& plant, Skeleton& skeleton);

} // namespace coppice
