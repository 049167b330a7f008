#pragma once

#include "core/model/model.h"

namespace coppice {

struct Packing {
    int longestSide;
    bool isForPlainMips;
    bool isOneDraw = false; ///< Bark joins the foliage, and each LOD becomes one primitive.
    bool isLibrary = false; ///< The models are of several plants, and all their leaves join.
};

/// The last step before models are written, after which they share all the images that they can. The twigs and the
/// boughs go into one sheet, and the impostors into another; images shrink to `longestSide`; leaves may get alpha for
/// plain mips; and unused materials go. All must have the same variants.
void packMaterials(std::span<Model> models, const Packing& packing);

/// The size at which each of so many impostors will be packed. One alone has `side`.
glm::ivec2 impostorSizeFor(std::size_t count, int side, int longestSide);

} // namespace coppice
