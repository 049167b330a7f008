#pragma once

#include "core/base/cancel.h"
#include "core/forest/forest_spec.h"
#include "core/io/plant_files.h"

namespace coppice {

/// The forests built into the program, from presets/forest.
std::vector<Preset> forestPresets();

/// The path of a `.forest` file or of a forest preset; nothing if the text names neither.
std::optional<QString> locateForest(const QString& fileOrPreset);

/// Files that the forest names are not opened here, so one that is missing does not stop it.
Result<ForestSpec> loadForestFile(const QString& path, const CancelToken& cancel = {});
Status saveForestFile(const ForestSpec& forest, const QString& path);

/// Writes `.glb`, `.gltf`, `.csv` or `.forest`, and names in `warnings` what was missing. On failure or cancellation
/// the older file stays whole.
Status exportForest(const ForestSpec& forest, const QString& path, std::vector<std::string>& warnings,
                    const CancelToken& cancel = {});

} // namespace coppice
