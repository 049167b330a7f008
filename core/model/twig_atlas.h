#pragma once

#include "core/image/image.h"
#include "core/model/card_shape.h"

namespace coppice {

/// One foliage's images: four twigs two by two, or each variant of a single leaf in a cell of its own.
struct TwigAtlas {
    SurfaceMaps maps;
    /// Each leaf's own number from 1 to 255, and 0 off the leaves, so that leaves can change one at a time.
    Grid<std::uint8_t> leafNumbers;
    /// The twigs without their leaves: sRGB colour and coverage.
    Image bare;
    std::vector<CardShape> shapes;
    /// One leaf by itself, to fall from the plant, and its size in metres.
    SurfaceMaps loose = {};
    Vec2 looseSize{0};
    float brightness = 0; ///< Of its leaves, on average.

    /// The share of the cards' area that is clear, and costs a GPU time for nothing.
    [[nodiscard]] float wastedShare() const;
};

} // namespace coppice
