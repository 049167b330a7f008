#pragma once

#include "core/build/forest_asset.h"
#include "core/formats/export_job.h"

#include <QString>

namespace coppice {

/// Refuses a path whose extension names no format for placements.
Status checkTakesPlacements(const QString& path);

/// Bakes the forest, or `sector` alone, into the format that `path` names, and gives back what it baked. One sector
/// does not replace a file that holds more.
Result<ForestAsset> exportPlacements(const ForestSpec& forest, std::optional<glm::ivec2> sector, const QString& path,
                                     ExportJob& job);

/// Bakes the cache at `path` again if it is stale, and says whether it was. It refuses where that would be slow, where
/// an input is missing, or where it would replace anything but a whole and sound cache.
Result<bool> refreshCache(const ForestSpec& forest, const QString& path, const CancelToken& cancel = {});

} // namespace coppice
