#pragma once

#include "core/base/cancel.h"
#include "core/mesh/card_shape.h"
#include "core/plant/surface_spec.h"
#include "core/texture/image.h"

namespace coppice {

/// Four twigs in a two-by-two atlas.
struct TwigAtlas {
    SurfaceMaps maps;
    /// Each leaf's own number from 1 to 255, and 0 off the leaves, so that leaves can change one at a time.
    Grid<std::uint8_t> leafNumbers;
    /// The twigs without their leaves: sRGB colour and coverage.
    Image bare;
    std::vector<CardShape> shapes;
};

/// Unfinished if cancelled.
TwigAtlas bakeTwigAtlas(const TwigSpec& twig, const LeafSpec& leaf, const CancelToken& cancel = {});

} // namespace coppice
