#pragma once

#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/spec/yearly_spec.h"

namespace coppice {

/// One flower, one unit wide about the origin, and about `pixels` wide.
LeafSprite paintBlossom(const BlossomSpec& blossom, float pixels);
/// Ripe fruit from the side.
SurfaceMaps paintFruit(const FruitSpec& fruit);

} // namespace coppice
