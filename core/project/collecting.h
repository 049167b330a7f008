#pragma once

#include "core/forest/forest_spec.h"
#include "core/formats/export_job.h"
#include "core/plant/spec/plant_spec.h"

#include <QString>

// Adds to a job a copy of a document at `path`, with copies of all the files that it names, so that the lot can move to
// another machine. They go into NAME-files beside it, where nothing is ever overwritten. A document may name any file,
// so one is copied only if it reads as what it is named for; any other counts as missing, and its link stays.
// Both return the files that were taken from outside the folder of `source`, the document's own file if it has one.

namespace coppice {

Result<QStringList> collectPlant(const PlantSpec& plant, const QString& source, const QString& path, ExportJob& job);
/// The user's own presets go along as files.
Result<QStringList> collectForest(ForestSpec forest, const QString& source, const QString& path, ExportJob& job);

} // namespace coppice
