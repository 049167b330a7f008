#pragma once

#include "core/plant/spec/surface_spec.h"

#include "core/plant/spec/yearly_spec.h"
#include <vector>

namespace coppice {

/// A twig as shapes to draw, in metres. Its base is the origin, it points along +y, and +z faces the viewer.
struct TwigLayout {
    struct Stem {
        Vec3 from;
        Vec3 to;
        float fromRadius;
        float toRadius;
    };

    struct Leaf {
        Vec3 base;
        Vec3 along; ///< Unit vectors, tilted out of the card's plane.
        Vec3 across;
        float scale;
        float youth; ///< 0 for the grown colour, 1 for the young one.
        float age;   ///< From 0 at the tip of its shoot to 1 at the base.
        float random;
        /// From 0 for the hindmost to 1. Leaves fall in this order, so none that falls has hidden part of one that
        /// stays.
        float order = 0;
    };

    std::vector<Stem> stems;
    std::vector<Leaf> leaves;
    bool isBlossom = false; ///< Its leaves are flowers.
};

TwigLayout layOutTwig(const TwigSpec& twig, float leafLength, int variant);
/// The flowers on the shoots of that twig.
TwigLayout layOutBlossom(const TwigSpec& twig, float leafLength, int variant, const BlossomSpec& blossom);

} // namespace coppice
