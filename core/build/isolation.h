#pragma once

#include "core/build/plant_asset.h"

namespace coppice {

/// Only what one part shows, for looking at. A model that is baked, and a name that is no part's, change nothing.
PlantAsset isolated(PlantAsset plant, const std::string& part);

Bounds boundsOfPart(const PlantAsset& plant, const std::string& part);

} // namespace coppice
