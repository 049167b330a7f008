#pragma once

#include "core/forest/forest_spec.h"
#include "core/formats/export_job.h"

namespace coppice {

/// The terrain, and a point instancer for each layer. The plants and the images go into a folder beside the file.
Status exportForestUsd(const ForestSpec& forest, const QString& path, ExportJob& job);

} // namespace coppice
