#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace coppice {

enum class Segment : std::uint8_t { Line, Quadratic, Cubic };

/// A point of a contour, and the way from it to the next.
struct PathNode {
    Vec2 point{0};
    Segment segment = Segment::Line;
    Vec2 first{0}; ///< The control points. A quadratic's are equal, and a line's are zero.
    Vec2 second{0};

    bool operator==(const PathNode&) const = default;
};

/// A loop of lines and Bézier curves, with y running down as in SVG.
struct Contour {
    std::vector<PathNode> nodes;
    bool isHole = false;
    bool isOpen = false; ///< Only in drawings being imported: a stroke stops at the last node.

    [[nodiscard]] std::size_t after(std::size_t node) const { return (node + 1) % nodes.size(); }
    [[nodiscard]] std::size_t before(std::size_t node) const { return (node + nodes.size() - 1) % nodes.size(); }
    /// `t` runs from 0 at `node` to 1 at the next.
    [[nodiscard]] Vec2 pointAt(std::size_t node, float t) const;
    bool operator==(const Contour&) const = default;
};

/// A polygon whose last point joins its first.
using Ring = std::vector<Vec2>;

/// Strays from the curves by no more than `tolerance`, with up to 64 steps to each.
Ring flatten(const Contour& contour, float tolerance);

/// Positive for a ring that turns from +x toward +y, which on the screen is clockwise.
float signedArea(const Ring& ring);
float signedArea(const Contour& contour);

/// Turns from +x toward +y.
Ring convexHull(std::vector<Vec2> points);

/// The z is 0.
Bounds boundsOf(const std::vector<Contour>& contours);

/// Moves the nodes and their control points. `map` must be affine for the curves to follow exactly.
void transform(Contour& contour, const std::function<Vec2(Vec2)>& map);

/// Runs the other way round from the same first node.
void reverse(Contour& contour);

/// Adds a node at `t` without changing the shape.
void splitSegment(Contour& contour, std::size_t node, float t);

constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The share of the way from `from` to `to` that lies nearest to `point`.
inline float nearestShare(Vec2 point, Vec2 from, Vec2 to) {
    return saturate(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-20F));
}

inline Vec2 unitOr(Vec2 v, Vec2 fallback) {
    const float length = glm::length(v);
    return length > 1e-12F ? v / length : fallback;
}

} // namespace coppice
