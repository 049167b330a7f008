#pragma once

#include "core/plant/surface_spec.h"

#include <vector>

namespace coppice {

/// A twig as shapes to draw, in metres. Its base is the origin, it points along +y, and +z faces the viewer.
struct TwigLayout {
    struct Stem {
        Vec2 from;
        Vec2 to;
        float fromRadius;
        float toRadius;
    };

    enum class Kind { Leaf, Blossom, Fruit };

    struct Leaf {
        Vec3 base;
        Vec3 along; ///< Unit vectors, tilted out of the card's plane.
        Vec3 across;
        float scale;
        float youth; ///< 0 for the grown colour, 1 for the young one.
        float random;
        Kind kind = Kind::Leaf;
    };

    std::vector<Stem> stems;
    std::vector<Leaf> leaves;
};

TwigLayout layOutTwig(const TwigSpec& twig, float leafLength, int variant);

} // namespace coppice
