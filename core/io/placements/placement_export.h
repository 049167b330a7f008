#pragma once

#include "core/asset/forest_asset.h"

#include <QString>

namespace coppice {

/// Whether it ends in `.props`, `.csv` or `.depfc`.
bool namesPlacementFormat(const QString& path);

/// Writes the asset's plants, which are of `sector` alone if there is one, in the format that `path` names.
Status writePlacements(const ForestAsset& asset, std::optional<glm::ivec2> sector, const QString& path,
                       std::vector<std::string>& warnings, const CancelToken& cancel = {});

/// Bakes the cache at `path` again if it is stale, and says whether it was. It refuses where that would be slow, or
/// would replace anything but a whole and sound cache.
Result<bool> refreshCache(const ForestSpec& forest, const QString& path, const CancelToken& cancel = {});

} // namespace coppice
