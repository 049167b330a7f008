#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Works every radius back from the tips, by the foliage carried (Shinozaki et al., 1964). Moves nothing.
void assignRadii(const PlantSpec& plant, Skeleton& skeleton);

} // namespace coppice
