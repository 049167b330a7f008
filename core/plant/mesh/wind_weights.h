#pragma once

#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// What the wind needs to know of a branch.
struct Limb {
    float start = 0;  ///< Metres from the trunk to the branch's base.
    float length = 0; ///< 0 for the trunk and its forks, which only lean. What clings is still at its end.
    float pivot = 0;
    bool isTrunk = true;

    [[nodiscard]] float swayAt(float along) const { return start + length * along; }
};

std::vector<Limb> limbsOf(const Skeleton& skeleton);

inline Limb limbOf(std::span<const Limb> limbs, std::uint32_t branch) {
    return branch == noBranch ? Limb() : limbs[branch];
}

/// Gives each vertex its sway and pivot.
void addWindWeights(Mesh& mesh, std::span<const Limb> limbs);

} // namespace coppice
