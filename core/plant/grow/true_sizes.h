#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// What a forester would measure on a grown plant, in metres. Each is 0 where there is nothing to measure.
struct TrueSizes {
    float trunkDiameter = 0; ///< At breast height.
    float leafLength = 0;    ///< On average, at the size that the cards have.
    float crownBase = 0;     ///< The height below which a fiftieth of the cards hang.
};

TrueSizes trueSizesOf(const PlantSpec& plant, const Skeleton& skeleton);

} // namespace coppice
