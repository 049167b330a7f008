#pragma once

#include "core/base/lanes.h"
#include "core/plant/grow/solid.h"
#include "core/plant/spec/plant_spec.h"

#include <array>

namespace coppice {

/// The volume that a crown grows to fill: its profile turned about the vertical, with seeded lumps, or else the volumes
/// that the plant is told to fill. Those that it must keep within cut it down. The plant must outlive it.
class CrownEnvelope {
public:
    CrownEnvelope(const PlantSpec& plant, int seed);

    [[nodiscard]] bool contains(const Vec3& point) const { return excess(point) <= 0; }
    /// How far a shoot can run before it leaves the crown for good. It may start below the crown. 0 if it misses.
    [[nodiscard]] float reach(const Vec3& from, const Vec3& direction) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] float top() const { return m_top; }
    [[nodiscard]] bool isVolume() const { return m_isVolume; }
    /// The way that the wind has swept the plant, times how much.
    [[nodiscard]] const Vec3& sweep() const { return m_sweep; }
    /// The point of the crown's leaning axis that lies `share` of the way from its base to its top.
    [[nodiscard]] Vec3 axisAt(float share) const { return (up + m_sweep * shear) * lerp(m_base, m_top, share); }
    /// The area of the crown's surface, roughly.
    [[nodiscard]] float area() const { return pi * m_radius * (m_radius + m_top - m_base); }

private:
    /// Metres outside the crown, roughly; negative inside.
    [[nodiscard]] float excess(const Vec3& point) const;
    [[nodiscard]] float withVolumes(const Vec3& point, float beyondProfile) const;
    [[nodiscard]] Floats excessOfProfile(const Vec3s& swept) const;
    void takeVolumes(const PlantSpec& plant);

    static constexpr float shear = 0.7F;
    static constexpr int profileSteps = 64;
    std::array<float, profileSteps + 2> m_profile{};
    std::array<Vec3, 3> m_waves{};
    Vec3 m_phases{0};
    Vec3 m_sweep;
    float m_base;
    float m_top;
    float m_radius;
    float m_lumpSize;
    Solids m_volumes;
    bool m_isVolume = false;
};

} // namespace coppice
