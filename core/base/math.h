#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace coppice {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float fullTurn = 2 * pi;
constexpr Vec3 up{0, 1, 0};

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

constexpr float square(float x) {
    return x * x;
}

constexpr float saturate(float x) {
    return std::min(std::max(x, 0.0F), 1.0F);
}

template <class T>
constexpr T lerp(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

/// 0 at `from`, 1 at `to`, level at both. `from` may be the larger.
constexpr float smoothStep(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// Rounds down without the library call that std::floor is on baseline x86-64.
constexpr int floorToInt(float x) {
    const int whole = static_cast<int>(x);
    return whole - (x < static_cast<float>(whole) ? 1 : 0);
}

constexpr int roundToInt(float x) {
    return floorToInt(x + 0.5F);
}

/// The cosine and the sine, within 2e-5 for angles of a few turns. Ours, because the standard library's last bits
/// differ between platforms, and a plant should not.
template <class Pair, class Number>
constexpr Pair cosineAndSine(Number angle) {
    constexpr float rounder = 0x1.8p23F; // Adding it leaves no bits for a fraction.
    const Number turns = angle * (1 / fullTurn);
    const Number x = (turns - ((turns + rounder) - rounder)) * pi;
    const Number x2 = x * x;
    const Number x4 = x2 * x2;
    // Taylor series at half the angle, where they converge fast, and then the double-angle rules.
    const Number s = x * ((1.0F - x2 * (1.0F / 6)) + x4 * ((1.0F / 120 - x2 * (1.0F / 5040)) + x4 * (1.0F / 362880)));
    const Number c =
        (1.0F - x2 * 0.5F) + x4 * ((1.0F / 24 - x2 * (1.0F / 720)) + x4 * (1.0F / 40320 - x2 * (1.0F / 3628800)));
    return {c * c - s * s, 2.0F * s * c};
}

constexpr Vec2 onCircle(float angle) {
    return cosineAndSine<Vec2>(angle);
}

constexpr float sine(float angle) {
    return onCircle(angle).y;
}

constexpr float cosine(float angle) {
    return onCircle(angle).x;
}

/// The unit vector along `v`, or `fallback` where `v` is too short to have a direction.
inline Vec3 unitOr(const Vec3& v, const Vec3& fallback) {
    const float squared = glm::dot(v, v);
    return squared > 1e-12F ? v * (1 / std::sqrt(squared)) : fallback;
}

/// A level unit vector at right angles to the unit vector `axis`.
inline Vec3 levelSide(const Vec3& axis) {
    return unitOr({axis.z, 0, -axis.x}, {1, 0, 0});
}

/// The unit vector nearest to `v` that is at right angles to the unit vector `axis`.
inline Vec3 perpendicular(const Vec3& v, const Vec3& axis) {
    const Vec3 rest = v - axis * glm::dot(v, axis);
    const float squared = glm::dot(rest, rest);
    return squared > 1e-6F ? rest * (1 / std::sqrt(squared)) : levelSide(axis);
}

/// `side`, which is at right angles to `axis`, turned counter-clockwise about it to a point on the unit circle.
inline Vec3 turnedAbout(const Vec3& axis, const Vec3& side, Vec2 turn) {
    return side * turn.x + glm::cross(axis, side) * turn.y;
}

/// Tips `axis` by `angle`, toward `side` turned about it by `azimuth`.
inline Vec3 tilted(const Vec3& axis, const Vec3& side, float angle, float azimuth) {
    const Vec2 tilt = onCircle(angle);
    return axis * tilt.x + turnedAbout(axis, side, onCircle(azimuth)) * tilt.y;
}

/// The unit vector `direction`, raised if need be until its y is at least `lowest`, which is 0 or less.
inline Vec3 noSteeperThan(const Vec3& direction, float lowest) {
    if (direction.y >= lowest) {
        return direction;
    }
    return unitOr({direction.x, 0, direction.z}, {1, 0, 0}) * std::sqrt(std::max(1 - square(lowest), 0.0F)) +
           up * lowest;
}

struct Bounds {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};

    void add(const Vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] Vec3 size() const { return isEmpty() ? Vec3(0) : high - low; }
    [[nodiscard]] Vec3 centre() const { return isEmpty() ? Vec3(0) : (low + high) * 0.5F; }
};

} // namespace coppice
