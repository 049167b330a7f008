#pragma once

#include "core/base/math.h"

#include <array>

namespace coppice {

/// Calls `shade(x, y, weights)` for each pixel of a `size` image whose centre is in the triangle, of either winding.
/// The weights are those of the three corners. A pixel on a shared edge may be visited for both triangles.
template <class Shade>
void rasterise(const std::array<Vec2, 3>& corners, glm::ivec2 size, const Shade& shade) {
    const auto& [a, b, c] = corners;
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (std::abs(area) < 1e-9F) {
        return;
    }
    const Vec2 limit(size);
    constexpr float margin = 0.02F; // More than the slack below can add to a side.
    const glm::ivec2 low = glm::clamp(glm::min(a, glm::min(b, c)) + (0.5F - margin), Vec2(0), limit);
    const glm::ivec2 high = glm::clamp(glm::max(a, glm::max(b, c)) + (0.5F + margin), Vec2(0), limit);
    const Vec2 towardB = Vec2(c.y - a.y, a.x - c.x) / area;
    const Vec2 towardC = Vec2(a.y - b.y, b.x - a.x) / area;
    constexpr float slack = -1e-5F; // Rounding must not open cracks between triangles.
    for (int y = low.y; y < high.y; ++y) {
        bool hasEntered = false;
        for (int x = low.x; x < high.x; ++x) {
            const Vec2 offset = Vec2(x, y) + 0.5F - a;
            const float ofB = glm::dot(offset, towardB);
            const float ofC = glm::dot(offset, towardC);
            if (ofB >= slack && ofC >= slack && 1 - ofB - ofC >= slack) {
                shade(x, y, Vec3(1 - ofB - ofC, ofB, ofC));
                hasEntered = true;
            } else if (hasEntered) {
                break;
            }
        }
    }
}

/// Calls `shade(x, y, uv)` over a quadrilateral whose corners have the uv (0, 0), (1, 0), (1, 1) and (0, 1).
template <class Shade>
void rasteriseQuad(const std::array<Vec2, 4>& corners, glm::ivec2 size, const Shade& shade) {
    rasterise({corners[0], corners[1], corners[2]}, size,
              [&](int x, int y, const Vec3& weights) { shade(x, y, Vec2(weights.y + weights.z, weights.z)); });
    rasterise({corners[0], corners[2], corners[3]}, size,
              [&](int x, int y, const Vec3& weights) { shade(x, y, Vec2(weights.y, weights.y + weights.z)); });
}

} // namespace coppice
