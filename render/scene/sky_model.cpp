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

/// Sets the sky of `light`, and its ambient from that. `radianceToward` takes a direction with the sun's bearing at +Z.
template <class Radiance>
void paintSky(glm::ivec2 size, const Radiance& radianceToward, Daylight& light) {
    light.sky = Grid<Vec3>(size.x, size.y);
    const std::array<Vec3, 4> facings{up, -up, Vec3(0, 0, 1), Vec3(0, 0, -1)};
    for (int y = 0; y < size.y; ++y) {
        const float row = (static_cast<float>(y) + 0.5F) / static_cast<float>(size.y);
        const float solidAngle = 2 * row * fullTurn / static_cast<float>(size.x * size.y);
        for (int x = 0; x < size.x; ++x) {
            const float bearing = 360 * (static_cast<float>(x) + 0.5F) / static_cast<float>(size.x) - 180;
            const Vec3 direction = directionAt(bearing, std::asin(square(row)) / radians(1));
            const Vec3 radiance = light.sky(x, y) = radianceToward(direction);
            const Vec3 greyed = lerp(radiance, Vec3(radiance.g), 0.3F);
            for (std::size_t i = 0; i < facings.size(); ++i) {
                light.ambient[i] += greyed * (std::max(glm::dot(direction, facings[i]), 0.0F) * solidAngle / pi);
            }
        }
    }
    const Vec3 ground = groundAlbedo * (light.ambient[0] + light.sun * sine(radians(light.sunElevation)));
    light.ambient[1] = ground;
    light.ambient[2] += ground / 2.0F;
    light.ambient[3] += ground / 2.0F;
}

/// The upper half of a panorama, with its sun taken out.
struct SunAndSky {
    Vec3 sun{0};
    Vec2 sunPlace{0}; ///< As shares of the panorama's width and height.
    float cap = 0;    ///< What is brighter counts as the sun.
    float level = 0;  ///< The brightness of level white ground.
};

SunAndSky sunAndSkyOf(const Panorama& panorama) {
    const Vec2 size(panorama.width(), panorama.height());
    const auto forEachTexel = [&](const auto& visit) {
        for (int y = 0; y < panorama.height() / 2; ++y) {
            const Vec2 down = onCircle(pi * (static_cast<float>(y) + 0.5F) / size.y);
            for (int x = 0; x < panorama.width(); ++x) {
                visit((Vec2(x, y) + 0.5F) / size, panorama(x, y), down.y * fullTurn / (size.x * size.y), down.x);
            }
        }
    };
    SunAndSky split;
    float brightest = -1;
    forEachTexel([&](Vec2 place, const Vec3& radiance, float weight, float height) {
        split.level += radiance.g * weight * height;
        split.sunPlace = radiance.g > brightest ? place : split.sunPlace;
        brightest = std::max(brightest, radiance.g);
    });
    split.cap = 12 * split.level;
    forEachTexel([&](Vec2 /*place*/, const Vec3& radiance, float weight, float /*height*/) {
        split.sun += glm::max(radiance - split.cap, 0.0F) * weight;
    });
    return split;
}

} // namespace

Daylight computeDaylight(float sunElevation, SkyKind kind) {
    const Vec3 sun = directionAt(0, sunElevation);
    // The eye adapts to a low sun, and sees a high one as white.
    const Vec3 exposure = Vec3(0.93F, 1, 1.1F) * (6.2F / saturate(0.42F + sun.y));
    // Thin cloud and far haze, which the model lacks, make a real sky brighter and paler.
    constexpr float fill = 1.7F;
    const float cloud = std::array{0.0F, 0.45F, 0.97F}[static_cast<std::size_t>(kind)];

    Daylight light{transmittance(amountsToward(viewer, sun)) * exposure / pi, {}, {}, sunElevation};
    const Vec3 veil = lerp(Vec3(0.96F, 1, 1.07F), light.sun / light.sun.g, 0.2F) * (0.4F + 0.75F * std::sqrt(sun.y));
    light.sun *= 1 - cloud;
    paintSky(
        {64, 24},
        [&](const Vec3& direction) {
            const Vec3 clear = skyRadiance(direction, sun) * exposure * fill;
            // Under cloud the zenith is brightest, and thin cloud glows around the sun.
            const float glow =
                0.72F + 0.3F * direction.y + 0.9F * (1 - cloud) * square(square(saturate(glm::dot(direction, sun))));
            return lerp(lerp(clear, clear.g * Vec3(0.95F, 1.3F, 1.4F), 0.36F), veil * glow, cloud);
        },
        light);
    // Beside a real sky's, the model's zenith is dull, and darker than the leaves before it.
    for (int y = 0; y < light.sky.height(); ++y) {
        const float height = square(static_cast<float>(y) / static_cast<float>(light.sky.height() - 1));
        Vec3 mean(0);
        for (int x = 0; x < light.sky.width(); ++x) {
            mean += light.sky(x, y) / static_cast<float>(light.sky.width());
        }
        for (int x = 0; x < light.sky.width(); ++x) {
            // All bearings meet at the zenith, where any difference would show as a pinch.
            light.sky(x, y) = lerp(light.sky(x, y), mean, smoothStep(0.8F, 1, height)) *
                              (1.0F + Vec3(1.55F, 1.55F, 1.35F) * ((1 - cloud) * smoothStep(0.05F, 0.9F, height)));
        }
    }
    return light;
}

Daylight daylightOf(const Panorama& panorama) {
    const SunAndSky split = sunAndSkyOf(panorama);
    const float exposure = 1.15F / std::max(split.level, 1e-9F);
    Daylight light{split.sun * exposure, {}, {}, std::clamp(90 - 180 * split.sunPlace.y, 1.0F, 89.0F)};
    const Vec2 size(panorama.width(), panorama.height());
    paintSky(
        {panorama.width(), std::max(panorama.height() / 2, 24)},
        [&](const Vec3& direction) {
            // The shaders skip the lowest rows, so the horizon is drawn above those. Seen from inside, it runs to the
            // right.
            const float height = saturate((direction.y - 0.05F) / 0.95F);
            const Vec2 place(glm::fract(split.sunPlace.x - std::atan2(direction.x, direction.z) / fullTurn),
                             std::min(std::acos(height) / pi, 0.499F));
            const glm::ivec2 texel(place * size);
            return glm::min(panorama.clamped(texel.x, texel.y), split.cap) * exposure;
        },
        light);
    return light;
}

} // namespace coppice
