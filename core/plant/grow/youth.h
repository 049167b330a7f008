#pragma once

#include "core/base/result.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/spec/plant_spec.h"

// The plant's life before maturity. It is worked out backward from the mature skeleton, which it never changes.
namespace coppice {

/// How long a leaf or a branch takes to wither before it is shed.
constexpr float witheringTime = 0.06F;

/// Gives each branch its birth, when its parent's tip passes its base, and the time that it takes to grow.
void scheduleGrowth(const PlantSpec& plant, Skeleton& skeleton);

/// Appends the shoots and leaves that a young plant has on wood that is bare at maturity. All are shed by then.
Status addYouth(const PlantSpec& plant, Skeleton& skeleton);

} // namespace coppice
