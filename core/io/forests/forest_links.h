#pragma once

#include "core/forest/forest_spec.h"

#include <QString>

namespace coppice {

/// A message for each plant that is neither a preset nor a file, for work that places plants without growing them.
std::vector<std::string> missingPlants(const ForestSpec& forest);

bool usesFile(ForestSpec forest, const QString& path);

} // namespace coppice
