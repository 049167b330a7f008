#pragma once

#include "core/plant/leaf/region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {

struct VeinNode {
    Vec2 position;
    int parent;   ///< An earlier node, or -1 at the stalk.
    float radius; ///< By Murray's law, at a fork its cube is the sum of its children's cubes.
};

/// Grows veins through a blade in leaf space. Ribs run to the tip and the lobes; the rest spread toward the places
/// that no vein serves yet (Runions et al., "Modeling and visualization of leaf venation patterns", 2005).
std::vector<VeinNode> growVeins(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key);

} // namespace coppice
