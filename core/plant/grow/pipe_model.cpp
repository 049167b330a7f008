#include "core/plant/grow/pipe_model.h"
#include "core/plant/spec/material_mix.h"

namespace coppice {
namespace {

// Wood counts as a little load, so that a bare branch still tapers and a dead tree keeps its trunk.
constexpr float loadPerMetre = 0.25F;
// Square metres of card on a metre of trunk radius squared, for a broadleaf of ordinary build.
constexpr float loadPerRadiusSquared = 16000;

// Radius lost in a metre. Without a limit, the step in load at a fork shows as a shoulder.
constexpr float steepestTaper = 0.1F;

/// Shares a load at `onBranch` between the nodes on either side, so that radii change smoothly as it slides.
void addLoad(Skeleton& skeleton, std::uint32_t index, float onBranch, float load) {
    const Branch& branch = skeleton.branches[index];
    const float place = saturate(onBranch) * static_cast<float>(branch.nodeCount - 1);
    const std::uint32_t below = std::min(static_cast<std::uint32_t>(place), branch.nodeCount - 2);
    const float upper = place - static_cast<float>(below);
    skeleton.nodes[branch.firstNode + below].radius += load * (1 - upper);
    skeleton.nodes[branch.firstNode + below + 1].radius += load * upper;
}

/// Leaves in each node's `radius` the load that passes through it, and returns that of all stems together.
float gatherLoads(const PlantSpec& plant, Skeleton& skeleton) {
    const std::vector<float> lengths = cardLengthsOf(plant);
    for (const Card& card : skeleton.cards) {
        if (card.branch != noBranch) {
            addLoad(skeleton, card.branch, card.onBranch, square(card.scale * lengths[card.part]));
        }
    }
    float total = 0;
    for (std::size_t index = skeleton.branches.size(); index-- > 0;) {
        const Branch& branch = skeleton.branches[index];
        const float perSegment =
            loadPerMetre * std::min(branch.length, 1.0F) * branch.length / static_cast<float>(branch.nodeCount - 1);
        // A broken branch keeps the girth that its lost end gave it.
        const float lost = branch.isBroken ? branch.wholeLength() * (1 - branch.endsAt) : 0;
        float load = 0.5F * square(lost) - perSegment;
        for (std::uint32_t node = branch.firstNode + branch.nodeCount; node-- > branch.firstNode;) {
            load += skeleton.nodes[node].radius + perSegment;
            skeleton.nodes[node].radius = std::max(load, 0.0F);
        }
        if (branch.parent == noBranch) {
            total += load;
        } else {
            addLoad(skeleton, branch.parent, branch.onParent, load);
        }
    }
    return total;
}

/// What the tallest stem needs to hold itself up, however little it carries.
float standingRadius(const Skeleton& skeleton) {
    float tallest = 0;
    for (const Branch& branch : skeleton.branches) {
        tallest = std::max(tallest, branch.parent == noBranch ? branch.length : 0);
    }
    return 0.003F * tallest * std::sqrt(std::sqrt(tallest));
}

void shapeGirth(const PathSpec& path, const Branch& branch, float limit, std::span<Node> nodes) {
    const float base = nodes[0].radius;
    const bool isBlunt = branch.isBroken || path.ending == Ending::Flat;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const float own = static_cast<float>(i) / static_cast<float>(nodes.size() - 1);
        const float place = lerp(branch.forkedAt, branch.endsAt, own);
        float radius = std::max(nodes[i].radius, isBlunt ? base * (1 - 0.6F * (place - branch.forkedAt)) : 0);
        radius *= path.ending == Ending::Pointed && !isBlunt ? lerp(0.08F, 1.0F, saturate(2.5F * (1 - place))) : 1;
        nodes[i].radius = std::min(radius * std::max(path.profile(place), 0.02F), limit);
    }
}

} // namespace

void assignRadii(const PlantSpec& plant, Skeleton& skeleton) {
    const WoodSpec& wood = plant.wood;
    const float total = std::max(gatherLoads(plant, skeleton), 1e-9F);
    // The foot follows the plain area rule. The exponent only shares that thickness out, so it leaves the trunk alone.
    const float footRadius =
        wood.thickness * std::max(std::sqrt(total / loadPerRadiusSquared), standingRadius(skeleton));
    for (const Branch& branch : skeleton.branches) {
        const float limit =
            branch.parent == noBranch
                ? never
                : sampleAxis(skeleton.nodesOf(skeleton.branches[branch.parent]), branch.onParent).radius;
        const float steepestStep = steepestTaper * branch.length / static_cast<float>(branch.nodeCount - 1);
        float least = 0;
        for (Node& node : std::span(skeleton.nodes).subspan(branch.firstNode, branch.nodeCount)) {
            const float piped = footRadius * branch.girth * std::pow(node.radius / total, 1 / wood.pipeExponent);
            node.radius = std::min(std::max({piped, wood.minRadius * branch.girth, least}), limit);
            least = node.radius - steepestStep;
        }
        const PathSpec& path = plant.parts[branch.part].path;
        if (branch.isBroken || path.ending != Ending::Leader || path.profile != Curve()) {
            shapeGirth(path, branch, limit, std::span(skeleton.nodes).subspan(branch.firstNode, branch.nodeCount));
        }
    }
}

} // namespace coppice
