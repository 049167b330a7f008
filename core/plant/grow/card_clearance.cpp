#include "core/plant/grow/card_clearance.h"

#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

/// Thinner wood, against a card's length, passes among its leaves unnoticed.
constexpr float leastRadiusToAvoid = 0.04F;
constexpr int clearanceCells = 40;

/// For each cell of a grid, a ball of the thickest wood that is near it.
class ThickWood {
public:
    ThickWood(const PlantSpec& plant, const Skeleton& skeleton, float leastRadius) {
        std::vector<std::pair<const Node*, const Node*>> segments;
        for (const Branch& branch : skeleton.branches) {
            const std::span<const Node> nodes = skeleton.nodesOf(branch);
            const bool hasBark = plant.parts[branch.part].skin == Skin::Wood;
            for (std::size_t i = 1; hasBark && i < nodes.size() && nodes[i - 1].radius >= leastRadius; ++i) {
                segments.emplace_back(&nodes[i - 1], &nodes[i]);
                m_box.add(Bounds{nodes[i].position - nodes[i - 1].radius, nodes[i].position + nodes[i - 1].radius});
                m_box.add(nodes[i - 1].position);
            }
        }
        if (segments.empty()) {
            return;
        }
        m_cell = std::max({m_box.size().x, m_box.size().y, m_box.size().z}) / (clearanceCells - 1);
        m_cells.resize(std::size_t{clearanceCells} * clearanceCells * clearanceCells);
        for (const auto& [from, to] : segments) {
            const int steps = 1 + static_cast<int>(2 * glm::distance(from->position, to->position) / m_cell);
            for (int step = 0; step <= steps; ++step) {
                const float share = static_cast<float>(step) / static_cast<float>(steps);
                note(lerp(from->position, to->position, share), *from);
            }
        }
    }

    /// The node at which a stretch of wood near `point` begins, or null.
    [[nodiscard]] const Node* near(const Vec3& point) const {
        const bool isInside = !m_cells.empty() && point == glm::clamp(point, m_box.low, m_box.high);
        return isInside ? m_cells[indexOf(cellOf(point))] : nullptr;
    }

private:
    [[nodiscard]] glm::ivec3 cellOf(const Vec3& point) const {
        return glm::clamp(glm::ivec3((point - m_box.low) / m_cell), 0, clearanceCells - 1);
    }
    static std::size_t indexOf(const glm::ivec3& cell) {
        return (static_cast<std::size_t>(cell.z) * clearanceCells + cell.y) * clearanceCells + cell.x;
    }
    void note(const Vec3& centre, const Node& node) {
        const glm::ivec3 low = cellOf(centre - node.radius);
        const glm::ivec3 high = cellOf(centre + node.radius);
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    const Node*& held = m_cells[indexOf({x, y, z})];
                    held = held == nullptr || held->radius < node.radius ? &node : held;
                }
            }
        }
    }

    Bounds m_box;
    float m_cell = 1;
    std::vector<const Node*> m_cells;
};

/// From the line of the wood that begins at `node` to `point`.
Vec3 offsetFrom(const Node* node, const Vec3& point) {
    const Vec3 along = unitOr(node[1].position - node->position, node->tangent);
    return point - node->position - along * glm::dot(point - node->position, along);
}

} // namespace

void turnCardsFromWood(const PlantSpec& plant, Skeleton& skeleton) {
    if (skeleton.cards.empty()) {
        return;
    }
    const std::vector<float> lengths = cardLengthsOf(plant);
    const ThickWood wood(plant, skeleton, leastRadiusToAvoid * lengths[skeleton.cards.back().part]);
    for (Card& card : skeleton.cards) {
        const float length = card.scale * lengths[card.part];
        for (const float share : {0.35F, 0.65F, 0.95F}) {
            const Vec3 point = card.anchor + card.direction * (share * length);
            const Node* const node = card.isClipped ? nullptr : wood.near(point);
            if (node == nullptr || glm::length(offsetFrom(node, point)) > node->radius + 0.1F * length) {
                continue;
            }
            // One that starts inside the wood grows from it.
            if (const Vec3 away = offsetFrom(node, card.anchor); glm::length(away) > node->radius) {
                const Vec3 outward = glm::normalize(away);
                const float inward = std::min(glm::dot(card.direction, outward), 0.0F);
                card.direction = unitOr(card.direction + outward * (0.3F - 1.3F * inward), outward);
                card.facing = perpendicular(card.facing, card.direction);
                break;
            }
        }
    }
}

} // namespace coppice
