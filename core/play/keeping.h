#pragma once

#include "core/play/world.h"

namespace coppice {

/// Gives a document the world's state and its weather.
void keep(const World& world, ForestSpec& forest);
/// For a world of that one plant. What has become of it also becomes the state that it is exported in.
void keep(const World& world, PlantSpec& plant);

/// The reverse, but for the weather.
void forgetPlay(ForestSpec& forest);
void forgetPlay(PlantSpec& plant);

} // namespace coppice
