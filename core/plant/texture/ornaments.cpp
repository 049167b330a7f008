#include "core/plant/texture/ornaments.h"

#include "core/image/tiling_noise.h"

namespace coppice {
namespace {

/// `texelAt` takes a point of the unit disc.
LeafSprite paintDisc(float pixels, const std::function<LeafTexel(Vec2)>& texelAt) {
    const int side = roundToInt(std::clamp(pixels, 12.0F, 256.0F));
    LeafSprite sprite{{side, side}, {{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            sprite.texels(x, y) = texelAt(2.0F * sprite.pointAt((Vec2(x, y) + 0.5F) / static_cast<float>(side)));
        }
    }
    return sprite;
}

} // namespace

LeafSprite paintBlossom(const BlossomSpec& blossom, float pixels) {
    return paintDisc(pixels, [petal = blossom.color.linear(), heart = blossom.heart.linear()](Vec2 point) {
        const float radius = glm::length(point);
        const float angle = std::atan2(point.x, point.y);
        const float fromMidline = std::abs(std::remainder(angle, fullTurn / 5)) / (pi / 5);
        const float rim = 1 - 0.5F * std::pow(fromMidline, 2.6F) - 0.1F * smoothStep(0.2F, 0, fromMidline);
        const bool isStamen = std::abs(radius - 0.32F) < 0.06F && sine(angle * 11) > 0.4F;
        const Vec3 color =
            lerp(heart, petal, smoothStep(0.08F, 0.48F, radius)) * (1 - 0.2F * smoothStep(0.8F, 1, fromMidline));
        return LeafTexel{radius < rim ? 1.0F : 0.0F, isStamen ? Vec3(0.85F, 0.65F, 0.2F) : color, point * -0.55F, 0.8F,
                         0.45F};
    });
}

SurfaceMaps paintFruit(const FruitSpec& fruit) {
    constexpr int side = 128;
    SurfaceMaps maps{Image(side, side), Image(side, side), {}};
    const Grid<float> streaks = tilingNoise(side, 1, {16, 3, 3, 0.7F});
    const Grid<float> specks = tilingNoise(side, 2, {30, 30, 2, 0.7F});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 point = (Vec2(x, side - 1 - y) + 0.5F) * (2.0F / side) - 1.0F;
            Vec3 color = fruit.color.linear();
            if (fruit.isCone) { // Scales in two crossing spirals, each darker where it comes from under the last.
                const Vec2 scale = glm::fract(Vec2(1.6F, -1.6F) * point.x + 1.3F * fruit.length * point.y);
                color *= lerp(1.7F, 0.12F, square(std::max(scale.x, scale.y))) * (1 + 0.4F * specks(x, y));
                maps.normal(x, y) = normalPixel({scale.x - scale.y, scale.x + scale.y - 1, 1}, 0.8F);
            } else { // The blush runs in streaks from the stalk, and fails on the shaded side.
                const float meridian = point.x / std::sqrt(1.15F - square(point.y));
                const float streak = streaks.wrapped(roundToInt(0.3F * side * meridian), y);
                const float unripe = smoothStep(-0.5F, 1.1F, point.x + 0.5F * point.y + 0.7F * streak);
                color = lerp(color * (1 + 0.3F * streak), Vec3(0.42F, 0.42F, 0.06F), 0.6F * unripe) *
                        (1 + 0.25F * specks(x, y)) * (1 - 0.8F * smoothStep(0.84F, 1, std::abs(point.y)));
                maps.normal(x, y) = normalPixel({0.1F * streak, 0.06F * specks(x, y), 1}, 0.52F + 0.1F * streak);
            }
            maps.color(x, y) = colorPixel(glm::length(point) > 1.08F ? Vec3(0.09F, 0.07F, 0.025F) : color);
        }
    }
    return maps;
}

} // namespace coppice
