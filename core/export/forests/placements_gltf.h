#pragma once

#include "core/build/scene.h"
#include "core/formats/models/gltf_document.h"

namespace coppice {

void setTransform(tinygltf::Node& node, const PlacedPlant& place);

/// Adds the plants of the scene's layers, as nodes or as instances. `meshes` and `nodes` have the document's numbers
/// for the scene's shapes and nodes. No other node may be added afterwards.
void addScatteredPlants(const Scene& scene, std::span<const int> meshes, std::span<const int> nodes,
                        GltfDocument& document, const CancelToken& cancel);

} // namespace coppice
