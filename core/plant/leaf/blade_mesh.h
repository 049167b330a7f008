#pragma once

#include "core/plant/leaf/region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {

/// Counter-clockwise triangles in leaf space. Neighbours share their corners, so bending opens no cracks.
struct FlatMesh {
    std::vector<Vec2> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    [[nodiscard]] float area() const;
};

/// Follows the silhouette as closely as the leaf's quality asks, and always within 1% of its area.
FlatMesh meshBlade(const LeafRegion& silhouette, const LeafSpec& leaf);

} // namespace coppice
