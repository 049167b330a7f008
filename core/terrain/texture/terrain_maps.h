#pragma once

#include "core/terrain/terrain.h"
#include "core/terrain/texture/ground_textures.h"

namespace coppice {

/// Each has a texel for each sample.
struct TerrainMaps {
    Image splats;     ///< The two indices, within the list of grounds; the blend; and 1 in a hole.
    Image meanColors; ///< sRGB. Unlike indices, these can be averaged for the distance.
    Image slopes;     ///< The normal's x and z, the share of the sky that hollows leave, and a patchy dryness.
};

TerrainMaps mapsOf(const Terrain& terrain, const GroundTextures& grounds);

/// Every so many of its samples, so that no side has more than `most`.
Terrain withFewerSamples(const Terrain& terrain, int most);

} // namespace coppice
