#pragma once

#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

/// Paints the one blade of a request's shape into a blank sprite: its veins, or else its piece of the pictures.
void paintBlade(const SpriteRequest& request, LeafSprite& sprite);

} // namespace coppice
