#include "core/plant/texture/rock_texture.h"

#include "core/base/parallel.h"
#include "core/base/space_noise.h"

namespace coppice {
namespace {

struct StoneTexel {
    Vec3 color;
    float height; ///< In radii.
};

StoneTexel stoneAt(const BodySpec& body, const Vec3& way, float grit) {
    const Vec3 broad = spaceNoise(1, 2.3F * way);
    const Vec3 middle = spaceNoise(2, 7.0F * way + broad);
    const Vec3 fine = spaceNoise(3, 21.0F * way + middle);
    const Vec3 finest = spaceNoise(4, 70.0F * way);
    const Vec3 rough = broad + 0.45F * middle + 0.2F * fine + 0.09F * finest;
    const float crack =
        smoothStep(0.014F, 0,
                   std::abs(std::remainder(1.7F * way.y + way.x + 0.16F * rough.x + 0.012F * finest.y, 0.6F))) *
        smoothStep(-0.1F, 0.3F, broad.y + 0.5F * middle.y);
    // Flakes have come away in layers, and each has left a ragged step.
    const float layers = 1.5F * (0.6F * middle.z + 0.3F * fine.z + 0.12F * finest.z + broad.x);
    const float step = std::floor(layers) + smoothStep(0.88F, 1, glm::fract(layers));
    const float lichen =
        smoothStep(0.5F, 0.56F, 0.5F * middle.y + 0.55F * fine.x + 0.5F * finest.y + 0.4F * broad.z + 0.1F * grit);
    const float moss = smoothStep(
        -0.05F, 0.07F, 0.5F + 0.3F * way.y + 0.3F * rough.z + 0.08F * finest.x + 0.05F * grit - body.colorChange);
    Vec3 color =
        body.color.linear() * (Vec3(1) + Vec3(0.16F, 0.03F, -0.14F) * rough.y) *
        (0.88F + 0.3F * rough.z + 0.12F * fine.y + 0.16F * finest.z + 0.5F * grit + 0.24F * (1 - glm::fract(layers)));
    color = lerp(color, Vec3(0.3F, 0.32F, 0.24F) * (1 + 0.4F * grit), 0.7F * lichen * saturate(1 + way.y));
    color = lerp(color * (1 - 0.75F * crack), body.tipColor.linear() * (1 + 0.5F * grit + 0.5F * fine.x), moss);
    return {color * lerp(0.5F, 1.0F, smoothStep(-0.35F, 0.1F, way.y + 0.15F * middle.x)), // Its foot is damp.
            0.012F * middle.x + 0.004F * fine.x + 0.0016F * finest.x + 0.0009F * grit + 0.006F * (step - crack) +
                moss * (0.008F + 0.002F * grit)};
}

} // namespace

SurfaceMaps paintRock(const BodySpec& body) {
    const int side = body.rings >= 7 ? 1024 : 256;
    const float texel = 2 * rockRimAngle / static_cast<float>(side);
    SurfaceMaps maps{Image(side, side), Image(side, side), {}};
    Grid<float> heights(side, side);
    forEachRow(side, [&](int y) {
        Random random(subKey(5, static_cast<std::uint64_t>(y)));
        for (int x = 0; x < side; ++x) {
            const Vec2 offset = (Vec2(x, y) + 0.5F) * texel - rockRimAngle;
            const Vec2 turn = onCircle(glm::length(offset));
            const Vec2 level = glm::normalize(offset) * turn.y;
            const StoneTexel stone = stoneAt(body, {level.x, turn.x, level.y}, random.signedUnit());
            maps.color(x, y) = colorPixel(stone.color);
            heights(x, y) = stone.height;
        }
    });
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            maps.normal(x, y) = normalPixel({heights.clamped(x - 1, y) - heights.clamped(x + 1, y),
                                             heights.clamped(x, y + 1) - heights.clamped(x, y - 1), 2 * texel},
                                            body.roughness);
        }
    });
    return maps;
}

} // namespace coppice
