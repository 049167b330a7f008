#pragma once

#include "core/base/cancel.h"
#include "core/forest/forest_spec.h"
#include "core/plant/plant_spec.h"

#include <QString>

// Saves a copy of a document with copies of all the files that it names, so that the lot can move to another machine.
// They go into `collectedFolder(path)`, where nothing is ever overwritten. A file that is missing adds to `warnings`,
// and its link stays.

namespace coppice {

QString collectedFolder(const QString& path);

Status collectPlant(const PlantSpec& plant, const QString& path, std::vector<std::string>& warnings,
                    const CancelToken& cancel = {});
/// The user's own presets go along as files.
Status collectForest(ForestSpec forest, const QString& path, std::vector<std::string>& warnings,
                     const CancelToken& cancel = {});

} // namespace coppice
