#pragma once

#include "core/export/packages/package.h"

namespace coppice {

/// The terrain that Godot and three.js draw, which has the forest's own samples as far as a texture can.
std::shared_ptr<const Terrain> drawnTerrainOf(const ForestAsset& forest);

/// The samples along X and Z that the engine takes for a terrain of `own`.
glm::ivec2 samplesFor(ForestProfile profile, glm::ivec2 own);

/// Adds the folder `terrain`, and gives the manifest's entry for it.
Result<QJsonObject> addTerrain(const Package& package, ExportJob& job);

} // namespace coppice
