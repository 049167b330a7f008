#pragma once

#include "core/forest/placements.h"
#include "core/io/export_job.h"

#include <QString>

namespace coppice {

/// A row for each plant, sector by sector. docs/forest-format.md describes the columns.
Status exportPlacementsCsv(const ForestSpec& forest, const Placements& placements, const QString& path, ExportJob& job);

/// The longer side of the box round the scattered plants in such a file. 0 if it is not one.
float extentOfPlacementsCsv(const QString& path);

} // namespace coppice
