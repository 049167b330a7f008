#pragma once

#include "core/build/plant_asset.h"
#include "render/view.h"

namespace coppice {

/// Where one LOD of a model stands, and its share of the pixels.
struct Placement {
    Vec3 foot{0};
    float fadeFrom = 0;
    float fadeTo = 1;
};

struct PlacedLod {
    std::size_t lod;
    Placement placement;
};

std::vector<PlacedLod> placedLods(const PlantAsset& plant, const View& view);
/// Those LODs as plain meshes, in their places.
PlantMesh placedMesh(const Model& model, std::span<const PlacedLod> placed);
/// Of all that is drawn of the plant.
Bounds shownBounds(const PlantAsset& plant, const View& view);
/// A tree is first seen from below, and flowers from above.
float usualPitch(const PlantAsset& plant);

Camera cameraOf(const CameraSpec& saved);

} // namespace coppice
