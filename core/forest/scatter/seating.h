#pragma once

#include "core/forest/placements.h"
#include "core/terrain/ground_sample.h"

namespace coppice {

/// Whether the layer's plants can live on ground of `height`, with water up to `level`.
inline bool suitsHabitat(const ForestLayer& layer, float height, float level) {
    constexpr float dryMargin = 0.1F;
    if (layer.habitat == Habitat::Land) {
        return height > level + dryMargin;
    }
    return level - height > (layer.habitat == Habitat::Surface ? 0.15F : -0.2F) && level - height <= layer.deepest;
}

/// From the foot of a plant that lies to its tip, on the map.
Vec2 lieOf(const PlacedPlant& plant, const Variation& variation);

/// Gives a plant its height and its lean, from its place, yaw and scale. `ground` is of that place.
void seat(PlacedPlant& plant, const ForestLayer& layer, const CoverSpec& cover, const Terrain& terrain,
          GroundSample ground);

} // namespace coppice
