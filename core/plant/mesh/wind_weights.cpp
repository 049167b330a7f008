#include "core/plant/mesh/wind_weights.h"

#include "core/base/random.h"

namespace coppice {

std::vector<Limb> limbsOf(const Skeleton& skeleton) {
    std::vector<Limb> limbs;
    limbs.reserve(skeleton.branches.size());
    for (const Branch& branch : skeleton.branches) {
        if (branch.parent == noBranch || ((branch.isFork || branch.clings) && limbs[branch.parent].isTrunk)) {
            limbs.emplace_back();
            continue;
        }
        const Limb parent = limbs[branch.parent];
        // A few centimetres of chance part the limbs of one whorl.
        const float pivot = parent.isTrunk
                                ? skeleton.nodes[branch.firstNode].position.y + 0.065F * Random(branch.place).unit()
                                : parent.pivot;
        const float start = parent.start + parent.length * branch.onParent;
        limbs.push_back({start, branch.clings ? -start : branch.length, pivot, false});
    }
    return limbs;
}

void addWindWeights(Mesh& mesh, std::span<const Limb> limbs) {
    for (Vertex& vertex : mesh.vertices) {
        const Limb limb = limbOf(limbs, vertex.branch);
        vertex.wind.sway = limb.swayAt(vertex.along);
        vertex.wind.pivot = limb.pivot;
    }
}

} // namespace coppice
