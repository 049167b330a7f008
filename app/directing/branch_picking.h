#pragma once

#include "app/viewport/projection.h"
#include "core/build/plant_asset.h"
#include "core/plant/mesh/wood_surface.h"

namespace coppice {

struct BranchHit {
    std::uint32_t branch;
    float share;                   ///< Of the branch as it is shown.
    Vec3 point;                    ///< On its axis.
    std::optional<Vec3> bark = {}; ///< Where the ray has met its mesh.
};

/// The branch whose surface is nearest under the pixel, or else one in sight close by. Leaves hide nothing, nor do
/// twigs that are thinner than a pixel.
std::optional<BranchHit> pickBranch(const PlantAsset& plant, const Projection& view, QPointF pixel);

/// The nearest place under the pixel on an obstacle, and the normal there.
std::optional<WoodSurface::Point> pickObstacle(const PlantAsset& plant, const Projection& view, QPointF pixel);

/// The hit's place as edits name it: on the mature branch, before any cut.
float grownShare(const PlantAsset& plant, const BranchHit& hit);

} // namespace coppice
