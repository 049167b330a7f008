#pragma once

#include "core/mesh/plant_mesh.h"

namespace coppice {

/// Gives each vertex its sway and pivot. The meshers have given it its flutter.
void addWindWeights(PlantMesh& mesh);

/// The vertex's share of the plant's height, by which the trunk's bend moves it.
inline float leanOf(const Vertex& vertex, float plantHeight) {
    return saturate(vertex.position.y / std::max(plantHeight, 1e-3F));
}

} // namespace coppice
