#pragma once

#include "core/forest/forest_spec.h"

#include <set>

namespace coppice {

/// The presets and files that its layers and things name. Those of layers that are off are left out.
std::set<std::string> plantsOf(const ForestSpec& forest);

/// A message for each plant that cannot be read, for work that places plants without growing them.
std::vector<std::string> missingPlants(const ForestSpec& forest);

/// A message for each file that the forest or its plants need and that cannot be read, but for the terrain's.
std::vector<std::string> missingFiles(const ForestSpec& own);

/// What exports call each plant: the preset's name, or the file's without its folder and extension. Different plants
/// that would share a name are numbered.
std::map<std::string, std::string> plantNamesOf(const ForestSpec& forest);

} // namespace coppice
