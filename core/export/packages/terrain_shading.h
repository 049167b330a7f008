#pragma once

#include "core/export/packages/package.h"

namespace coppice {

class CharMap;

/// Adds the images that kits/terrain_rules.glsl reads, and gives their names and its `atlas`. `burns` may be null.
Result<QJsonObject> addTerrainShading(const Package& package, const Terrain& terrain, const CharMap* burns,
                                      ExportJob& job);

} // namespace coppice
