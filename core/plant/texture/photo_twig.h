#pragma once

#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

/// A photograph of a twig, told apart into its leaves and its stems.
struct PhotoTwig {
    Grid<std::uint8_t> leafNumbers; ///< As `TwigAtlas` has them: 0 on stems.
    Image bare;                     ///< The stems, joined up where leaves hid them.
    LeafSprite oneLeaf;             ///< Of a middling size.
};

/// Stems are what is not green, or in a picture with little green what is thin and dark.
PhotoTwig separateStems(const LeafSprite& sprite);

} // namespace coppice
