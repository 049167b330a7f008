#pragma once

#include "core/asset/plant_asset.h"
#include "core/leaf/leaf_sprite.h"

// A plant's leaf by itself.

namespace coppice {

/// Only a picture that the leaf wears is loaded. One that cannot be is left null, and adds a line to `warnings`.
LeafPictures loadLeafPictures(const LeafSpec& leaf, std::vector<std::string>& warnings);

enum class BladePose { Flat, Bent };

/// One blade for each outline, upright and side by side at their true size, with their upper sides toward +z.
PlantAsset buildLeafAsset(const PlantSpec& plant, BladePose pose, const CancelToken& cancel = {});

/// The maps of one upright leaf for each outline, in a grid of square pixels whose longer side is about `pixels`.
SurfaceMaps paintLeafSheet(const LeafSpec& leaf, const LeafPictures& pictures, int pixels);

} // namespace coppice
