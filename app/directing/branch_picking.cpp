#include "app/directing/branch_picking.h"

#include "core/plant/branch_ids.h"
#include "core/plant/part_tree.h"

namespace coppice {
namespace {

constexpr float reachPixels = 8;

} // namespace

std::optional<BranchHit> pickBranch(const PlantAsset& plant, const Projection& view, QPointF pixel) {
    if (!plant.mesh || !plant.spec.model.file.empty()) {
        return std::nullopt;
    }
    std::vector<bool> isPartShown(plant.spec.parts.size());
    std::transform(plant.spec.parts.begin(), plant.spec.parts.end(), isPartShown.begin(),
                   [&](const Part& part) { return isShown(plant.spec, part); });
    const Skeleton& skeleton = plant.mesh->skeleton;
    std::optional<BranchHit> best;
    float bestScore = never;
    for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
        const Branch& branch = skeleton.branches[index];
        if (branch.length <= 0 || !isPartShown[branch.part] || !takesEdits(branch)) {
            continue;
        }
        const std::span<const Node> nodes = skeleton.nodesOf(branch);
        Vec2 to = toVec2(view.pixelOf(nodes[0].position) - pixel);
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const Vec2 from = std::exchange(to, toVec2(view.pixelOf(nodes[i].position) - pixel));
            const float t = saturate(-glm::dot(from, to - from) / std::max(glm::dot(to - from, to - from), 1e-6F));
            const Vec3 point = lerp(nodes[i - 1].position, nodes[i].position, t);
            const float radius = lerp(nodes[i - 1].radius, nodes[i].radius, t) * view.pixelsPerMetre(point);
            const float away = glm::length(lerp(from, to, t));
            if (away > radius + reachPixels || !view.isInFront(nodes[i - 1].position) ||
                !view.isInFront(nodes[i].position)) {
                continue;
            }
            // In pixels. The last two terms only part near equals: the nearer wood, and the nearer stretch of it.
            const float score = std::max(away - radius, 0.0F) - 2 * std::min(radius, 4.0F) +
                                4 * std::log(view.depthOf(point)) + 0.05F * away;
            if (score < bestScore) {
                bestScore = score;
                best = {index, (static_cast<float>(i - 1) + t) / static_cast<float>(nodes.size() - 1), point};
            }
        }
    }
    return best;
}

float grownShare(const PlantAsset& plant, const BranchHit& hit) {
    const float reached = plant.growth ? plant.growth->branches[hit.branch].reached : 1;
    return hit.share * reached * plant.mesh->skeleton.branches[hit.branch].kept;
}

} // namespace coppice
