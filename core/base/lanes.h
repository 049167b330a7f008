#pragma once

#include "core/base/math.h"

#include <xsimd/xsimd.hpp>

#include <array>
#include <functional>
#include <span>
#include <tuple>

// math.h for several values at once, in the processor's vector registers. Each lane gets the very bits that the plain
// function would give, so a plant does not depend on the number of lanes.

namespace coppice {

using Floats = xsimd::batch<float>;
using Ints = xsimd::batch<std::int32_t>;
using Truths = xsimd::batch_bool<float>;
constexpr std::size_t lanes = Floats::size;

struct Vec2s {
    Floats x;
    Floats y;
};

struct Vec3s {
    Floats x;
    Floats y;
    Floats z;

    Vec3s() = default;
    Vec3s(Floats xs, Floats ys, Floats zs) : x(xs), y(ys), z(zs) {}
    Vec3s(const Vec3& same) : x(same.x), y(same.y), z(same.z) {}
};

template <class ValueOf>
auto inEachLane(const ValueOf& valueOf) {
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
        return std::array{valueOf(Lane)...};
    }(std::make_index_sequence<lanes>());
}

/// `valueOf(lane)` gives a float, a Vec2 or a Vec3.
template <class ValueOf>
auto gather(const ValueOf& valueOf) {
    return std::apply(
        []<class Value, class... Others>(const Value& first, const Others&... others) {
            if constexpr (std::is_same_v<Value, Vec3>) {
                return Vec3s(Floats{first.x, others.x...}, Floats{first.y, others.y...}, Floats{first.z, others.z...});
            } else if constexpr (std::is_same_v<Value, Vec2>) {
                return Vec2s{Floats{first.x, others.x...}, Floats{first.y, others.y...}};
            } else {
                return Floats{first, others...};
            }
        },
        inEachLane(valueOf));
}

/// Up to `lanes` items. The last stands in for any that are missing, so that every lane holds sound numbers.
template <class Item>
class LaneItems {
public:
    LaneItems(std::span<const Item> all, std::size_t first) : m_count(std::min(lanes, all.size() - first)) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            m_items[lane] = &all[first + std::min(lane, m_count - 1)];
        }
    }

    [[nodiscard]] std::size_t count() const { return m_count; }
    const Item& operator[](std::size_t lane) const { return *m_items[lane]; }
    /// `part` is a member, or a function of an item.
    template <class Part>
    [[nodiscard]] auto gather(const Part& part) const {
        return coppice::gather([&](std::size_t lane) { return std::invoke(part, *m_items[lane]); });
    }

private:
    std::size_t m_count;
    std::array<const Item*, lanes> m_items;
};

template <class T>
std::array<T, lanes> byLane(xsimd::batch<T> values) {
    std::array<T, lanes> each;
    values.store_unaligned(each.data());
    return each;
}

/// Four numbers that lie side by side in memory. Where a register holds as many, they stay in one.
using Four = std::conditional_t<lanes == 4, Floats, std::array<float, 4>>;

/// Each lane's values of the four.
template <class Row = Four, class Batch>
std::array<Row, lanes> transposed(Batch a, Batch b, Batch c, Batch d) {
    if constexpr (lanes == 4) {
        const std::array zipped{zip_lo(a, c), zip_lo(b, d), zip_hi(a, c), zip_hi(b, d)};
        return {zip_lo(zipped[0], zipped[1]), zip_hi(zipped[0], zipped[1]), zip_lo(zipped[2], zipped[3]),
                zip_hi(zipped[2], zipped[3])};
    } else {
        return inEachLane([&](std::size_t lane) {
            return Row{byLane(a)[lane], byLane(b)[lane], byLane(c)[lane], byLane(d)[lane]};
        });
    }
}

class Vec3ByLane {
public:
    Vec3ByLane() = default;
    explicit Vec3ByLane(const Vec3s& vectors)
        : m_x(byLane(vectors.x)), m_y(byLane(vectors.y)), m_z(byLane(vectors.z)) {}
    Vec3 operator[](std::size_t lane) const { return {m_x[lane], m_y[lane], m_z[lane]}; }

private:
    std::array<float, lanes> m_x;
    std::array<float, lanes> m_y;
    std::array<float, lanes> m_z;
};

/// 0, 1, 2 and so on.
inline Floats laneNumbers() {
    return gather([](std::size_t lane) { return static_cast<float>(lane); });
}

inline Vec3s operator+(const Vec3s& a, const Vec3s& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vec3s operator-(const Vec3s& a, const Vec3s& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vec3s operator*(const Vec3s& a, const Vec3s& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

inline Vec3s operator*(const Vec3s& v, Floats factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}

inline Vec3s operator/(const Vec3s& v, Floats divisor) {
    return {v.x / divisor, v.y / divisor, v.z / divisor};
}

inline Vec3s select(Truths which, const Vec3s& yes, const Vec3s& no) {
    return {select(which, yes.x, no.x), select(which, yes.y, no.y), select(which, yes.z, no.z)};
}

inline Floats atLeast(Floats x, Floats least) {
    return xsimd::max(x, least);
}

inline Floats atMost(Floats x, Floats most) {
    return xsimd::min(x, most);
}

inline Floats saturate(Floats x) {
    return atMost(atLeast(x, 0), 1);
}

inline Floats lerp(Floats from, Floats to, Floats share) {
    return from + (to - from) * share;
}

inline Vec3s lerp(const Vec3s& from, const Vec3s& to, Floats share) {
    return from + (to - from) * share;
}

inline Floats smoothStep(float from, float to, Floats x) {
    const Floats t = saturate((x - from) / (to - from));
    return t * t * (3.0F - 2.0F * t);
}

inline Floats dot(const Vec3s& a, const Vec3s& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vec3s cross(const Vec3s& a, const Vec3s& b) {
    return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

inline Floats length(const Vec3s& v) {
    return sqrt(dot(v, v));
}

inline Vec3s normalize(const Vec3s& v) {
    return v * (1.0F / length(v));
}

inline Vec3s unitOr(const Vec3s& v, const Vec3s& fallback) {
    const Truths hasDirection = dot(v, v) > Floats(1e-12F);
    return all(hasDirection) ? normalize(v) : select(hasDirection, normalize(v), fallback);
}

inline Vec3s perpendicular(const Vec3s& v, const Vec3s& axis) {
    const Vec3s rest = v - axis * dot(v, axis);
    const Truths hasDirection = dot(rest, rest) > Floats(1e-6F);
    return all(hasDirection) ? normalize(rest)
                             : select(hasDirection, normalize(rest), unitOr(Vec3s(axis.z, 0, -axis.x), Vec3(1, 0, 0)));
}

inline Vec2s onCircle(Floats angle) {
    return cosineAndSine<Vec2s>(angle);
}

inline Vec3s turnedAbout(const Vec3s& axis, const Vec3s& side, const Vec2s& turn) {
    return side * turn.x + cross(axis, side) * turn.y;
}

inline Vec3s noSteeperThan(const Vec3s& direction, Floats lowest) {
    const Truths isFlatEnough = direction.y >= lowest;
    if (all(isFlatEnough)) {
        return direction;
    }
    const Vec3s level = unitOr(Vec3s(direction.x, 0, direction.z), Vec3(1, 0, 0));
    return select(isFlatEnough, direction, level * sqrt(atLeast(1.0F - lowest * lowest, 0)) + Vec3s(up) * lowest);
}

} // namespace coppice
