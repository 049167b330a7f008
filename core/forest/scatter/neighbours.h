#pragma once

#include "core/terrain/map_box.h"

#include <vector>

namespace coppice {

struct Neighbour {
    Vec2 place;
    float footprint = 0;
    float height = 0;
    float crown = 0;
    std::uint16_t number = 0; ///< Of its variation, or of the thing.
    bool isCleared = false;   ///< A road or a clearing has taken it, and only its claim is left.

    bool operator==(const Neighbour&) const = default;
};

/// Plants in squares, to find those near a place.
class Neighbours {
public:
    Neighbours() = default;
    explicit Neighbours(std::span<const Neighbour> plants);

    /// Calls `visit(neighbour, squaredDistance)` for each within `radius`, until it returns true; and says if it did.
    template <class Visit>
    bool anyWithin(Vec2 place, float radius, const Visit& visit) const {
        if (m_plants.empty()) {
            return false;
        }
        const glm::ivec2 first = squareOf(place - radius);
        const glm::ivec2 last = squareOf(place + radius);
        for (int row = first.y * m_squares.x; row <= last.y * m_squares.x; row += m_squares.x) {
            for (std::uint32_t i = m_starts[row + first.x]; i < m_starts[row + last.x + 1]; ++i) {
                const Vec2 offset = m_plants[i].place - place;
                if (const float squared = glm::dot(offset, offset);
                    squared < radius * radius && visit(m_plants[i], squared)) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool hasAnyWithin(Vec2 place, float radius) const {
        return anyWithin(place, radius, [](const Neighbour&, float) { return true; });
    }

    /// Whether the place lies in any plant's footprint.
    [[nodiscard]] bool claims(Vec2 place) const;

    struct Crowding {
        int count = 0;
        glm::ivec2 away{0}; ///< The sum of the directions from each to the place, in `directionSteps`.
    };
    static constexpr float directionSteps = 4096; ///< Whole numbers add up the same in any order.
    /// Of those within `radius`, but for any at the place itself. It may stop once it has counted `enough`.
    [[nodiscard]] Crowding crowdingAt(Vec2 place, float radius, int enough) const;

    [[nodiscard]] float widestCrown() const { return m_widestCrown; }
    bool operator==(const Neighbours& other) const { return m_plants == other.m_plants; }

private:
    [[nodiscard]] glm::ivec2 squareOf(Vec2 place) const {
        return glm::ivec2(glm::clamp((place - m_corner) * m_squaresAMetre, Vec2(0), Vec2(m_squares - 1)));
    }

    Vec2 m_corner{0};
    float m_squaresAMetre = 1;
    glm::ivec2 m_squares{1};
    float m_widest = 0;
    float m_widestCrown = 0;
    std::vector<std::uint32_t> m_starts;
    std::vector<Neighbour> m_plants; // Square by square.
    // The same again, for searches that try several plants at once and never branch on one.
    std::vector<float> m_xs;
    std::vector<float> m_zs;
    std::vector<float> m_squaredFootprints;
};

} // namespace coppice
