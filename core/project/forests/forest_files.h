#pragma once

#include "core/base/cancel.h"
#include "core/forest/forest_spec.h"
#include "core/project/plants/plant_files.h"

namespace coppice {

/// The forests built into the program, from presets/forest.
std::vector<Preset> forestPresets();

/// The path of a `.forest` file, a `.deterrain` or a forest preset; nothing if the text names none of them.
std::optional<QString> locateForest(const QString& fileOrPreset);

/// Files that the forest names are not opened here, so one that is missing does not stop it. A `.deterrain` is
/// imported, and whatever in it has no exact equal is named in `importNotes`.
Result<ForestSpec> loadForestFile(const QString& path, const CancelToken& cancel = {},
                                  std::vector<std::string>* importNotes = nullptr);
/// With its paths from the file's folder. Refuses a forest that could not be opened again.
Result<std::string> formatForestFor(const ForestSpec& forest, const QString& path);
Status saveForestFile(const ForestSpec& forest, const QString& path);

} // namespace coppice
