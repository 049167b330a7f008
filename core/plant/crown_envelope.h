#pragma once

#include "core/plant/plant_spec.h"

#include <array>

namespace coppice {

/// The volume that a crown grows to fill: its profile turned about the vertical, with seeded lumps.
class CrownEnvelope {
public:
    CrownEnvelope(const PlantSpec& plant, int seed);

    [[nodiscard]] bool contains(const Vec3& point) const { return excess(point) <= 0; }
    /// How far a shoot can run before it leaves the crown for good. It may start below the crown. 0 if it misses.
    [[nodiscard]] float reach(const Vec3& from, const Vec3& direction) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Vec3 centre() const { return {0, lerp(m_base, m_top, 0.35F), 0}; }
    /// The area of the crown's surface, roughly.
    [[nodiscard]] float area() const { return pi * m_radius * (m_radius + m_top - m_base); }

private:
    /// Metres outside the crown, roughly; negative inside.
    [[nodiscard]] float excess(const Vec3& point) const;

    static constexpr int profileSteps = 64;
    std::array<float, profileSteps + 2> m_profile{};
    std::array<Vec3, 3> m_waves{};
    Vec3 m_phases{0};
    float m_base;
    float m_top;
    float m_radius;
    float m_lumpSize;
};

} // namespace coppice
