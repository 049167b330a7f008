#pragma once

#include "core/model/model.h"

namespace coppice {

struct Packing {
    int longestSide;
    bool isForPlainMips;
};

/// The last step before a model is written. The twigs and every LOD's boughs go into one image, so that all foliage
/// has one material; images shrink to `longestSide`; leaves may get alpha for plain mips; and unused materials go.
void packMaterials(Model& model, const Packing& packing);

/// Reshapes alpha so that an engine's plain mip filter keeps its coverage, for as many as `levels` halvings. No texel
/// changes sides of the cutoff.
Image withAlphaForPlainMips(Image image, std::size_t levels = 7);

} // namespace coppice
