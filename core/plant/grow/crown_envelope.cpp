#include "core/plant/grow/crown_envelope.h"

#include "core/base/hot.h"
#include "core/base/random.h"

namespace coppice {

namespace {

/// The crown's width at `height`, both from 0 to 1.
float widthAt(const CrownSpec& crown, float height) {
    const auto peaked = [height](float base, float peak, float top) {
        return Curve{{0, base}, {peak, 1}, {1, top}}(height);
    };
    switch (crown.shape) {
    case CrownShape::Drawn:
        return crown.profile(height);
    case CrownShape::Cylindrical:
        return 1;
    case CrownShape::Conical:
        return 1 - 0.95F * height;
    case CrownShape::InverseConical:
        return 0.2F + 0.8F * height;
    case CrownShape::TaperedCylindrical:
        return 1 - 0.5F * height;
    case CrownShape::Spherical:
        return 0.1F + 0.9F * std::sqrt(saturate(4 * height * (1 - height)));
    case CrownShape::Hemispherical:
        return 0.1F + 0.9F * std::sqrt(saturate(1 - square(height)));
    case CrownShape::Flame:
        return peaked(0.3F, 0.3F, 0.05F);
    case CrownShape::TendFlame:
        return peaked(0.4F, 0.45F, 0.3F);
    case CrownShape::Spreading:
        break;
    }
    return peaked(0.5F, 0.4F, 0.6F);
}

Vec3 sweepOf(const PlantSpec& plant) {
    const auto toward = [](float degrees) { return tilted(up, {0, 0, 1}, pi / 2, radians(degrees)) * Vec3(1, 0, 1); };
    Vec3 sweep = toward(plant.crown.sweepDirection) * plant.crown.sweep;
    for (const Shaper& shaper : plant.shapers) {
        if (shaper.isOn && shaper.kind == ShaperKind::Wind) {
            sweep += toward(shaper.yaw) * shaper.strength;
            sweep /= std::max(glm::length(sweep), 1.0F);
        }
    }
    return sweep;
}

} // namespace

CrownEnvelope::CrownEnvelope(const PlantSpec& plant, int seed)
    : m_sweep(sweepOf(plant)), m_lumpSize(plant.crown.lumps * 0.14F) {
    const Vec3 individual = 1.0F + Random(subKey(keyOfText("individual"), static_cast<std::uint64_t>(seed))).inCube() *
                                       plant.crown.variety * Vec3(0.15F, 0.15F, 0.3F);
    m_top = plant.height * individual.x;
    m_radius = plant.height * plant.crown.width / 2 * individual.y;
    m_base = m_top * std::min(plant.crown.base * individual.z, 0.95F);
    for (std::size_t i = 0; i < m_profile.size(); ++i) {
        m_profile[i] = m_radius * widthAt(plant.crown, saturate(static_cast<float>(i) / profileSteps));
    }
    Random random(subKey(keyOfText("crown"), static_cast<std::uint64_t>(seed)));
    for (Vec3& wave : m_waves) {
        wave = unitOr(random.inCube(), up) * (5 / m_radius);
    }
    m_phases = random.inCube() * pi;
    takeVolumes(plant);
}

void CrownEnvelope::takeVolumes(const PlantSpec& plant) {
    m_volumes = Solids(plant.shapers, ShaperKind::Volume);
    Bounds all;
    for (const Solid& volume : m_volumes.all()) {
        all.add(volume.bounds());
        m_isVolume = m_isVolume || volume.shaper().fills;
    }
    if (m_isVolume) {
        const Vec3 farthest = glm::max(all.high, -all.low);
        m_radius = std::sqrt(square(farthest.x) + square(farthest.z));
        m_top = std::max(all.high.y, 0.02F);
        m_base = std::clamp(all.low.y, 0.0F, 0.95F * m_top);
        m_lumpSize = 0;
    }
}

float CrownEnvelope::excess(const Vec3& point) const {
    return withVolumes(point, m_isVolume ? 0 : byLane(excessOfProfile(point))[0]);
}

float CrownEnvelope::withVolumes(const Vec3& point, float beyondProfile) const {
    if (m_volumes.isEmpty()) {
        return beyondProfile;
    }
    const float beyondVolumes = m_volumes.nearest(point).distance;
    return m_isVolume ? beyondVolumes : std::max(beyondVolumes, beyondProfile);
}

COPPICE_HOT Floats CrownEnvelope::excessOfProfile(const Vec3s& swept) const {
    Vec3s point = swept - Vec3s(m_sweep) * (shear * swept.y);
    // Lower to windward.
    point.y *= 1.0F + 0.3F * saturate(0.5F * glm::length(m_sweep) - dot(point, m_sweep) / m_radius);
    const auto wave = [&](int i) { return onCircle(dot(point, m_waves[i]) + m_phases[i]).y; };
    const Floats lump = m_lumpSize * (wave(0) + wave(1) + wave(2));
    const Floats place = saturate((point.y - m_base) / (m_top - m_base)) * static_cast<float>(profileSteps);
    const std::array steps = byLane(to_int(place));
    const Vec2s widths =
        gather([&](std::size_t lane) { return Vec2(m_profile[steps[lane]], m_profile[steps[lane] + 1]); });
    const Floats radius = lerp(widths.x, widths.y, place - to_float(to_int(place)));
    const Floats sideways = sqrt(point.x * point.x + point.z * point.z) - radius * (1.0F + lump);
    return atLeast(atLeast(sideways, point.y - m_top), m_base - point.y);
}

float CrownEnvelope::reach(const Vec3& from, const Vec3& direction) const {
    // Walk back from where the ray leaves the crown's box, so that a start outside the crown does no harm.
    const float level = std::sqrt(square(direction.x) + square(direction.z));
    const float bySide = (m_radius * (1 + 3 * m_lumpSize) + glm::length(m_sweep) * shear * m_top +
                          std::sqrt(square(from.x) + square(from.z))) /
                         std::max(level, 1e-3F);
    const float byHeight =
        (direction.y > 0 ? m_top - from.y : from.y - m_base) / std::max(std::abs(direction.y), 1e-3F);
    const int steps = m_volumes.isEmpty() ? 8 : 24; // A hedge is thin for its length.
    const float stride = std::max(std::min(bySide, byHeight), 0.0F) / static_cast<float>(steps);
    float outer = 0;
    std::array<float, lanes> beyondProfile{};
    for (int step = steps; step >= 0; --step) {
        const std::size_t lane = static_cast<std::size_t>(steps - step) % lanes;
        if (lane == 0) {
            beyondProfile = byLane(
                excessOfProfile(from + Vec3s(direction) * (stride * (static_cast<float>(step) - laneNumbers()))));
        }
        const float distance = stride * static_cast<float>(step);
        const float inner = withVolumes(from + direction * distance, beyondProfile[lane]);
        if (inner <= 0) {
            return distance + (outer > 0 ? stride * inner / (inner - outer) : 0);
        }
        outer = inner;
    }
    return 0;
}

Bounds CrownEnvelope::bounds() const {
    const float radius = m_radius * 1.2F;
    const Vec3 lean = m_sweep * (shear * m_top);
    return {Vec3(-radius, 0, -radius) + glm::min(lean, 0.0F),
            Vec3(radius, m_top * 1.05F, radius) + glm::max(lean, 0.0F)};
}

} // namespace coppice
