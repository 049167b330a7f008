#pragma once

#include "core/image/image.h"

// The images of what wood shows in place of its bark. All but the fungus tile.
namespace coppice {

SurfaceMaps paintBareWood(const Vec3& color);
/// From left to right: the top's bands from its root to its pale rim, and then the pores underneath.
SurfaceMaps paintFungus();
/// `bark` with most of it grown over. What is left matches it texel for texel, which hides where a patch ends.
SurfaceMaps withMossCoat(const SurfaceMaps& bark, const Vec3& color);
SurfaceMaps withLichenCoat(const SurfaceMaps& bark, const Vec3& color);
/// For a tile of 1.5 m: a boulder's face, or a wall of rubble.
SurfaceMaps paintStone(bool isWall);

/// For `SurfaceMaps::height`, from heights of any size in widths of a tile.
Grid<float> coarseHeights(const Grid<float>& heights);

} // namespace coppice
