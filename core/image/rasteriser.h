#pragma once

#include "core/base/math.h"

#include <array>

namespace coppice {

/// The pixels from `low` up to `high`.
struct PixelBox {
    /// Those of a `size` image whose centres may be in the triangle.
    PixelBox(Vec2 a, Vec2 b, Vec2 c, glm::ivec2 size)
        : low(glm::clamp(glm::min(a, glm::min(b, c)) + (0.5F - margin), Vec2(0), Vec2(size))),
          high(glm::clamp(glm::max(a, glm::max(b, c)) + (0.5F + margin), Vec2(0), Vec2(size))) {}

    [[nodiscard]] bool isEmpty() const { return low.x >= high.x || low.y >= high.y; }

    static constexpr float margin = 0.02F; // More than `TriangleWeights::least` can add to a side.

    glm::ivec2 low;
    glm::ivec2 high;
};

/// The weights of a triangle's second and third corners, over its plane.
struct TriangleWeights {
    static constexpr float least = -1e-5F; ///< Inside. Rounding must not open cracks between triangles.
    static constexpr float leastArea = 1e-9F;

    /// Doubled, and positive for one that is clockwise in an image.
    static float areaOf(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

    TriangleWeights(Vec2 a, Vec2 b, Vec2 c, float area)
        : origin(a), towardB(Vec2(c.y - a.y, a.x - c.x) / area), towardC(Vec2(a.y - b.y, b.x - a.x) / area) {}

    /// Of all three, at the pixel's centre.
    [[nodiscard]] Vec3 at(int x, int y) const {
        const Vec2 offset = Vec2(x, y) + 0.5F - origin;
        const float ofB = glm::dot(offset, towardB);
        const float ofC = glm::dot(offset, towardC);
        return {1 - ofB - ofC, ofB, ofC};
    }

    Vec2 origin;
    Vec2 towardB;
    Vec2 towardC;
};

/// Calls `shade(x, y, weights)` for each pixel of a `size` image whose centre is in the triangle, of either winding.
/// The weights are those of the three corners. A pixel on a shared edge may be visited for both triangles.
template <class Shade>
void rasterise(const std::array<Vec2, 3>& corners, glm::ivec2 size, const Shade& shade) {
    const auto& [a, b, c] = corners;
    const float area = TriangleWeights::areaOf(a, b, c);
    if (std::abs(area) < TriangleWeights::leastArea) {
        return;
    }
    const PixelBox box(a, b, c, size);
    const TriangleWeights plane(a, b, c, area);
    constexpr float least = TriangleWeights::least;
    for (int y = box.low.y; y < box.high.y; ++y) {
        bool hasEntered = false;
        for (int x = box.low.x; x < box.high.x; ++x) {
            if (const Vec3 weights = plane.at(x, y); weights.y >= least && weights.z >= least && weights.x >= least) {
                shade(x, y, weights);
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
