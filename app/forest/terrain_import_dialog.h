#pragma once

#include "core/terrain/terrain_spec.h"

#include <optional>

class QString;
class QWidget;

namespace coppice {

/// Previews the heightmap or bevy_mesh_terrain folder at `path`, and returns `current` with that file and the
/// artist's answers. Empty if the artist cancels.
std::optional<TerrainSpec> askHowToImportTerrain(QWidget& parent, const QString& path, const TerrainSpec& current);

} // namespace coppice
