#include "core/plant/grow/posing.h"

#include "core/base/rotation.h"
#include "core/plant/grow/crown_envelope.h"
#include "core/plant/spec/material_mix.h"

namespace coppice {
namespace {

/// Heavier than this, a shoot hangs, and is cut off above the ground where a stiffer one turns along it.
constexpr float hangingGravity = 6;

/// One branch as a chain of segments, each turned from the way that it grew.
class Chain {
public:
    void reset(std::span<const Node> grown, const Vec3& base, const Rotation& turn) {
        m_grown = grown;
        m_base = base;
        turns.assign(grown.size() - 1, turn);
    }

    [[nodiscard]] Vec3 base() const { return m_base; }
    [[nodiscard]] Vec3 step(std::size_t segment) const {
        return turns[segment] * (m_grown[segment + 1].position - m_grown[segment].position);
    }
    /// Of the segment's middle, along the branch.
    [[nodiscard]] float shareOf(std::size_t segment) const {
        return (static_cast<float>(segment) + 0.5F) / static_cast<float>(turns.size());
    }
    [[nodiscard]] Vec3 pointAt(float share) const {
        Vec3 point = m_base;
        for (std::size_t i = 0; i < turns.size(); ++i) {
            point += step(i) * saturate(share * static_cast<float>(turns.size()) - static_cast<float>(i));
        }
        return point;
    }

    /// Walks from the base, and turns each segment to `aim(position, direction, length)`. What follows turns with it,
    /// but forgets the share `fading` of that at each segment.
    template <class Aim>
    void steer(float fading, const Aim& aim) {
        Rotation carried = unturned;
        Vec3 position = m_base;
        for (std::size_t i = 0; i < turns.size(); ++i) {
            carried = carried == unturned ? carried : blend(carried, unturned, fading);
            const Vec3 wanted = carried * step(i);
            const Vec3 direction = unitOr(wanted, up);
            if (const Vec3 aimed = aim(position, direction, glm::length(wanted)); aimed != direction) {
                carried = rotationBetween(direction, aimed) * carried;
            }
            turns[i] = carried * turns[i];
            position += step(i);
        }
    }

    /// Curves the stretch behind the point at `at` until that lies toward `target`.
    void bend(float at, float softness, const Vec3& target) {
        const float first = 0.5F / static_cast<float>(turns.size());
        const float to = std::max(at - first, first * 1.01F);
        const float from = std::min(at * (1 - softness) - first, to - first);
        const Vec3 pivot = pointAt(std::max(lerp(from, to, 0.35F), 0.0F));
        for (int round = 0; round < 6; ++round) {
            const Rotation missing = rotationBetween(unitOr(pointAt(at) - pivot, up), unitOr(target - pivot, up));
            for (std::size_t i = 0; i < turns.size(); ++i) {
                turns[i] = blend(unturned, missing, saturate((shareOf(i) - from) / (to - from))) * turns[i];
            }
        }
    }

    std::vector<Rotation> turns;

private:
    std::span<const Node> m_grown;
    Vec3 m_base{0};
};

class Poser {
public:
    Poser(const PlantSpec& plant, const EditIndex& edits, const Solids& obstacles, Skeleton& skeleton)
        : m_plant(plant), m_edits(edits), m_obstacles(obstacles), m_skeleton(skeleton), m_grown(skeleton.nodes),
          m_turns(skeleton.nodes.size(), unturned), m_hasMoved(skeleton.branches.size()),
          m_height(CrownEnvelope(plant, plant.seed).top()) {
        std::ranges::copy_if(plant.shapers, std::back_inserter(m_attractors),
                             [](const Shaper& shaper) { return shaper.isOn && shaper.kind == ShaperKind::Attractor; });
    }

    void run() {
        for (std::uint32_t index = 0; index < m_skeleton.branches.size(); ++index) {
            const BranchEdits* const edits = m_edits.of(m_skeleton.branches[index]);
            thicken(index, edits);
            const std::uint32_t parent = m_skeleton.branches[index].parent;
            if (edits != nullptr || (parent != noBranch && m_hasMoved[parent]) || !m_attractors.empty() ||
                !m_obstacles.isEmpty()) {
                move(index, edits != nullptr ? *edits : BranchEdits());
            }
        }
        for (Card& card : m_skeleton.cards) {
            if (card.branch != noBranch && m_hasMoved[card.branch]) {
                carry(card);
            }
        }
    }

private:
    [[nodiscard]] std::span<const Node> grownNodes(const Branch& branch) const {
        return std::span(m_grown).subspan(branch.firstNode, branch.nodeCount);
    }

    [[nodiscard]] Rotation turnAt(const Branch& branch, float share) const {
        const float place = share * static_cast<float>(branch.nodeCount - 1);
        const std::uint32_t node = std::min(static_cast<std::uint32_t>(place), branch.nodeCount - 2);
        return blend(m_turns[branch.firstNode + node], m_turns[branch.firstNode + node + 1],
                     place - static_cast<float>(node));
    }

    /// Forks share a branch's thickening, and its children have some of it.
    void thicken(std::uint32_t index, const BranchEdits* edits) {
        Branch& branch = m_skeleton.branches[index];
        const float parents = branch.parent == noBranch ? 1 : m_skeleton.branches[branch.parent].thickening;
        branch.thickening = (branch.isFork ? parents : std::sqrt(parents)) * (edits == nullptr ? 1 : edits->girth);
        branch.girth *= branch.thickening;
    }

    /// Stands the chain on its parent as that now lies.
    void root(Branch& branch, const BranchEdits& edits) {
        const std::span<const Node> grown = grownNodes(branch);
        if (branch.parent == noBranch) {
            m_chain.reset(grown, grown[0].position + edits.footShift,
                          edits.turn == 0 ? unturned : rotationAbout(up, edits.turn));
            return;
        }
        const Branch& parent = m_skeleton.branches[branch.parent];
        const float grownAt = branch.onParent;
        branch.onParent =
            edits.slide == 0 ? grownAt : std::clamp(grownAt + edits.slide, 0.02F, parent.isBroken ? 0.85F : 1.0F);
        const Node joint = sampleAxis(m_skeleton.nodesOf(parent), branch.onParent);
        // A drawn branch keeps the aim that it was drawn with.
        const Rotation carried =
            m_hasMoved[branch.parent] && !isDrawn(branch) ? turnAt(parent, branch.onParent) : unturned;
        const Rotation own = edits.turn == 0 ? unturned : rotationAbout(joint.tangent, edits.turn);
        const bool stays = !m_hasMoved[branch.parent] && edits.slide == 0;
        m_chain.reset(grown, stays ? grown[0].position : joint.position, own * carried);
        // What hangs or rises by its nature soon does so again.
        const PathSpec& path = m_plant.parts[branch.part].path;
        const float plumb = std::abs(path.gravity.value) + 0.5F * std::abs(path.rise);
        for (std::size_t i = 0; i < m_chain.turns.size() && carried != unturned; ++i) {
            m_chain.turns[i] = own * blend(carried, yawOf(carried), saturate(plumb * m_chain.shareOf(i)));
        }
    }

    void attract(const Branch& branch) {
        const Part& part = m_plant.parts[branch.part];
        const float yielding = (part.onGround() ? 3.0F : 8.0F) / (1 + std::abs(part.path.gravity.value) / 2);
        m_chain.steer(0, [&](const Vec3& position, const Vec3& direction, float length) {
            Vec3 pull(0);
            for (const Shaper& attractor : m_attractors) {
                const Vec3 toward = attractor.centre() - position;
                const float away = glm::length(toward) / attractor.range;
                // It lets go at its middle, where all would meet in a knot.
                const float grip = smoothStep(1, 0.7F, away) * smoothStep(0.05F, 0.3F, away);
                pull += unitOr(toward, Vec3(0)) *
                        (attractor.strength * grip * yielding * std::min(length / attractor.range, 0.2F));
            }
            return pull == Vec3(0) ? direction : unitOr(direction + pull, direction);
        });
    }

    void avoidObstacles(const Branch& branch) {
        const float step = branch.length / static_cast<float>(m_chain.turns.size());
        const float foresight = std::max(2 * step, 0.2F * branch.length);
        m_chain.steer(
            std::min(0.6F * step / foresight, 1.0F), [&](const Vec3& position, Vec3 direction, float /*length*/) {
                for (const Solid& solid : m_obstacles.all()) {
                    const float room = solid.distance(position) - solid.shaper().gap - 0.02F * branch.length;
                    if (room >= foresight) {
                        continue;
                    }
                    const Vec3 normal = solid.normal(position);
                    const float steepest = std::min(-room / foresight, 0.5F);
                    if (glm::dot(direction, normal) < steepest) { // Met head on, it goes up.
                        direction = perpendicular(direction + up * 0.25F, normal) * std::sqrt(1 - square(steepest)) +
                                    normal * steepest;
                    }
                }
                return direction;
            });
    }

    void move(std::uint32_t index, const BranchEdits& edits) {
        Branch& branch = m_skeleton.branches[index];
        root(branch, edits);
        if (!m_attractors.empty() && !isDrawn(branch)) {
            attract(branch);
        }
        for (const HandEdit* bend : edits.bends) {
            m_chain.bend(bend->at, bend->softness, m_chain.pointAt(bend->at) + bend->offset() * branch.length);
        }
        if (!m_obstacles.isEmpty()) {
            avoidObstacles(branch);
        }
        m_hasMoved[index] = m_chain.base() != m_grown[branch.firstNode].position ||
                            std::ranges::any_of(m_chain.turns, [](const Rotation& turn) { return turn != unturned; });
        if (!m_hasMoved[index]) {
            return;
        }
        if (const PathSpec& path = m_plant.parts[branch.part].path;
            path.gravity.value < hangingGravity || branch.parent == noBranch) {
            const float floor = std::min(path.clearance, 0.01F) * m_height + 1e-3F;
            m_chain.steer(0.5F, [floor](const Vec3& position, const Vec3& direction, float length) {
                return noSteeperThan(direction, std::min(0.6F * (floor - position.y) / std::max(length, 1e-6F), 0.0F));
            });
        }
        store(branch);
    }

    void store(const Branch& branch) {
        const std::span<Node> nodes = std::span(m_skeleton.nodes).subspan(branch.firstNode, branch.nodeCount);
        const std::vector<Rotation>& turns = m_chain.turns;
        Vec3 position = m_chain.base();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const std::size_t behind = i == 0 ? 0 : i - 1;
            const std::size_t ahead = std::min(i, turns.size() - 1);
            const Rotation turn = m_turns[branch.firstNode + i] = blend(turns[behind], turns[ahead], 0.5F);
            nodes[i].position = position;
            nodes[i].tangent = unitOr(m_chain.step(behind) + m_chain.step(ahead), turn * nodes[i].tangent);
            nodes[i].side = perpendicular(turn * nodes[i].side, nodes[i].tangent);
            position += m_chain.step(ahead);
        }
    }

    void carry(Card& card) const {
        const Branch& branch = m_skeleton.branches[card.branch];
        const Rotation whole = turnAt(branch, card.onBranch);
        const Rotation turn =
            blend(whole, yawOf(whole), smoothStep(0, 1.5F, m_plant.parts[card.part].cards.droop.value + 0.4F));
        card.anchor = sampleAxis(m_skeleton.nodesOf(branch), card.onBranch).position;
        card.direction = noSteeperThan(turn * card.direction,
                                       -std::max(card.anchor.y, 0.0F) / (card.scale * m_cardLengths[card.part]));
        card.facing = perpendicular(turn * card.facing, card.direction);
    }

    const PlantSpec& m_plant;
    std::vector<float> m_cardLengths = cardLengthsOf(m_plant);
    const EditIndex& m_edits;
    const Solids& m_obstacles;
    Skeleton& m_skeleton;
    std::vector<Node> m_grown;
    std::vector<Rotation> m_turns; // Of each node.
    std::vector<bool> m_hasMoved;

    float m_height;
    std::vector<Shaper> m_attractors;
    Chain m_chain;
};

} // namespace

void pose(const PlantSpec& plant, const EditIndex& edits, const Solids& obstacles, Skeleton& skeleton) {
    Poser(plant, edits, obstacles, skeleton).run();
}

} // namespace coppice
