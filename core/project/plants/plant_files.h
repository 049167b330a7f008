#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/grow/skeleton.h"
#include "core/project/preset_lists.h"

#include <QString>

// Opening and saving plants. The extension of a path chooses its format.

namespace coppice {

/// The presets built into the program, by group and name.
std::vector<Preset> presets();

/// Ground cover and a building for forests. They are named as presets are, but not listed among them.
std::vector<Preset> scenery();

/// The path of the file of that name if there is one, or else of the preset.
Result<QString> locatePlant(const QString& fileOrPreset);

/// A `.tree`, a model, or a `.tree.ron`, which adds to `notes` whatever had no exact equal.
Result<PlantSpec> loadPlantFile(const QString& path, const CancelToken& cancel = {},
                                std::vector<std::string>* notes = nullptr);
/// Makes the paths of the plant's images absolute, as they are in memory.
void resolveImagePaths(PlantSpec& plant, const QString& folder);
/// A message for each image or model that the plant uses and that cannot be read.
std::vector<std::string> missingFiles(const PlantSpec& plant);
/// With its paths from the file's folder. Refuses a plant that could not be opened again.
Result<std::string> formatTreeFor(PlantSpec plant, const QString& path);
Status savePlantFile(const PlantSpec& plant, const QString& path);

/// `growSkeleton`, with the models that the plant's shapers name.
Result<Skeleton> growWithModels(const PlantSpec& plant, const CancelToken& cancel = {});

/// Gives `plant` the other's bark, at the same size of grain, but keeps its own texture size.
void takeBark(PlantSpec& plant, const PlantSpec& other, std::size_t index = 0);

} // namespace coppice
