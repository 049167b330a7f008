#pragma once

#include "core/base/random.h"
#include <array>

namespace coppice {

/// A point of the unit square that belongs to one cell of a lattice, and 32 more bits of its own.
struct CellChance {
    Vec2 point;
    std::uint32_t bits;
};

inline CellChance chanceOfCell(std::uint64_t key, int x, int z) {
    const std::uint64_t bits = scramble(key + static_cast<std::uint64_t>(x) * goldenGamma +
                                        static_cast<std::uint64_t>(z) * 0xC2B2AE3D27D4EB4FULL);
    return {Vec2(static_cast<int>(bits & 0xFFFFU), static_cast<int>((bits >> 16U) & 0xFFFFU)) * 0x1p-16F,
            static_cast<std::uint32_t>(bits >> 32U)};
}

/// Two independent gradient noises with about one bump to a unit, mostly within [-1, 1]. It keeps the lattice's last
/// cell, so a run of places close together is quick.
class MapNoise {
public:
    explicit MapNoise(std::uint64_t key) : m_key(key) {}

    Vec2 at(Vec2 place) {
        // Turned, so that the lattice does not line up with the terrain's edges.
        place = Vec2(0.8F * place.x + 0.6F * place.y, 0.8F * place.y - 0.6F * place.x) + 0.37F;
        if (const glm::ivec2 cell(floorToInt(place.x), floorToInt(place.y)); cell != m_cell) {
            enter(cell);
        }
        const Vec2 within = place - Vec2(m_cell);
        const auto corner = [&](int right, int down) {
            const Vec2 slope = m_slopes[2 * down + right];
            const Vec2 offset = within - Vec2(right, down);
            return Vec2(glm::dot(slope, offset), slope.x * offset.y - slope.y * offset.x);
        };
        const Vec2 eased = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
        return 4.0F *
               lerp(lerp(corner(0, 0), corner(1, 0), eased.x), lerp(corner(0, 1), corner(1, 1), eased.x), eased.y);
    }

private:
    void enter(glm::ivec2 cell) {
        m_cell = cell;
        for (int i = 0; i < 4; ++i) {
            m_slopes[i] = chanceOfCell(m_key, cell.x + i % 2, cell.y + i / 2).point - 0.5F;
        }
    }

    std::uint64_t m_key;
    glm::ivec2 m_cell{std::numeric_limits<int>::max()};
    std::array<Vec2, 4> m_slopes{};
};

inline Vec2 mapNoise(std::uint64_t key, Vec2 place) {
    return MapNoise(key).at(place);
}

} // namespace coppice
