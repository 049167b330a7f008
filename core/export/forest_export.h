#pragma once

#include "core/formats/export_job.h"

namespace coppice {

struct ForestSpec;

/// Whether the forest has an engine, and the path is a folder's: its extension names no format.
bool namesPackage(const ForestSpec& forest, const QString& path);

/// Adds a `.forest`, a package or any format for forests to the job's files, by the path. It always bakes afresh.
Status exportForest(const ForestSpec& forest, const QString& path, ExportJob& job);

} // namespace coppice
