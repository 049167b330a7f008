#pragma once

#include "core/base/lanes.h"
#include "core/model/mesh.h"

#include <bit>
#include <cstddef>
#include <cstring>

namespace coppice {

/// The members of a `Vertex` that change from one corner to the next, with a vertex in each lane.
struct VertexLanes {
    Vec3s position;
    Vec3s normal;
    Vec3s tangent;
    Vec2s uv;
    Ints color; ///< The tint from the lowest byte up, and then the sky.

    /// Each of `targets` gets its lane, and all its other members from `sharedOf(lane)`.
    template <class SharedOf>
    void store(const std::array<Vertex*, lanes>& targets, const SharedOf& sharedOf) const {
        constexpr std::size_t own = offsetof(Vertex, branch);
        static_assert(own == 3 * sizeof(Four) && std::endian::native == std::endian::little);
        const std::array fours{transposed(position.x, position.y, position.z, normal.x),
                               transposed(normal.y, normal.z, tangent.x, tangent.y),
                               transposed(tangent.z, uv.x, uv.y, std::bit_cast<Floats>(color))};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            auto* const bytes = reinterpret_cast<std::byte*>(targets[lane]);
            for (std::size_t i = 0; i < fours.size(); ++i) {
                std::memcpy(bytes + i * sizeof(Four), &fours[i][lane], sizeof(Four));
            }
            const Vertex& shared = sharedOf(lane);
            std::memcpy(bytes + own, reinterpret_cast<const std::byte*>(&shared) + own, sizeof(Vertex) - own);
        }
    }
};

/// Each share must be in [0, 1].
inline Ints packedColors(const Vec3s& tint, Floats sky) {
    const auto byteAt = [](Floats share, int shift) { return to_int(share * 255.99F) << shift; };
    return byteAt(tint.x, 0) | byteAt(tint.y, 8) | byteAt(tint.z, 16) | byteAt(sky, 24);
}

} // namespace coppice
