#pragma once

#include "core/leaf/leaf_sprite.h"
#include "core/plant/surface_spec.h"

// Blossom and fruit for a twig card. Each is one unit wide about the origin, and about `pixels` wide.
namespace coppice {

LeafSprite paintBlossom(const TwigSpec& twig, float pixels);
LeafSprite paintFruit(const TwigSpec& twig, float pixels);

} // namespace coppice
