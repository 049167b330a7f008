#pragma once

#include "app/cli/options.h"

namespace coppice::cli {

bool namesCache(const Options& options);

/// An image is a terrain, and not a leaf, if it has 16 bits of grey or if the options ask what only a terrain has.
bool namesTerrain(const Options& options);

Status printTerrainInfo(const Options& options);
Status printForestInfo(const Options& options);
Status bakeForest(const Options& options);
Status printCacheInfo(const Options& options);
Status mergeCacheFiles(const Options& options);
Status mergeForestFiles(const Options& options);

} // namespace coppice::cli
