#pragma once

#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// Gives a mesh that has its skeleton its wood, foliage, flowers and fruit. Its `instanceTriangles` count toward the
/// limit.
Status addSkin(const PlantSpec& plant, const CardShapes& shapes, const CancelToken& cancel, PlantMesh& mesh);

} // namespace coppice
