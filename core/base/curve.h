#pragma once

#include "core/base/math.h"

#include <initializer_list>
#include <vector>

namespace coppice {

/// A smooth function on [0, 1] through control points, which never overshoots them (Fritsch and Carlson, 1980).
/// It is level outside its first and last points.
class Curve {
public:
    /// The constant 1.
    Curve() = default;
    /// The points need rising x.
    explicit Curve(std::vector<Vec2> points);
    Curve(std::initializer_list<Vec2> points) : Curve(std::vector<Vec2>(points)) {}

    [[nodiscard]] float operator()(float x) const { return m_points.empty() ? 1 : interpolate(x); }
    [[nodiscard]] std::vector<Vec2> points() const;
    [[nodiscard]] float peak() const;
    [[nodiscard]] bool operator==(const Curve& other) const { return m_points == other.m_points; }

private:
    [[nodiscard]] float interpolate(float x) const;

    std::vector<Vec2> m_points; // Empty for the constant 1, which most curves are.
    std::vector<float> m_slopes;
};

/// A quantity that changes along the parent and from one branch to the next.
struct Varying {
    float value = 0;
    float spread = 0; ///< The most that chance adds or takes, as a share of the value.
    Curve curve;      ///< Multiplies the value.

    explicit Varying(float middle) : value(middle) {}
    /// `place` is in [0, 1] and `chance` in [-1, 1].
    [[nodiscard]] float at(float place, float chance) const { return value * curve(place) * (1 + spread * chance); }
    bool operator==(const Varying&) const = default;
};

} // namespace coppice
