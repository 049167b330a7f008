#pragma once

#include "core/plant/texture/twig_atlas.h"

#include <span>

namespace coppice {

/// The atlas's leaf numbers at each mip level, spread under the texels that are on no leaf, so that filtering leaves no
/// rim where a leaf has gone. A coarser texel takes one leaf's number, since an average would be no leaf's.
std::vector<Grid<std::uint8_t>> leafNumberChain(const TwigAtlas& atlas);

/// At each mip level, all that decides whether a texel is drawn in some season: red is the coverage in leaf, green the
/// bare twig's, and blue the leaf's number. `chain` is the atlas's own.
std::vector<Image> cutOutChain(const TwigAtlas& atlas, std::span<const SurfaceMaps> chain);

} // namespace coppice
