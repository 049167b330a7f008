#pragma once

#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// What is wrong with a plant's geometry, one line for each kind of fault; empty for a sound one.
/// `mesh` is what `buildPlantMesh` gave.
std::vector<std::string> meshFaults(const PlantSpec& plant, const PlantMesh& mesh);

/// The cards in the emptiest half of the crown against an even share: 1 is balanced, and 0 has a bare side.
float crownBalance(const PlantSpec& plant, const Skeleton& skeleton);

} // namespace coppice
