#pragma once

#include "core/formats/export_job.h"

namespace coppice {

struct ForestSpec;

/// Adds a `.forest` or any format for forests to the job's files, by the path's extension. It always bakes afresh.
Status exportForest(const ForestSpec& forest, const QString& path, ExportJob& job);

} // namespace coppice
