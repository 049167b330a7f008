#pragma once

#include "core/plant/wood/stout_limb.h"

#include <deque>
#include <memory>

namespace coppice {

/// A place from which rain runs down the bark.
struct Drip {
    Vec3 position;
    float width;
};

/// The stout wood of a plant as one closed surface for each stem. The arguments must outlive it.
struct StoutWood {
    /// Of no more than the `most` thickest branches.
    StoutWood(const PlantSpec& plant, const Skeleton& skeleton, const Mesh& tubes, std::size_t most);

    [[nodiscard]] const StoutLimb* limbOf(std::uint32_t branch) const { return m_limbs[branch]; }

    WeldedMesh mesh;
    std::deque<StoutLimb> limbs;
    std::vector<Drip> drips;

private:
    std::unique_ptr<WoodShade> m_shade;
    std::vector<const StoutLimb*> m_limbs; // By branch. Null for those that stay tubes.
};

} // namespace coppice
