#pragma once

#include "core/asset/model.h"
#include "core/asset/plant_asset.h"

namespace coppice {

/// The plant in its own season, or with every named season as a variant if its export settings ask for that.
Result<Model> modelOf(const PlantAsset& asset, const CancelToken& cancel = {});

} // namespace coppice
