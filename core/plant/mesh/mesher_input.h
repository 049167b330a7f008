#pragma once

#include "core/base/cancel.h"
#include "core/plant/grow/light_grid.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/mesh/wind_weights.h"

namespace coppice {

/// What the wood and foliage meshers share. After a cancellation their meshes are unfinished and must be dropped.
struct MesherInput {
    const PlantSpec& plant;
    const Skeleton& skeleton;
    const LightGrid& light;
    std::span<const Limb> limbs;
    const CancelToken& cancel;
};

} // namespace coppice
