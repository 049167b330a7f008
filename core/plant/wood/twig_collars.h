#pragma once

#include "core/plant/wood/welding.h"

namespace coppice {

/// A closed cone of the parent's bark round each tube that leaves the welded wood, where it does so. A tube's own
/// collar is often under a fork's. The cones have no wind weights.
Mesh twigCollars(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood, const Mesh& tubes);

} // namespace coppice
