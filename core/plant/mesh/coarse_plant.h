#pragma once

#include "core/plant/mesh/plant_mesh.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// Two coarser meshes with fewer and larger cards. They keep the plant's own textures and every card's number, so the
/// seasons pass over them as over the full mesh, and they take milliseconds to make. `tilesPerMetre` is of the bark.
std::array<PlantMesh, 2> coarseMeshesOf(const PlantSpec& plant, const PlantMesh& full, float tilesPerMetre);

} // namespace coppice
