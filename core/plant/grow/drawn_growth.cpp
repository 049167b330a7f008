#include "core/plant/grow/drawn_growth.h"

#include "core/plant/grow/path_growth.h"

namespace coppice {
namespace {

constexpr int mostDrawnSegments = 64;

/// `segments + 1` nodes at even distances along a line of `length`.
std::vector<Node> evenNodes(std::span<const Vec3> line, float length, int segments) {
    std::vector<Node> nodes;
    nodes.reserve(static_cast<std::size_t>(segments) + 1);
    std::size_t next = 1;
    float passed = 0;
    for (int i = 0; i <= segments; ++i) {
        const float wanted = length * static_cast<float>(i) / static_cast<float>(segments);
        while (next + 1 < line.size() && passed + glm::distance(line[next - 1], line[next]) < wanted) {
            passed += glm::distance(line[next - 1], line[next]);
            ++next;
        }
        const float share = saturate((wanted - passed) / std::max(glm::distance(line[next - 1], line[next]), 1e-6F));
        nodes.push_back({lerp(line[next - 1], line[next], share), 0, up, Vec3(0)});
    }
    return nodes;
}

float lengthOfLine(std::span<const Vec3> line) {
    float length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += glm::distance(line[i - 1], line[i]);
    }
    return length;
}

/// A drawn stem carries a crown as large as it is long. A drawn limb counts as reaching the crown's edge.
RestPlace restPlaceOf(const CrownEnvelope& crown, const Part& part, const Branch& branch, const Vec3& base,
                      const Vec3& tip) {
    RestPlace rest = branch.rest;
    if (crown.isVolume()) {
        return {};
    }
    if (branch.parent == noBranch) {
        const float usual = part.path.length.value * (part.path.basis == LengthBasis::Metres ? 1 : crown.top());
        rest.scale = std::clamp(branch.length / std::max(usual, 1e-3F), 0.1F, 2.0F);
        rest.shiftAtBase = -base / rest.scale;
        rest.shiftAtTip = (up + crown.sweep() * 0.7F) * std::min(usual, crown.top()) - tip / rest.scale;
        return rest;
    }
    // From the crown's axis, since a limb may be drawn on the bare trunk below it.
    const Vec3 from = crown.contains(rest.of(base)) ? rest.of(base) : crown.axisAt(0.2F);
    const Vec3 heading = unitOr(tip - base, up);
    const Vec3 direction = unitOr({heading.x, std::max(heading.y, 0.1F), heading.z}, up);
    const Vec3 to = from + direction * std::min(branch.length / rest.scale, 0.8F * crown.reach(from, direction));
    return {from - base / rest.scale, to - tip / rest.scale, rest.scale};
}

void addDrawn(const PlantSpec& plant, const DrawnBranch& drawn, Branch branch, const EditIndex& edits,
              Skeleton& skeleton) {
    const Part& part = plant.parts[branch.part];
    const HandEdit& edit = *drawn.edit;
    const BranchEdits& own = *edits.of(branch);
    Vec3 base = Vec3(edit.x, 0, edit.z) * plant.height;
    if (branch.parent != noBranch) {
        const Branch& parent = skeleton.branches[branch.parent];
        base = sampleAxis(skeleton.nodesOf(parent), edit.at).position;
        branch.onParent = edit.at;
        branch.reroll = parent.reroll;
        branch.rest = parent.rest.at(edit.at);
        branch.forkedAt = branch.isFork ? std::min(lerp(parent.forkedAt, parent.endsAt, edit.at), 0.5F) : 0;
    }
    std::vector<Vec3> line{base};
    for (const Vec3& point : edit.stroke) {
        line.push_back(base + point * (plant.height * own.stretch));
        line.back().y = std::max(line.back().y, 0.0F);
    }
    branch.length = lengthOfLine(line);
    if (branch.length < 0.002F) {
        return;
    }
    const int segments = std::clamp(roundToInt(branch.length / part.path.segmentLength),
                                    std::min(static_cast<int>(edit.stroke.size()), 12), mostDrawnSegments);
    std::vector<Node> nodes = evenNodes(line, branch.length, segments);
    branch.reroll ^= own.reroll;
    // A little of the part's crookedness, so that it does not look piped.
    const std::uint64_t key = subKey(branch.place, branch.reroll);
    const float step = branch.length / static_cast<float>(segments);
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const float distance = step * static_cast<float>(i);
        const Vec3 stray = wobble(key, distance / part.path.gnarlSize) *
                           (0.2F * part.path.gnarl * std::min(part.path.gnarlSize, distance));
        nodes[i].position += stray * Vec3(1, stray.y < -nodes[i].position.y ? 0 : 1, 1);
    }
    fitFrames(nodes, radians(part.path.twist));
    branch.girth = std::max(part.path.thickness.at(0.5F, 0), 0.02F);
    branch.rest = restPlaceOf(CrownEnvelope(plant, seedFor(plant, part)), part, branch, base, nodes.back().position);
    branch.firstNode = static_cast<std::uint32_t>(skeleton.nodes.size());
    branch.nodeCount = static_cast<std::uint32_t>(nodes.size());
    skeleton.nodes.insert(skeleton.nodes.end(), nodes.begin(), nodes.end());
    skeleton.branches.push_back(branch);
}

} // namespace

void growDrawn(const PlantSpec& plant, std::uint32_t partIndex, const EditIndex& edits, Skeleton& skeleton) {
    for (const DrawnBranch& drawn : edits.drawn()) {
        if (drawn.key.part != partIndex) {
            continue;
        }
        Branch branch;
        branch.part = partIndex;
        branch.slot = drawn.slot;
        branch.place = drawn.key.place;
        branch.isFork = drawn.isFork;
        branch.standing = Standing::Guest;
        if (drawn.parent) {
            const auto parent = std::ranges::find_if(skeleton.branches, [&](const Branch& each) {
                return keyOf(each) == drawn.parent && each.standing != Standing::Replaced;
            });
            if (parent == skeleton.branches.end()) {
                continue;
            }
            branch.parent = static_cast<std::uint32_t>(parent - skeleton.branches.begin());
        }
        addDrawn(plant, drawn, branch, edits, skeleton);
    }
}

} // namespace coppice
