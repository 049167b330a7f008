#include "core/plant/mesh/growth.h"

#include "core/plant/grow/youth.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

// Age 0 is a seedling, not a seed.
constexpr float seedlingTime = 0.035F;
constexpr float unfurlingTime = 0.025F;
constexpr float frondsWholeAt = 0.55F;

/// The share of its mature radius that wood has at `along`.
float girthOf(const GrowthClock& clock, const BranchState& branch, float along, float radius) {
    const float passed = branch.birth + branch.duration * along;
    const float since = std::max(clock.time - passed, 0.0F);
    const float slow = std::pow(std::min(since / std::max(1 - passed, 1e-5F), 1.0F), clock.thickeningLag);
    return std::max(slow, std::min(clock.firstGirth * since / std::max(radius, 1e-6F), 1.0F)) *
           saturate(4 * (branch.alive - along));
}

float cardSizeOf(const GrowthClock& clock, float born, float shed) {
    return smoothStep(0, std::min(unfurlingTime, std::max(1 - born, 1e-5F)), clock.time - born) *
           smoothStep(0, witheringTime, shed - clock.time) * clock.cardScale;
}

/// As far behind its stem's tip as at maturity, for its size. A share of the stem's whole length.
float placeOfFrond(const Branch& branch, const BranchState& frond, const BranchState& stem) {
    return std::max(stem.reached - (1 - branch.onParent) * frond.scale, 0.0F);
}

/// These return whether the vertex has left the point that it unfolds from.
bool growWood(const GrowthState& state, Vertex& vertex) {
    const BranchState& branch = state.branches[vertex.branch];
    if (branch.reached < 1 && vertex.along >= branch.reached) {
        vertex.position = vertex.anchor = branch.tip;
        const float missing = (vertex.along - branch.reached) * branch.wholeLength;
        vertex.uv.y += missing * state.barkTilesPerMetre; // The bark behind the tip stays where it is.
        vertex.wind.sway = std::max(vertex.wind.sway - missing, 0.0F);
        vertex.along = 1;
        return false;
    }
    const Vec3 offset = vertex.position - vertex.anchor;
    vertex.position = vertex.anchor + offset * girthOf(state.clock, branch, vertex.along, glm::length(offset));
    vertex.position = branch.carried(vertex.position);
    vertex.anchor = branch.carried(vertex.anchor);
    vertex.along /= branch.reached;
    return true;
}

bool growCard(const GrowthState& state, Vertex& vertex) {
    const BranchState branch = vertex.branch == noBranch ? BranchState{} : state.branches[vertex.branch];
    const float born = branch.birth + ((vertex.traits & ridesTip) != 0 ? 0 : branch.duration * vertex.along);
    const float size = cardSizeOf(state.clock, born, static_cast<float>(vertex.shed) * (2.0F / lasting));
    const Vec3 offset = vertex.position - vertex.anchor;
    vertex.anchor = (vertex.traits & ridesTip) != 0 ? branch.tip : vertex.anchor;
    vertex.anchor = branch.carried(vertex.anchor);
    vertex.position = vertex.anchor + offset * (size * branch.scale);
    vertex.position.y = std::max(vertex.position.y, 0.002F);
    vertex.wind.sway =
        std::max(vertex.wind.sway - std::max(vertex.along - branch.reached, 0.0F) * branch.wholeLength, 0.0F);
    vertex.wind.flutter *= size;
    vertex.along = saturate(vertex.along / std::max(branch.reached, 1e-6F));
    return size > 0;
}

Mesh grown(const GrowthState& state, const Mesh& lifelong, bool (*grow)(const GrowthState&, Vertex&)) {
    Mesh moved = lifelong;
    std::vector<std::uint8_t> isOut(moved.vertices.size());
    std::ranges::transform(moved.vertices, isOut.begin(), [&](Vertex& vertex) { return grow(state, vertex) ? 1 : 0; });
    return trianglesOf(moved, [&](std::span<const std::uint32_t, 3> corners) {
        return (isOut[corners[0]] | isOut[corners[1]] | isOut[corners[2]]) != 0;
    });
}

} // namespace

GrowthState growthStateOf(const PlantSpec& plant, const Skeleton& lifelong) {
    const float time = lerp(seedlingTime, 1.0F, plant.age);
    // A twig card would dwarf a seedling, so cards are small until the plant is a few of them tall.
    const float cardsFit = std::min(2.2F * longestCardOf(plant) / plant.height, 1.0F);
    GrowthState state{
        {time, plant.growth.thickeningLag, 0.008F * plant.height, std::pow(saturate(time / cardsFit), 0.6F)},
        {},
        1 / plant.wood.barkSize};
    state.branches.reserve(lifelong.branches.size());
    for (const Branch& branch : lifelong.branches) {
        const float alive = std::min(1.25F * (branch.shed - time) / witheringTime, 2.0F);
        const float reached = saturate(std::min((time - branch.birth) / std::max(branch.duration, 1e-6F), alive));
        state.branches.push_back({sampleAxis(lifelong.nodesOf(branch), reached).position, reached, branch.birth,
                                  branch.duration, alive, branch.length});
        if (isFrond(plant, plant.parts[branch.part])) {
            BranchState& frond = state.branches.back();
            frond.scale = std::pow(saturate(time / frondsWholeAt), 0.6F);
            const float onStem = placeOfFrond(branch, frond, state.branches[branch.parent]);
            frond.shift = sampleAxis(lifelong.nodesOf(lifelong.branches[branch.parent]), onStem).position -
                          lifelong.nodesOf(branch).front().position * frond.scale;
        }
    }
    return state;
}

Skeleton skeletonAt(const GrowthState& state, const Skeleton& lifelong) {
    Skeleton skeleton{lifelong.branches, lifelong.nodes, {}, lifelong.lostEdits};
    for (std::size_t index = 0; index < skeleton.branches.size(); ++index) {
        Branch& branch = skeleton.branches[index];
        const BranchState& now = state.branches[index];
        for (std::uint32_t i = 0; i < branch.nodeCount; ++i) {
            const float along = now.reached * static_cast<float>(i) / static_cast<float>(branch.nodeCount - 1);
            Node& node = skeleton.nodes[branch.firstNode + i] = sampleAxis(lifelong.nodesOf(branch), along);
            node.radius *= girthOf(state.clock, now, along, node.radius) * now.scale;
            node.position = now.carried(node.position);
        }
        branch.length *= now.reached * now.scale;
        if (now.shift != Vec3(0)) {
            branch.onParent = placeOfFrond(branch, now, state.branches[branch.parent]);
        }
        branch.onParent = branch.parent == noBranch
                              ? 0
                              : saturate(branch.onParent / std::max(state.branches[branch.parent].reached, 1e-6F));
    }
    for (Card card : lifelong.cards) {
        const BranchState branch = card.branch == noBranch ? BranchState{} : state.branches[card.branch];
        card.scale *= cardSizeOf(state.clock, branch.birth + (card.rides ? 0 : branch.duration * card.onBranch),
                                 std::min(card.shed, 2.0F));
        card.scale *= branch.scale;
        card.anchor = branch.carried(card.rides ? branch.tip : card.anchor);
        card.onBranch = saturate(card.onBranch / std::max(branch.reached, 1e-6F));
        if (card.scale > 0) {
            skeleton.cards.push_back(card);
        }
    }
    return skeleton;
}

PlantMesh meshAt(const GrowthState& state, const PlantMesh& lifelong) {
    return {.skeleton = skeletonAt(state, lifelong.skeleton),
            .wood = grown(state, lifelong.wood, growWood),
            .foliage = grown(state, lifelong.foliage, growCard),
            .flowers = grown(state, lifelong.flowers, growCard),
            .fruit = grown(state, lifelong.fruit, growCard),
            .barks = lifelong.barks,
            .solids = lifelong.solids};
}

} // namespace coppice
