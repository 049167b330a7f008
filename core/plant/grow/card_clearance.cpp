#include "core/plant/grow/card_clearance.h"

#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

/// Thinner wood, against a card's length, passes among its leaves unnoticed.
constexpr float leastRadiusToAvoid = 0.04F;
constexpr float radiusPerMetre = 0.018F;
constexpr int clearanceCells = 40;

/// A stretch of wood. Its radius is guessed from the length beyond it, since the true one changes with each hand edit.
struct WoodRun {
    Vec3 from;
    Vec3 to;
    float radius;
    const Branch* branch;

    /// From its line to `point`.
    [[nodiscard]] Vec3 offsetOf(const Vec3& point) const {
        const Vec3 along = unitOr(to - from, up);
        return point - from - along * glm::dot(point - from, along);
    }
};

/// For each cell of a grid, the thickest stretch of wood that is near it.
class ThickWood {
public:
    ThickWood(const PlantSpec& plant, const Skeleton& skeleton, float leastRadius) {
        for (const Branch& branch : skeleton.branches) {
            const std::span<const Node> nodes = skeleton.nodesOf(branch);
            const bool counts = plant.parts[branch.part].skin == Skin::Wood && branch.standing != Standing::Guest;
            for (std::size_t i = 1; counts && i < nodes.size(); ++i) {
                const float passed = static_cast<float>(i - 1) / static_cast<float>(nodes.size() - 1);
                const float beyond = branch.wholeLength() * (1 - lerp(branch.forkedAt, branch.endsAt, passed));
                if (const float radius = radiusPerMetre * beyond; radius >= leastRadius) {
                    m_stretches.push_back({nodes[i - 1].position, nodes[i].position, radius, &branch});
                    m_box.add(Bounds{nodes[i].position - radius, nodes[i].position + radius});
                    m_box.add(nodes[i - 1].position);
                }
            }
        }
        if (m_stretches.empty()) {
            return;
        }
        m_cell = std::max({m_box.size().x, m_box.size().y, m_box.size().z}) / (clearanceCells - 1);
        m_cells.resize(std::size_t{clearanceCells} * clearanceCells * clearanceCells);
        for (const WoodRun& stretch : m_stretches) {
            const int steps = 1 + static_cast<int>(2 * glm::distance(stretch.from, stretch.to) / m_cell);
            for (int step = 0; step <= steps; ++step) {
                note(lerp(stretch.from, stretch.to, static_cast<float>(step) / static_cast<float>(steps)), stretch);
            }
        }
    }

    /// Null if none is.
    [[nodiscard]] const WoodRun* near(const Vec3& point) const {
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
    void note(const Vec3& centre, const WoodRun& stretch) {
        const glm::ivec3 low = cellOf(centre - stretch.radius);
        const glm::ivec3 high = cellOf(centre + stretch.radius);
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    const WoodRun*& held = m_cells[indexOf({x, y, z})];
                    held = held == nullptr || held->radius < stretch.radius ? &stretch : held;
                }
            }
        }
    }

    Bounds m_box;
    float m_cell = 1;
    std::vector<WoodRun> m_stretches;
    std::vector<const WoodRun*> m_cells;
};

} // namespace

void turnCardsFromWood(const PlantSpec& plant, Skeleton& skeleton) {
    if (skeleton.cards.empty()) {
        return;
    }
    const std::vector<float> lengths = cardLengthsOf(plant);
    const ThickWood wood(plant, skeleton, leastRadiusToAvoid * longestCardOf(plant));
    for (Card& card : skeleton.cards) {
        const float length = card.scale * lengths[card.part];
        for (const float share : {0.35F, 0.65F, 0.95F}) {
            const Vec3 point = card.anchor + card.direction * (share * length);
            const WoodRun* const stretch = card.isClipped ? nullptr : wood.near(point);
            if (stretch == nullptr || glm::length(stretch->offsetOf(point)) > stretch->radius + 0.1F * length) {
                continue;
            }
            // One that grows from this wood starts inside it.
            const bool isOwn = card.branch != noBranch && stretch->branch == &skeleton.branches[card.branch];
            if (const Vec3 away = stretch->offsetOf(card.anchor);
                glm::length(away) > (isOwn ? 1 : 0.5F) * stretch->radius) {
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
