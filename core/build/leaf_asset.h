#pragma once

#include "core/build/plant_asset.h"

// A plant's leaf by itself.

namespace coppice {

enum class BladePose { Flat, Bent };

/// One blade for each outline, upright and side by side at their true size, with their upper sides toward +z.
PlantAsset buildLeafAsset(const PlantSpec& plant, BladePose pose, const CancelToken& cancel = {});

} // namespace coppice
