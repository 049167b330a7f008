#include "core/build/end_grain.h"

#include "core/base/parallel.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

constexpr int grainSide = 256;
constexpr float rings = 17;
constexpr Vec3 sapwood(0.56F, 0.42F, 0.255F);
constexpr Vec3 heartwood(0.4F, 0.26F, 0.135F);

/// How deep in a drying crack a place is, from 0 to 1. They run out from the pith.
float checkAt(Vec2 place) {
    float deepest = 0;
    Random random(5);
    for (int i = 0; i < 4; ++i) {
        const Vec2 way = onCircle(1.3F * static_cast<float>(i) + random.unit());
        const float length = random.between(0.25F, 0.75F);
        const float along = glm::dot(place, way);
        const float aside = place.x * way.y - place.y * way.x + 0.035F * along * wobble(i, 9 * along).x;
        const float width = 0.02F * smoothStep(0, 0.1F, along) * saturate(1 - along / length);
        deepest = std::max(
            deepest, width > 0 ? smoothStep(width + 0.004F, 0.3F * width, std::abs(aside)) * saturate(width * 200) : 0);
    }
    return deepest;
}

struct WeatheredTexel {
    Vec3 color;
    float height; ///< In radii.
};

WeatheredTexel weatheredAt(Vec2 place, const Vec3& woodColor) {
    const float rim = glm::length(place);
    const float grit = mapNoise(4, 90.0F * place).x + 0.6F * mapNoise(9, 37.0F * place).x;
    const float middling = mapNoise(5, 11.0F * place).x + 0.4F * grit;
    const float patches = mapNoise(7, 2.6F * place).x + 0.35F * middling;
    const float radius = rim + 0.07F * mapNoise(1, 1.9F * place).x * smoothStep(0, 0.4F, rim) + 0.004F * middling;
    // The soft wood of each spring has worn away.
    const float year = glm::fract(2 * rings * radius * (0.7F + 0.3F * radius) + 0.9F * wobble(2, 9 * radius).x);
    const float lateWood = smoothStep(0.3F, 0.8F, year) * smoothStep(1, 0.85F, year);
    // Noise that barely changes with the radius is nought along rays.
    const auto raysAt = [&](std::uint64_t key, float count, float width) {
        const float across = mapNoise(key, place * ((count + 0.25F * rim) / (rim + 0.02F)) + 0.03F * middling).x;
        return smoothStep(width, 0.3F * width, std::abs(across) * rim / count);
    };
    const float split = std::max({raysAt(10, 1.7F, 0.014F) * smoothStep(-0.7F, -0.2F, patches),
                                  0.7F * raysAt(11, 7, 0.004F) * smoothStep(-0.1F, 0.4F, mapNoise(12, 4.0F * place).x),
                                  smoothStep(0.014F, 0.004F, std::abs(radius - 0.58F)) * smoothStep(0, 0.3F, patches)});
    const float rot = smoothStep(0.34F, 0.2F, radius + 0.16F * patches);
    const float bark = smoothStep(0.89F, 0.93F, rim + 0.03F * middling);
    const float moss = smoothStep(0.62F, 0.9F, mapNoise(13, 2.2F * place).x + 0.3F * middling + 0.65F * square(rim));
    Vec3 color = woodColor * (Vec3(1) + Vec3(0.12F, 0, -0.16F) * patches) *
                 (0.85F + 0.3F * patches + 0.28F * lateWood + 0.25F * grit);
    color = lerp(color, Vec3(0.05F, 0.03F, 0.017F) * (1 + 0.8F * middling), std::max(rot, bark));
    color = lerp(color * (1 - 0.88F * split), Vec3(0.055F, 0.075F, 0.018F) * (1 + 0.6F * grit), 0.9F * moss);
    return {glm::max(color, 0.0F), 0.0025F * lateWood + 0.002F * grit - 0.012F * split + 0.012F * patches +
                                       rot * (0.012F * middling - 0.05F) + moss * (0.008F + 0.003F * grit)};
}

} // namespace

SurfaceMaps paintWeatheredEndGrain(const Vec3& woodColor) {
    constexpr int side = 2 * grainSide;
    SurfaceMaps maps{Image(side, side), Image(side, side), {}};
    Grid<float> heights(side, side);
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const WeatheredTexel texel = weatheredAt(((Vec2(x, y) + 0.5F) / float{side} - 0.5F) / 0.49F, woodColor);
            maps.color(x, y) = colorPixel(texel.color);
            heights(x, y) = texel.height;
        }
    });
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            maps.normal(x, y) = normalPixel({heights.clamped(x - 1, y) - heights.clamped(x + 1, y),
                                             heights.clamped(x, y + 1) - heights.clamped(x, y - 1), 4.0F / side},
                                            0.95F);
        }
    });
    return maps;
}

SurfaceMaps paintEndGrain(const Vec3& barkColor) {
    SurfaceMaps maps{Image(grainSide, grainSide), Image(grainSide, grainSide), {}};
    for (int y = 0; y < grainSide; ++y) {
        for (int x = 0; x < grainSide; ++x) {
            const Vec2 place = ((Vec2(x, y) + 0.5F) / float{grainSide} - 0.5F) / 0.49F;
            const float rim = glm::length(place);
            const float radius =
                rim + 0.06F * mapNoise(1, 1.6F * place).x * smoothStep(0, 0.4F, rim) * smoothStep(1, 0.7F, rim);
            // Years differ, and each ends in a band of dense, dark wood.
            const float year = glm::fract(rings * radius * (0.7F + 0.3F * radius) + 0.5F * wobble(2, 9 * radius).x);
            const float lateWood = smoothStep(0.45F, 0.85F, year) * smoothStep(1, 0.88F, year);
            const float sawMarks =
                mapNoise(3, Vec2(0.8F * place.y - 0.6F * place.x, 0.6F * place.y + 0.8F * place.x) * Vec2(2, 34)).x;
            const float check = checkAt(place);
            Vec3 color = lerp(heartwood, sapwood, smoothStep(0.45F, 0.78F, radius)) *
                         (1 - 0.34F * lateWood + 0.13F * sawMarks + 0.1F * mapNoise(7, 3.0F * place).x +
                          0.14F * mapNoise(4, 45.0F * place).x);
            color *= 1 - 0.8F * std::max(check, 0.8F * smoothStep(0.035F, 0.015F, rim));
            color = lerp(color, barkColor * Vec3(0.55F, 0.42F, 0.34F) * (1 + 0.4F * mapNoise(8, 30.0F * place).x),
                         smoothStep(0.905F, 0.93F, rim + 0.025F * mapNoise(6, 9.0F * place).x));
            maps.color(x, y) = colorPixel(color);
            maps.normal(x, y) = normalPixel({0, 0.1F * sawMarks, 1}, 0.85F);
        }
    }
    return maps;
}

} // namespace coppice
