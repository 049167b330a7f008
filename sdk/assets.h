#pragma once

#include "core/build/plant_asset.h"
#include "sdk/coppice.h"

// From the generator's own types to those of the library.
namespace coppice::sdk {

std::array<float, 3> plain(const Vec3& vector);
Surface surfaceOf(const Mesh& mesh, const Material& material);

/// An image that is the same as one of `bitmaps` is that one. They are then the new asset's.
Asset assetOf(const PlantAsset& plant, const Model& model, std::vector<std::shared_ptr<const Bitmap>>& bitmaps);

} // namespace coppice::sdk
