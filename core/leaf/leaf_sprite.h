#pragma once

#include "core/plant/surface_spec.h"
#include "core/texture/image.h"

namespace coppice {

/// A leaf without its colours, which each leaf on a twig chooses for itself.
struct LeafTexel {
    float coverage = 0;
    float vein = 0;  ///< The share of the vein colour.
    float shade = 1; ///< Multiplies the blade's colour.
    Vec2 lean{0};    ///< The normal's tilt across and along the leaf.
};

/// The tip is at the top, and the end of the stalk at the middle of the bottom edge.
using LeafSprite = Grid<LeafTexel>;

/// The metres that a sprite covers.
Vec2 leafSpriteSize(const LeafSpec& leaf);

LeafSprite paintLeafSprite(const LeafSpec& leaf, float pixelsPerMetre);

} // namespace coppice
