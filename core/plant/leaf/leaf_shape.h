#pragma once

#include "core/plant/leaf/region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {

/// One variant of a leaf as flat shapes in leaf space: a blade, the places where it stands, and their stalks.
struct LeafShape {
    struct Placement {
        Vec2 base{0};
        Vec2 across{1, 0}; ///< Where the blade's own x and y go.
        Vec2 along{0, 1};
        float shade = 1;

        [[nodiscard]] Vec2 operator()(Vec2 point) const { return base + across * point.x + along * point.y; }
    };

    struct Stalk {
        Vec2 from;
        Vec2 to;
        float fromRadius;
        float toRadius;

        /// `thinnest` is the least radius.
        [[nodiscard]] std::array<Vec2, 4> corners(float thinnest = 0) const;
    };

    LeafRegion blade;
    LeafRegion toothless;              ///< The blade that veins grow in.
    std::vector<Placement> placements; ///< Later ones lie on top.
    std::vector<Stalk> stalks;
    Bounds bounds; ///< Never empty.

    /// The silhouette of all of it.
    [[nodiscard]] LeafRegion whole() const;
};

/// The radius of a midrib at its base, in leaf lengths.
inline float midribRadius(const LeafSpec& leaf) {
    return 0.0095F * leaf.veinWidth;
}

int variantCount(const LeafSpec& leaf);
const LeafOutline& outlineOfVariant(const LeafSpec& leaf, int variant);

/// How much the blade is stretched sideways from its outline.
float stretchOf(const LeafSpec& leaf, const LeafRegion& drawn);

LeafShape shapeLeaf(const LeafSpec& leaf, int variant);

/// The outline with the sliders' margins and leaflets worked into it. Without any, it is the outline as drawn.
LeafOutline finishedOutline(const LeafSpec& leaf, int variant);

} // namespace coppice
