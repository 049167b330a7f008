#pragma once

#include "core/base/random.h"
#include "core/plant/grow/skeleton.h"

#include <bit>

namespace coppice {

/// How far a card sinks behind its plane at (x, y), as the factors of |x|, of y² and of xy.
inline Vec3 warpOf(const CardSpec& spec, const Card& card, float cardLength) {
    const Vec3 own = Random(subKey(std::bit_cast<std::uint32_t>(card.random), 1)).inCube();
    // Each gets some twist: only that turns the triangles of its fan different ways.
    const float twist = std::copysign(0.9F, own.z) + 0.7F * own.z;
    return {spec.fold + 0.6F * spec.crumple * own.x, (0.5F * spec.curl + 0.25F * spec.crumple * own.y) / cardLength,
            spec.crumple * twist / cardLength};
}

} // namespace coppice
