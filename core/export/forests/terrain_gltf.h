#pragma once

#include "core/build/scene.h"
#include "core/formats/models/gltf_document.h"

namespace coppice {

/// About what `addTerrainMeshes` adds to the buffer.
std::size_t terrainGltfBytes(const Terrain& terrain);

/// Adds a mesh for each chunk that is not all hole, and one for the water. All are in the forest's own space.
void addTerrainMeshes(const Scene::Ground& source, const Environment& environment, GltfDocument& document,
                      const CancelToken& cancel);

} // namespace coppice
