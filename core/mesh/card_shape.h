#pragma once

#include "core/base/math.h"

#include <vector>

namespace coppice {

/// The polygon that encloses one twig of the atlas: all that the geometry needs to know of the textures.
struct CardShape {
    struct Corner {
        Vec2 position; ///< Metres. The twig's base is the origin and it points along +y.
        Vec2 uv;
    };

    std::vector<Corner> corners; ///< Convex and counter-clockwise, beginning nearest to the base.
    float leafArea = 0;          ///< Square metres that the twig covers.
};

} // namespace coppice
