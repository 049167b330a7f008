#pragma once

#include "core/plant/leaf/blade_surface.h"
#include "core/plant/texture/atlas_cell.h"
#include "core/plant/texture/twig_layout.h"

namespace coppice {

/// A leaf's picture on a coarse grid that has its bend, ready to be drawn many times.
struct BentLeaf {
    BentLeaf() = default;
    BentLeaf(const LeafSpec& leaf, LeafSprite flat);

    LeafSprite sprite;
    glm::ivec2 cells{1};
    std::vector<Vec2> uvs;       ///< Row by row, one more than `cells` each way.
    std::vector<Vec3> positions; ///< Metres.
    Grid<Vec3> normals;          ///< For each texel: the bend and the relief together.
    Grid<std::uint8_t> isSolid;  ///< The alpha test, kept apart so that it stays in the cache.
};

/// The box of a twig whose leaves take `leaves` in turn.
Bounds boundsOf(const TwigLayout& layout, std::span<const BentLeaf> leaves);

struct TwigScene {
    const TwigSpec& twig;
    const LeafSpec& leaf;
    const ScanImages& pictures;
    const TwigLayout& layout;
    std::span<const BentLeaf> leaves;
};

/// Draws the twig, and the bare twig, into a cell that covers it.
void paintTwig(const TwigScene& scene, AtlasCell& cell, const CancelToken& cancel);

} // namespace coppice
