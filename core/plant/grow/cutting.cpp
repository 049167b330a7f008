#include "core/plant/grow/cutting.h"

namespace coppice {
namespace {

constexpr int mostSplits = 8;

float segmentsOf(const Branch& branch, int splits) {
    return static_cast<float>((static_cast<int>(branch.nodeCount) - 1) * splits);
}

/// Appends the nodes that are left of the branch, and describes what is left.
void shorten(std::span<const Node> old, float kept, Branch& branch, std::vector<Node>& nodes) {
    int splits = 1;
    const auto left = [&] { return kept * segmentsOf(branch, splits); };
    while (splits < mostSplits && (left() < 0.5F || std::abs(left() - std::round(left())) > 1e-3F)) {
        ++splits;
    }
    const int segments = std::max(roundToInt(left()), 1);
    const float thickest = std::ranges::max(old, {}, &Node::radius).radius;
    for (int i = 0; i <= segments; ++i) {
        Node& node = nodes.emplace_back(sampleAxis(old, kept * static_cast<float>(i) / static_cast<float>(segments)));
        node.radius = std::min(node.radius * 1.0001F, thickest); // Rounding must not leave a child the thicker.
    }
    branch.nodeCount = static_cast<std::uint32_t>(segments) + 1;
    branch.length *= kept;
    branch.duration *= kept;
    branch.kept *= kept;
    branch.isBroken = branch.isBroken && branch.isSawn; // Snapped by hand.
}

} // namespace

void followCuts(const Skeleton& skeleton, std::span<float> kept) {
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const Branch& branch = skeleton.branches[i];
        if (branch.parent != noBranch && (kept[branch.parent] <= 0 || branch.onParent > kept[branch.parent])) {
            kept[i] = carriedOff;
        }
    }
}

float cutNear(const Branch& branch, float wanted) {
    float share = wanted;
    for (int splits = 1; splits <= mostSplits; ++splits) {
        const float segments = segmentsOf(branch, splits);
        share = std::max(std::round(wanted * segments), 1.0F) / segments;
        if (std::abs(share - wanted) < 0.012F) {
            break;
        }
    }
    return share;
}

float cutBefore(const Branch& branch, float wanted) {
    const float atNode = wanted * segmentsOf(branch, 1);
    const float segments = segmentsOf(branch, atNode < 1 ? 4 : (atNode < 3 ? 2 : 1));
    return std::floor(wanted * segments) / segments;
}

void cutBack(Skeleton& skeleton, std::span<const float> kept) {
    if (std::ranges::all_of(kept, [](float share) { return share == 1; })) {
        return;
    }
    std::vector<std::uint32_t> numbers(kept.size(), noBranch);
    std::vector<Branch> branches;
    std::vector<Node> nodes;
    branches.reserve(kept.size());
    nodes.reserve(skeleton.nodes.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (kept[i] <= 0) {
            continue;
        }
        numbers[i] = static_cast<std::uint32_t>(branches.size());
        Branch& branch = branches.emplace_back(skeleton.branches[i]);
        const std::span<const Node> old = skeleton.nodesOf(branch);
        branch.firstNode = static_cast<std::uint32_t>(nodes.size());
        if (kept[i] < 1) {
            shorten(old, kept[i], branch, nodes);
        } else {
            nodes.insert(nodes.end(), old.begin(), old.end());
        }
        if (branch.parent != noBranch) {
            branch.onParent /= kept[branch.parent];
            branch.parent = numbers[branch.parent];
        }
    }
    std::erase_if(skeleton.cards, [&](const Card& card) {
        return card.branch != noBranch && (kept[card.branch] <= 0 || card.onBranch > kept[card.branch]);
    });
    for (Card& card : skeleton.cards) {
        if (card.branch != noBranch) {
            card.onBranch /= kept[card.branch];
            card.branch = numbers[card.branch];
        }
    }
    skeleton.branches = std::move(branches);
    skeleton.nodes = std::move(nodes);
}

} // namespace coppice
