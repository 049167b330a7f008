#pragma once

#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// Whether anything asks for finer triangles than the welds have: displacement, scars, moss or paint.
bool hasFineWood(const PlantSpec& plant);

} // namespace coppice
