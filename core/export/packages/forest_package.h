#pragma once

#include "core/forest/forest_spec.h"
#include "core/formats/export_job.h"

#include <optional>

namespace coppice {

/// Adds a folder that an engine can run: the models, the placements, the terrain, a manifest and the engine's scripts.
/// Models that are there from the last export are not made again. The job learns what a frame from `eye` costs.
Status exportPackage(const ForestSpec& forest, const QString& folder, std::optional<Vec3> eye, ExportJob& job);

} // namespace coppice
