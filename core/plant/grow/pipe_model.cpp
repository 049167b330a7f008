#include "core/plant/grow/pipe_model.h"
#include "core/plant/mesh/wood_surface.h"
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
            // The cards of one place are several views of the same leaves.
            const CardSpec& spec = plant.parts[card.part].cards;
            addLoad(skeleton, card.branch, card.onBranch,
                    square(card.scale * lengths[card.part]) * (spec.load / static_cast<float>(cardsIn(spec.style))));
        }
    }
    float total = 0;
    for (std::size_t index = skeleton.branches.size(); index-- > 0;) {
        const Branch& branch = skeleton.branches[index];
        const float perSegment =
            loadPerMetre * std::min(branch.length, 1.0F) * branch.length / static_cast<float>(branch.nodeCount - 1);
        // A broken branch keeps the girth that its lost end gave it.
        const float lost = branch.isBroken || branch.isDead ? branch.wholeLength() * (1 - branch.endsAt) : 0;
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
        radius *= branch.isDead ? lerp(0.25F, 1.0F, saturate(1.6F * (1 - own))) : 1;
        nodes[i].radius = std::min(radius * std::max(path.profile(place), 0.02F), limit);
    }
}

/// Turns the loads in a branch's nodes into radii, where the whole load has `footRadius`.
void shapeBranch(const PlantSpec& plant, const Branch& branch, float footRadius, float total, float limit,
                 std::span<Node> nodes) {
    const WoodSpec& wood = plant.wood;
    const float steepestStep = steepestTaper * branch.length / static_cast<float>(branch.nodeCount - 1);
    float least = 0;
    for (Node& node : nodes) {
        const float piped = footRadius * branch.girth * std::pow(node.radius / total, 1 / wood.pipeExponent);
        node.radius = std::min(std::max({piped, wood.minRadius * branch.girth, least}), limit);
        least = node.radius - steepestStep;
    }
    const PathSpec& path = plant.parts[branch.part].path;
    if (branch.isBroken || branch.isDead || path.ending != Ending::Leader || path.profile != Curve()) {
        shapeGirth(path, branch, limit, nodes);
    }
}

std::span<Node> ownNodes(Skeleton& skeleton, const Branch& branch) {
    return std::span(skeleton.nodes).subspan(branch.firstNode, branch.nodeCount);
}

/// The foot's radius that gives `wood.diameter`. Taper and flare depend on it, so it takes a few rounds.
float fittedFoot(const PlantSpec& plant, const Skeleton& loaded, float footRadius, float total) {
    Skeleton stems;
    for (Branch branch : loaded.branches) {
        if (branch.parent == noBranch) {
            const std::span<const Node> nodes = loaded.nodesOf(branch);
            branch.firstNode = static_cast<std::uint32_t>(stems.nodes.size());
            branch.girth /= branch.thickening;
            stems.nodes.insert(stems.nodes.end(), nodes.begin(), nodes.end());
            stems.branches.push_back(branch);
        }
    }
    for (int round = 0; round < 8 && !stems.branches.empty(); ++round) {
        Skeleton shaped = stems;
        for (const Branch& branch : shaped.branches) {
            shapeBranch(plant, branch, footRadius, total, never, ownNodes(shaped, branch));
        }
        footRadius *= std::clamp(plant.wood.diameter / std::max(stemDiameter(plant, shaped), 1e-6F), 0.01F, 100.0F);
    }
    return footRadius;
}

} // namespace

float stemDiameter(const PlantSpec& plant, const Skeleton& skeleton) {
    const float level = plant.height < 5 ? plant.height / 4 : 1.3F;
    float diameter = 0;
    for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
        if (const Branch& stem = skeleton.branches[index]; stem.parent == noBranch) {
            const std::span<const Node> nodes = skeleton.nodesOf(stem);
            const auto above = std::find_if(nodes.begin() + 1, nodes.end() - 1,
                                            [&](const Node& node) { return node.position.y >= level; });
            const float low = std::prev(above)->position.y;
            const float place = static_cast<float>(above - nodes.begin() - 1) +
                                saturate((level - low) / (above->position.y - low + 1e-9F));
            const WoodSurface surface(plant.wood, skeleton, index);
            diameter = std::max(diameter,
                                2 * surface.meanRadiusAt(stem.length * place / static_cast<float>(nodes.size() - 1)));
        }
    }
    return diameter;
}

void assignRadii(const PlantSpec& plant, Skeleton& skeleton) {
    const WoodSpec& wood = plant.wood;
    const float total = std::max(gatherLoads(plant, skeleton), 1e-9F);
    // The foot follows the plain area rule. The exponent only shares that thickness out, so it leaves the trunk alone.
    const float byLoad = std::max(std::sqrt(total / loadPerRadiusSquared), standingRadius(skeleton));
    const float footRadius = wood.diameter > 0 ? fittedFoot(plant, skeleton, byLoad, total) : wood.thickness * byLoad;
    std::vector<float> scales(skeleton.branches.size(), 1);
    for (std::size_t index = 0; index < scales.size(); ++index) {
        const Branch& branch = skeleton.branches[index];
        const float limit =
            branch.parent == noBranch
                ? never
                : sampleAxis(skeleton.nodesOf(skeleton.branches[branch.parent]), branch.onParent).radius;
        const std::span<Node> nodes = ownNodes(skeleton, branch);
        const float fixed = branch.parent == noBranch && wood.diameter > 0 ? 0 : plant.parts[branch.part].path.radius;
        shapeBranch(plant, branch, footRadius, total, fixed > 0 ? never : limit, nodes);
        if (fixed > 0) {
            scales[index] = branch.isFork ? scales[branch.parent] : fixed * branch.thickening / nodes[0].radius;
            std::ranges::for_each(nodes,
                                  [&](Node& node) { node.radius = std::min(node.radius * scales[index], limit); });
        }
    }
}

} // namespace coppice
