#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Turns each card that would cut through a trunk or a limb aside from it.
void turnCardsFromWood(const PlantSpec& plant, Skeleton& skeleton);

} // namespace coppice
