#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

namespace coppice {

/// Bare heights that span `spec.low` to `spec.high`.
Terrain generateTerrain(const TerrainSpec& spec, int seed, const CancelToken& cancel = {});

} // namespace coppice
