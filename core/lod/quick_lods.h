#pragma once

#include "core/lod/lod_table.h"
#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// The coarser LODs by the reducer's own steps, at the table's shares, with nothing measured or baked. They keep the
/// plant's own textures and every card's number, so the seasons pass over them as over the full mesh, and they take
/// milliseconds to make.
std::array<PlantMesh, meshLods - 1> quickLodsOf(const PlantSpec& plant, const PlantMesh& full);

} // namespace coppice
