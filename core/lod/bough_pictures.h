#pragma once

#include "core/lod/atlas.h"
#include "core/lod/clump_views.h"

namespace coppice {

/// Pictures of some of a plant's clumps of sprigs, from small ones to large, on twigs that branch from a hub. All its
/// LODs share them, as can its other seeds and ages.
struct BoughPictures {
    struct Corner {
        Vec2 place; ///< From the clump's middle, in its spreads.
        Vec2 uv;
    };

    struct Picture {
        Vec2 spread;
        float sprigs;
        std::vector<Corner> outline; ///< Convex, and counter-clockwise.
    };

    static constexpr int corners = 4;

    std::vector<Picture> pictures;
    std::vector<Material> materials; ///< By variant.
    float hub = 0;                   ///< Spreads above the middle.
    Vec2 barkUv{0};                  ///< A texel for the stalks.
    /// A tint can only darken, so dark leaves are painted brighter by this, and their tints must be lowered by it.
    float headroom = 1;
};

/// For a plant that is to have from `mostBoughs` down to `fewestBoughs`.
BoughPictures paintBoughs(const Model& model, Palette& palette, const Lod& full, std::span<const Sprig> sprigs,
                          std::size_t mostBoughs, std::size_t fewestBoughs, int imageSide);

} // namespace coppice
