#pragma once

#include "core/base/random.h"

namespace coppice {

/// Three independent value noises in [-1, 1], with about one bump to a unit.
inline Vec3 spaceNoise(std::uint64_t key, const Vec3& point) {
    // Turned, so that the lattice does not line up with an upright trunk.
    const Vec3 place(glm::dot(point, {0.80F, 0.36F, -0.48F}), glm::dot(point, {-0.60F, 0.48F, -0.64F}),
                     glm::dot(point, {0.0F, 0.80F, 0.60F}));
    const glm::ivec3 cell(floorToInt(place.x), floorToInt(place.y), floorToInt(place.z));
    const Vec3 within = place - Vec3(cell);
    const Vec3 eased = within * within * (3.0F - 2.0F * within);
    const auto corner = [&](int x, int y, int z) {
        return Random(key + static_cast<std::uint64_t>(cell.x + x) * 0xD1342543DE82EF95ULL +
                      static_cast<std::uint64_t>(cell.y + y) * 0xC2B2AE3D27D4EB4FULL +
                      static_cast<std::uint64_t>(cell.z + z) * 0x2545F4914F6CDD1DULL)
            .inCube();
    };
    const auto face = [&](int z) {
        return lerp(lerp(corner(0, 0, z), corner(1, 0, z), eased.x), lerp(corner(0, 1, z), corner(1, 1, z), eased.x),
                    eased.y);
    };
    return lerp(face(0), face(1), eased.z);
}

} // namespace coppice
