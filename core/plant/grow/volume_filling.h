#pragma once

#include "core/base/cancel.h"
#include "core/plant/grow/room.h"

namespace coppice {

/// Grows a leafy shoot from the nearest wood to each bare spot on the surface of the volumes that are to be filled.
void fillVolumes(const PlantSpec& plant, const Room& room, Skeleton& skeleton, const CancelToken& cancel);

} // namespace coppice
