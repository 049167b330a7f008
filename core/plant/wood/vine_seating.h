#pragma once

#include "core/plant/mesh/plant_mesh.h"
#include "core/plant/wood/welding.h"

namespace coppice {

/// Vines grow over an estimate of the bark, which knows little of saddles and nothing of scars. This lays them, with
/// all that they carry, on the bark as it is drawn.
void seatVines(const PlantSpec& plant, const StoutWood& wood, PlantMesh& mesh);

} // namespace coppice
