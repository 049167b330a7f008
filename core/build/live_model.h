#pragma once

#include "core/build/plant_asset.h"

// From bare surfaces to a `Model` whose season is still to be given. It shares their meshes wherever it can.
namespace coppice {

/// The wood by bark, the leaves, the flowers, and the fruit by foliage. `asset` gives the spec and the materials.
Model surfacesOf(const PlantAsset& asset, const std::shared_ptr<const PlantMesh>& mesh);
/// Those with other wood.
Model withWood(const Model& surfaces, const PlantAsset& asset, Mesh wood);
/// Adds a repeated mesh for each batch. `instanced` may be null.
Model withBodies(Model model, const PlantAsset& asset, const std::shared_ptr<const Instanced>& instanced);
/// Both.
Model liveModelOf(const PlantAsset& asset, const std::shared_ptr<const PlantMesh>& mesh);
Model liveModelOf(const PlantAsset& asset, PlantMesh mesh);

} // namespace coppice
