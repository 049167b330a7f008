#pragma once

#include "core/build/forest_asset.h"
#include "core/formats/export_job.h"

#include <QString>

namespace coppice {

/// A row for each plant, sector by sector. docs/forest-format.md describes the columns.
Status exportPlacementsCsv(const ForestAsset& forest, std::optional<glm::ivec2> sector, const QString& path,
                           ExportJob& job);

/// Whether the scattered plants in such a file spread over more than one sector.
bool csvHoldsSeveralSectors(const QString& path, float sectorSize);

} // namespace coppice
