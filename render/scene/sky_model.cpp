#include "render/scene/sky_model.h"

#include "render/camera.h"

#include <glm/exponential.hpp>

// Single Rayleigh and Mie scattering (Nishita et al., 1993), with an even term that stands for the later bounces
// (after Hillaire, 2020). Lengths are kilometres.

namespace coppice {
namespace {

constexpr float earthRadius = 6360;
constexpr float airRadius = 6420;
constexpr Vec3 rayleigh{5.8e-3F, 13.5e-3F, 33.1e-3F};
constexpr Vec3 ozone{1.2e-3F, 3.5e-3F, 0.16e-3F}; // Folded into the air's own profile.
constexpr float mie = 4e-3F;
constexpr Vec3 viewer{0, earthRadius + 0.2F, 0};

/// The densities of air and of haze.
Vec2 densityAt(const Vec3& point) {
    const float height = std::max(glm::length(point) - earthRadius, 0.0F);
    return {std::exp(-height / 8), std::exp(-height / 1.2F)};
}

/// Calls `visit(point, amounts of air and haze)` along a ray to space, in steps that are short near its start.
template <class Visit>
void march(const Vec3& from, const Vec3& direction, int steps, const Visit& visit) {
    const float along = glm::dot(from, direction);
    const float length = -along + std::sqrt(std::max(square(along) - glm::dot(from, from) + square(airRadius), 0.0F));
    const auto distanceAt = [&](float step) { return length * square(step / static_cast<float>(steps)); };
    for (int i = 0; i < steps; ++i) {
        const auto step = static_cast<float>(i);
        const Vec3 point = from + direction * distanceAt(step + 0.5F);
        visit(point, densityAt(point) * (distanceAt(step + 1) - distanceAt(step)));
    }
}

Vec3 transmittance(Vec2 amounts) {
    return glm::exp(-((rayleigh + ozone) * amounts.x + 1.1F * mie * amounts.y));
}

Vec2 amountsToward(const Vec3& from, const Vec3& sun) {
    Vec2 total(0);
    march(from, sun, 6, [&](const Vec3&, Vec2 amounts) { total += amounts; });
    return total;
}

Vec3 skyRadiance(const Vec3& direction, const Vec3& sun) {
    const float alignment = glm::dot(direction, sun);
    constexpr float forwardness = 0.76F;
    const float airPhase = 3 / (16 * pi) * (1 + square(alignment));
    const float hazePhase =
        (1 - square(forwardness)) / (4 * pi * std::pow(1 + square(forwardness) - 2 * forwardness * alignment, 1.5F));
    const Vec3 bounced = Vec3(0.02F, 0.032F, 0.062F) * saturate(0.25F + 1.3F * sun.y);
    Vec3 radiance(0);
    Vec2 passed(0);
    march(viewer, direction, 16, [&](const Vec3& point, Vec2 amounts) {
        const Vec3 air = rayleigh * amounts.x;
        const float haze = mie * amounts.y;
        const Vec3 direct = (air * airPhase + haze * hazePhase) * transmittance(amountsToward(point, sun));
        radiance += transmittance(passed + amounts / 2.0F) * (direct + (air + haze) * bounced);
        passed += amounts;
    });
    return radiance;
}

} // namespace

Daylight computeDaylight(float sunElevation) {
    const Vec3 sun = directionAt(0, sunElevation);
    // The eye adapts to a low sun, and sees a high one as white.
    const Vec3 exposure = Vec3(0.93F, 1, 1.1F) * (6.2F / saturate(0.42F + sun.y));
    // Thin cloud and far haze, which the model lacks, make a real sky brighter and paler.
    constexpr float fill = 1.7F;

    Daylight light{transmittance(amountsToward(viewer, sun)) * exposure / pi, Grid<Vec3>(32, 24), {}};
    const std::array<Vec3, 4> facings{up, -up, Vec3(0, 0, 1), Vec3(0, 0, -1)};
    const Vec2 size(light.sky.width(), light.sky.height());
    for (int y = 0; y < light.sky.height(); ++y) {
        const float row = (static_cast<float>(y) + 0.5F) / size.y;
        const float solidAngle = (2 * row / size.y) * (fullTurn / size.x);
        for (int x = 0; x < light.sky.width(); ++x) {
            const Vec3 direction =
                directionAt(180 * (static_cast<float>(x) + 0.5F) / size.x, std::asin(square(row)) / radians(1));
            const Vec3 clear = skyRadiance(direction, sun) * exposure * fill;
            const Vec3 radiance = light.sky(x, y) = lerp(clear, clear.g * Vec3(0.95F, 1.3F, 1.4F), 0.36F);
            const Vec3 greyed = lerp(radiance, Vec3(radiance.g), 0.3F);
            for (std::size_t i = 0; i < facings.size(); ++i) {
                light.ambient[i] += greyed * (std::max(glm::dot(direction, facings[i]), 0.0F) * solidAngle / pi);
            }
        }
    }
    const Vec3 ground = groundAlbedo * (light.ambient[0] + light.sun * sun.y);
    light.ambient[1] = ground;
    light.ambient[2] += ground / 2.0F;
    light.ambient[3] += ground / 2.0F;
    return light;
}

} // namespace coppice
