#pragma once

#include "core/build/forest_asset.h"
#include "core/formats/export_job.h"

namespace coppice {

/// A Drag[en]gine prop field cache, for a sector of theirs that covers `sector` or else the whole map. Whatever the
/// format cannot hold counts as missing. docs/cache.md describes it.
Status exportPropFields(const ForestAsset& forest, std::optional<glm::ivec2> sector, const QString& path,
                        ExportJob& job);

/// Whether the square that such a file covers is larger than a sector.
bool propFieldsHoldSeveralSectors(const QString& path, float sectorSize);

} // namespace coppice
