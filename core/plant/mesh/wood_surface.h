#pragma once

#include "core/base/lanes.h"
#include "core/plant/grow/skeleton.h"

#include <array>

namespace coppice {

constexpr int mostSides = 48;
constexpr float sidesPerRootMetre = 21;

/// How many sides wood of this radius gets.
inline int sidesFor(const WoodSpec& wood, float radius) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a call for each branch.
    return std::clamp(static_cast<int>(wood.detail * sidesPerRootMetre * std::sqrt(radius) + 0.5F), 3, mostSides);
}

/// The cosines and sines of `sides + 1` even steps around a circle; the last repeats the first.
std::span<const Vec2> circleSteps(int sides);

/// The true surface of one branch, which its own rings and its children's collars both lie on.
class WoodSurface {
public:
    struct Point {
        Vec3 position;
        Vec3 normal;
    };

    struct RingPoints {
        Vec3s position;
        Vec3s normal;
        Vec3s tangent;
    };
    using Ring = std::array<RingPoints, mostSides / lanes + 1>;

    struct Nearest {
        float depth; ///< Metres below the bark; negative outside.
        float along;
        Vec3 normal;
        float radius;
    };

    WoodSurface(const WoodSpec& wood, const Skeleton& skeleton, std::uint32_t branch);

    /// The axis at `distance` metres from the base. A stem's axis runs on below the ground, and is upright there.
    [[nodiscard]] Node axisAt(float distance) const;
    /// Sets a lane of `ring` for each of `circleSteps(sides)`, from the axis's side vector on.
    void traceRing(const Node& axis, float distance, int sides, Ring& ring) const;
    /// The bark's distance from the axis, against that of a plain tube. `outward` is at right angles to the axis.
    [[nodiscard]] float reliefAt(const Node& axis, float distance, const Vec3& outward) const;
    [[nodiscard]] Point pointAt(const Node& axis, float distance, const Vec3& outward) const;
    [[nodiscard]] float meanRadiusAt(float distance) const;
    /// Where `point` lies against the bark, searching within `range` metres of `along`.
    [[nodiscard]] Nearest nearest(const Vec3& point, float along, float range) const;
    /// Whether `nearest` would find each point deeper than `share` of the radius.
    [[nodiscard]] Truths areSunk(const Vec3s& points, float along, Floats range, float share) const;

    [[nodiscard]] int sidesAt(float distance, float radius) const;
    /// How far up the roots reach; 0 for a branch that has none.
    [[nodiscard]] const WoodSpec& wood() const { return m_wood; }
    [[nodiscard]] float flareHeight() const { return m_flareHeight; }
    /// How far a stem runs on into what it stands on.
    [[nodiscard]] float footDepth() const {
        const float radius = m_nodes[0].radius;
        if (m_branch.isSprout) {
            return 1.5F * radius;
        }
        return clingsFromTheGround() ? radius : 0.12F * (m_flareHeight > 0 ? m_flareHeight : radius);
    }

private:
    [[nodiscard]] bool clingsFromTheGround() const { return m_branch.clings && m_branch.parent == noBranch; }

    /// What the relief is like at one distance along the branch.
    struct Slice {
        float distance;
        Vec3 first;
        Vec3 second;
        float lumpiness;
        float fluting;
        Vec2 winding; ///< Undoes the spiral.
    };

    [[nodiscard]] Slice sliceAt(float distance, float radius) const;
    /// The radius in each direction, against that of a plain tube.
    [[nodiscard]] Floats relief(const Slice& slice, const Vec2s& around) const;
    [[nodiscard]] bool isPlain(float distance, float radius) const;

    [[nodiscard]] RingPoints trace(const Node& axis, const Slice& here, const Slice& ahead, const Vec2s& around) const;

    struct Root {
        Vec2 direction;
        float size;
    };

    const WoodSpec& m_wood;
    const Branch& m_branch;
    std::span<const Node> m_nodes;
    float m_flareHeight = 0;
    float m_flutes = 0;
    float m_lumpyRadius; // Thinner wood has too few sides to show lumps.
    std::array<Root, 9> m_roots{};
};

} // namespace coppice
