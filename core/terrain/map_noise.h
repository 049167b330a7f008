#pragma once

#include "core/base/random.h"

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

/// Two independent gradient noises with about one bump to a unit, mostly within [-1, 1].
inline Vec2 mapNoise(std::uint64_t key, Vec2 place) {
    // Turned, so that the lattice does not line up with the terrain's edges.
    place = Vec2(0.8F * place.x + 0.6F * place.y, 0.8F * place.y - 0.6F * place.x) + 0.37F;
    const int x = floorToInt(place.x);
    const int z = floorToInt(place.y);
    const Vec2 within = place - Vec2(x, z);
    const auto corner = [&](int right, int down) {
        const Vec2 slope = chanceOfCell(key, x + right, z + down).point - 0.5F;
        const Vec2 offset = within - Vec2(right, down);
        return Vec2(glm::dot(slope, offset), slope.x * offset.y - slope.y * offset.x);
    };
    const Vec2 eased = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    return 4.0F * lerp(lerp(corner(0, 0), corner(1, 0), eased.x), lerp(corner(0, 1), corner(1, 1), eased.x), eased.y);
}

} // namespace coppice
