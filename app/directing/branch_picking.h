#pragma once

#include "app/viewport/projection.h"
#include "core/asset/plant_asset.h"

namespace coppice {

struct BranchHit {
    std::uint32_t branch;
    float share; ///< Of the branch as it is shown.
    Vec3 point;  ///< On its axis.
};

/// The shown branch under the pixel, or close by. Leaves hide nothing, and thick wood wins over twigs that cross it.
std::optional<BranchHit> pickBranch(const PlantAsset& plant, const Projection& view, QPointF pixel);

/// The hit's place as edits name it: on the mature branch, before any cut.
float grownShare(const PlantAsset& plant, const BranchHit& hit);

} // namespace coppice
