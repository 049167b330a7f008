#pragma once

#include "core/forest/placements.h"
#include "core/plant/mesh/plant_mesh.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// `plant` as it would have grown among neighbours.
PlantSpec inForm(PlantSpec plant, Form form);

/// Carries the trunk and its roots on below the ground, so that they meet a slope all round. `tilesPerMetre` is of
/// the bark.
void sinkFoot(Mesh& wood, float tilesPerMetre);

} // namespace coppice
