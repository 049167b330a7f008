#pragma once

#include "core/build/plant_asset.h"

namespace coppice {

/// Replaces the cards of leaves in `model`, which is the standing `asset` baked whole, by copies of a few twigs whose
/// stems and leaves are all triangles.
Status useModelledTwigs(const PlantAsset& asset, Model& model, const CancelToken& cancel);

} // namespace coppice
