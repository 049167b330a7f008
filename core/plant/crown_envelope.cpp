#include "core/plant/crown_envelope.h"

#include "core/base/random.h"

namespace coppice {

CrownEnvelope::CrownEnvelope(const PlantSpec& plant, int seed)
    : m_base(plant.height * plant.crown.base), m_top(plant.height), m_radius(plant.height * plant.crown.width / 2),
      m_lumpSize(plant.crown.lumps * 0.14F) {
    for (std::size_t i = 0; i < m_profile.size(); ++i) {
        m_profile[i] = m_radius * plant.crown.profile(static_cast<float>(i) / profileSteps);
    }
    Random random(subKey(keyOfText("crown"), static_cast<std::uint64_t>(seed)));
    for (Vec3& wave : m_waves) {
        wave = unitOr(random.inCube(), up) * (5 / m_radius);
    }
    m_phases = random.inCube() * pi;
}

float CrownEnvelope::excess(const Vec3& point) const {
    const float lump =
        m_lumpSize * (sine(glm::dot(point, m_waves[0]) + m_phases.x) + sine(glm::dot(point, m_waves[1]) + m_phases.y) +
                      sine(glm::dot(point, m_waves[2]) + m_phases.z));
    const float place = saturate((point.y - m_base) / (m_top - m_base)) * profileSteps;
    const int step = static_cast<int>(place);
    const float radius = lerp(m_profile[step], m_profile[step + 1], place - static_cast<float>(step));
    const float sideways = std::sqrt(square(point.x) + square(point.z)) - radius * (1 + lump);
    return std::max({sideways, point.y - m_top, m_base - point.y});
}

float CrownEnvelope::reach(const Vec3& from, const Vec3& direction) const {
    // Walk back from where the ray leaves the crown's box, so that a start outside the crown does no harm.
    const float level = std::sqrt(square(direction.x) + square(direction.z));
    const float bySide =
        (m_radius * (1 + 3 * m_lumpSize) + std::sqrt(square(from.x) + square(from.z))) / std::max(level, 1e-3F);
    const float byHeight =
        (direction.y > 0 ? m_top - from.y : from.y - m_base) / std::max(std::abs(direction.y), 1e-3F);
    constexpr int steps = 8;
    const float stride = std::max(std::min(bySide, byHeight), 0.0F) / steps;
    float outer = 0;
    for (int step = steps; step >= 0; --step) {
        const float distance = stride * static_cast<float>(step);
        const float inner = excess(from + direction * distance);
        if (inner <= 0) {
            return distance + (outer > 0 ? stride * inner / (inner - outer) : 0);
        }
        outer = inner;
    }
    return 0;
}

Bounds CrownEnvelope::bounds() const {
    const float radius = m_radius * 1.2F;
    return {{-radius, 0, -radius}, {radius, m_top * 1.05F, radius}};
}

} // namespace coppice
