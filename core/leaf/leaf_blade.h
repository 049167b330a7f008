#pragma once

#include "core/plant/surface_spec.h"

#include <vector>

namespace coppice {

/// A leaf as lines, in blade lengths: the blade runs from (0, 0) to (0, 1), and the stalk lies below it.
struct LeafBlade {
    struct Vein {
        std::vector<Vec2> points;
        float width; ///< At its base; it tapers toward its end.
    };

    std::vector<Vec2> outline;
    std::vector<Vein> veins; ///< The first is the stalk and midrib.
};

LeafBlade shapeLeafBlade(const LeafSpec& leaf);

} // namespace coppice
