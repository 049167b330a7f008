#pragma once

#include "core/project/plants/plant_files.h"

// The plants that the user has kept as presets.

namespace coppice {

/// Their group is "yours".
std::vector<Preset> userPresets();

QString userPresetPath(const QString& name);
bool isUserPreset(const QString& path);

/// Replaces one of that name, but refuses a built-in preset's. `picture` is a PNG, or empty for none.
Status saveUserPreset(PlantSpec plant, const QString& name, const std::string& picture);
Status removeUserPreset(const QString& path);

} // namespace coppice
