#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <vector>

namespace coppice {

/// The piece of mesh that shows one cell of the atlas: all that the geometry needs to know of the textures.
struct CardShape {
    struct Corner {
        Vec2 position; ///< Metres. The base is the origin, and it points along +y.
        Vec2 uv;
    };

    struct Relief {
        float height; ///< Metres toward the front.
        Vec3 normal;
    };

    /// A flat card's are convex and counter-clockwise, beginning nearest to the base.
    std::vector<Corner> corners;
    float leafArea = 0; ///< Square metres that its leaves cover.
    /// A ribbon has its own triangles, and a modelled blade also a relief for each corner. A flat card has neither.
    std::vector<std::uint32_t> indices;
    std::vector<Relief> relief;

    [[nodiscard]] std::size_t triangles() const { return indices.empty() ? corners.size() - 2 : indices.size() / 3; }
};

/// The shapes of each foliage's cards, with their places in the atlas that all share.
struct CardShapes {
    std::vector<std::vector<CardShape>> leaves;
    std::vector<std::vector<CardShape>> flowers = {}; ///< Empty for a foliage, or a plant, without blossom.
};

} // namespace coppice
