#include "core/plant/grow/bark_offsets.h"

#include "core/plant/grow/path_growth.h"
#include "core/plant/spec/material_mix.h"

namespace coppice {
namespace {

/// From the axis to the bark, along `direction`. One that runs along its parent gets no more than two radii.
float wayOut(const Node& parent, const Vec3& direction) {
    return parent.radius / std::max(glm::length(glm::cross(parent.tangent, direction)), 0.5F);
}

/// A short branch lay inside its parent when its cards were turned from the wood. Those that now point back into the
/// parent are raised until their tips clear its bark.
void turnFrom(const Node& parent, float length, Card& card) {
    const Vec3 offset = card.anchor - parent.position;
    const Vec3 away = offset - parent.tangent * glm::dot(offset, parent.tangent);
    const Vec3 outward = unitOr(away, card.direction);
    const float steepest = std::min((parent.radius - glm::length(away)) / length, 0.0F);
    if (glm::dot(card.direction, outward) < steepest) {
        card.direction = outward * steepest + perpendicular(card.direction, outward) * std::sqrt(1 - square(steepest));
        card.facing = perpendicular(card.facing, card.direction);
    }
}

} // namespace

void startAtBark(const PlantSpec& plant, Skeleton& skeleton) {
    if (std::ranges::none_of(plant.parts, [](const Part& part) { return part.attach.startsAtBark; })) {
        return;
    }
    const Skeleton old{skeleton.branches, std::exchange(skeleton.nodes, {}), {}, {}};
    std::vector<float> gains(old.branches.size(), 0); // Against the old length.
    const auto shareOn = [&](std::uint32_t branch, float share) {
        return (gains[branch] + share) / (gains[branch] + 1);
    };
    for (std::size_t index = 0; index < gains.size(); ++index) {
        Branch& branch = skeleton.branches[index];
        const std::span<const Node> nodes = old.nodesOf(branch);
        Node joint = nodes[0];
        float out = 0;
        if (branch.parent != noBranch) {
            branch.onParent = shareOn(branch.parent, branch.onParent);
            joint = sampleAxis(skeleton.nodesOf(skeleton.branches[branch.parent]), branch.onParent);
            const bool moves = plant.parts[branch.part].attach.startsAtBark && !branch.isFork && branch.onParent < 1;
            out = moves ? wayOut(joint, nodes[0].tangent) : 0;
        }
        gains[index] = std::min(out / branch.length, 50.0F);
        const int segments = roundToInt(static_cast<float>(nodes.size() - 1) * std::min(1 + gains[index], 4.0F));
        branch.firstNode = static_cast<std::uint32_t>(skeleton.nodes.size());
        branch.nodeCount = static_cast<std::uint32_t>(segments) + 1;
        for (int i = 0; i <= segments; ++i) {
            const float share =
                static_cast<float>(i) / static_cast<float>(segments) * (1 + gains[index]) - gains[index];
            Node& node = skeleton.nodes.emplace_back(sampleAxis(nodes, share));
            node.position += joint.position - nodes[0].position +
                             nodes[0].tangent * ((gains[index] + std::min(share, 0.0F)) * branch.length);
            node.position.y = std::max(node.position.y, std::min(sampleAxis(nodes, share).position.y, 0.0F));
            node.radius = branch.parent == noBranch ? node.radius : std::min(node.radius, joint.radius);
        }
        branch.length *= 1 + gains[index];
    }
    const std::vector<float> lengths = cardLengthsOf(plant);
    for (Card& card : skeleton.cards) {
        if (card.branch != noBranch) {
            card.onBranch = shareOn(card.branch, card.onBranch);
            const Node axis = sampleAxis(skeleton.nodesOf(skeleton.branches[card.branch]), card.onBranch);
            // On younger wood it would hang in the air.
            const bool moves = plant.parts[card.part].attach.startsAtBark && plant.age == 1;
            const Vec3 across = card.direction - axis.tangent * glm::dot(card.direction, axis.tangent);
            card.anchor = axis.position + across * (moves ? 0.9F * wayOut(axis, card.direction) : 0);
            if (const Branch& own = skeleton.branches[card.branch]; gains[card.branch] > 0) {
                turnFrom(sampleAxis(skeleton.nodesOf(skeleton.branches[own.parent]), own.onParent),
                         card.scale * lengths[card.part], card);
            }
        }
    }
}

} // namespace coppice
