#pragma once

#include "core/export/packages/package.h"

namespace coppice {

/// Adds `forest.tscn`, `walk.tscn` and their data. All are resources, since a game's export leaves other files out.
Status addGodotForest(const Package& package, const QJsonObject& manifest, ExportJob& job);

} // namespace coppice
