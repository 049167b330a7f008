#pragma once

#include "core/build/coats.h"

namespace coppice {

/// Cards that are more open to the snow than this wear `Coat::SnowyLeaves`.
constexpr float snowyExposure = 0.45F;

/// The coat's images with the season and the rain baked in. A coat that is out of season is wholly clear.
Material materialOf(const PlantAsset& asset, Coat coat, const Season& season);

} // namespace coppice
