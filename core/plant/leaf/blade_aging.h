#pragma once

#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

/// Gives a painted blade its wrinkles and blemishes. Each variant has its own, and some have more than others.
void ageBlade(const LeafSpec& leaf, int variant, LeafSprite& sprite);

} // namespace coppice
