#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Works every radius back from the tips, by the foliage carried (Shinozaki et al., 1964). Moves nothing.
void assignRadii(const PlantSpec& plant, Skeleton& skeleton);

/// As a tape would measure the thickest stem, flare and all: at 1.3 m, or at a quarter of a height under 5 m.
float stemDiameter(const PlantSpec& plant, const Skeleton& skeleton);

} // namespace coppice
