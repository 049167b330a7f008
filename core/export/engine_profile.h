#pragma once

#include "core/export/formats.h"

namespace coppice {

/// Whether the file that these settings ask for has more than one LOD in it, if its format keeps LODs.
bool putsLodsInOneFile(const Model& model, const ExportSpec& settings);

/// Adds the file at `path` and all that goes beside it, laid out for the engine that the plant's export settings name.
/// A format that keeps no LODs gets the chosen one alone.
Status exportModel(Model model, const PlantSpec& plant, const QString& path, ExportJob& job);

} // namespace coppice
