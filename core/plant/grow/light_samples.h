#pragma once

#include "core/base/lanes.h"
#include "core/plant/grow/light_grid.h"

namespace coppice {

/// A `LightGrid::Sample` for each lane.
struct LightSamples {
    Floats light;
    Vec3s gradient;
};

} // namespace coppice
