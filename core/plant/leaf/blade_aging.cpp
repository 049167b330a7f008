#include "core/plant/leaf/blade_aging.h"

#include "core/base/random.h"
#include "core/image/image_filters.h"
#include "core/image/tiling_noise.h"

namespace coppice {
namespace {

constexpr int noiseSide = 128;

/// `place` is in tiles.
float noiseAt(const Grid<float>& noise, Vec2 place) {
    const Vec2 at = glm::fract(place) * float{noiseSide};
    const glm::ivec2 cell(at);
    const Vec2 within = at - Vec2(cell);
    const auto row = [&](int y) { return lerp(noise.wrapped(cell.x, y), noise.wrapped(cell.x + 1, y), within.x); };
    return lerp(row(cell.y), row(cell.y + 1), within.y);
}

/// Visits the texels of the blade, with their places in leaf lengths.
template <class Visit>
void forEachOnBlade(LeafSprite& sprite, const Visit& visit) {
    const glm::ivec2 size(sprite.texels.width(), sprite.texels.height());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (sprite.texels(x, y).coverage > 0) {
                visit(glm::ivec2(x, y), sprite.pointAt((Vec2(x, y) + 0.5F) / Vec2(size)), sprite.texels(x, y));
            }
        }
    }
}

void wrinkle(float amount, float fineness, std::uint64_t key, LeafSprite& sprite) {
    const Grid<float> heights = tilingNoise(noiseSide, key, {5, 6, 3, 0.42F});
    constexpr float step = 1.0F / noiseSide;
    forEachOnBlade(sprite, [&](glm::ivec2, Vec2 point, LeafTexel& texel) {
        const Vec2 place = point * fineness;
        const float height = noiseAt(heights, place);
        const Vec2 fall =
            height - Vec2(noiseAt(heights, place + Vec2(step, 0)), noiseAt(heights, place + Vec2(0, step)));
        texel.lean += fall * (amount * 0.07F / step);
        texel.color *= 1 + 0.2F * amount * height;
        texel.roughness = saturate(texel.roughness - 0.12F * amount * height); // Dust stays in the hollows.
    });
}

/// Dead tissue is brown and dull, and has a yellow halo. `decay` is 1 at its border.
void wither(float decay, const Vec3& brown, LeafTexel& texel) {
    const float light = std::max(texel.color.g, texel.color.r);
    texel.color = lerp(texel.color, Vec3(1.6F, 1.35F, 0.25F) * light, 0.6F * smoothStep(0.55F, 1.05F, decay));
    const float dead = smoothStep(0.94F, 1.06F, decay);
    texel.color = lerp(texel.color, brown * lerp(0.55F, 1.3F, smoothStep(1, 1.5F, decay)), dead);
    texel.roughness = lerp(texel.roughness, 0.85F, dead);
    texel.translucency *= 1 - 0.4F * dead;
}

void blemish(float amount, float fineness, bool isBroad, std::uint64_t key, LeafSprite& sprite) {
    const glm::ivec2 size(sprite.texels.width(), sprite.texels.height());
    const Vec2 pixel = Vec2(sprite.bounds.size()) / Vec2(size);
    // With a clear border, since the blade touches the sprite's.
    const glm::ivec2 reach = glm::max(glm::ivec2(0.035F / fineness / pixel + 0.5F), 1);
    Grid<float> inside(size.x + 4 * reach.x, size.y + 4 * reach.y);
    forEachOnBlade(sprite, [&](glm::ivec2 at, Vec2, LeafTexel& texel) {
        inside(at.x + 2 * reach.x, at.y + 2 * reach.y) = texel.coverage;
    });
    inside = blurred(inside, reach);
    const Grid<float> patches = tilingNoise(noiseSide, key, {3, 3, 5, 0.62F});
    constexpr int across = 11;
    const TilingCells spots(across, across, key);
    forEachOnBlade(sprite, [&](glm::ivec2 at, Vec2 point, LeafTexel& texel) {
        const Vec2 place = glm::fract(point * fineness);
        const float patch = noiseAt(patches, place);
        const float jag = noiseAt(patches, 5.0F * place);
        const float rim = isBroad ? std::min(2 - 2 * inside(at.x + 2 * reach.x, at.y + 2 * reach.y), 1.0F) : 0;
        const float tip = smoothStep(0.7F, 1, (point.y - sprite.bounds.low.y) / sprite.bounds.size().y);
        const float dried = std::sqrt(amount) * (rim * (0.75F + 1.1F * patch) + tip * (isBroad ? 0.6F : 1.5F));
        const TilingCells::Sample spot = spots.at(place);
        const float radius = isBroad ? 0.26F * (amount * (0.7F + 1.5F * patch) + 0.9F * spot.random - 0.85F) : 0;
        const float spotted = radius > 0 ? 2 - glm::length(spot.offset) * (1 + 0.6F * jag) / radius : 0;
        wither(std::max(dried * (1 + 0.25F * jag), 0.5F + 0.5F * spotted), Vec3(0.12F, 0.08F, 0.04F) * (1 + 0.4F * jag),
               texel);
        texel.coverage *= radius > 0.19F ? smoothStep(1.35F, 1.25F, spotted) : 1; // The largest have fallen out.
    });
}

} // namespace

void ageBlade(const LeafSpec& leaf, int variant, LeafSprite& sprite) {
    const std::uint64_t key = subKey(keyOfText("aging"), static_cast<std::uint64_t>(variant));
    // A needle or a blade of grass only dries from its tip.
    const bool isBroad = leaf.form != LeafForm::Needles && leaf.form != LeafForm::Scales &&
                         sprite.bounds.size().x > 0.14F * sprite.bounds.size().y;
    // A banana leaf's spots are not twenty times an oak's.
    const float fineness = leaf.form == LeafForm::Simple ? std::max(std::sqrt(leaf.length / 0.15F), 1.0F) : 1;
    if (leaf.wrinkles > 0) {
        wrinkle(leaf.wrinkles, fineness, key, sprite);
    }
    if (leaf.blemishes > 0) {
        constexpr std::array shares{0.8F, 0.2F, 1.5F, 0.5F};
        blemish(leaf.blemishes * shares[static_cast<std::size_t>(variant) % shares.size()], fineness, isBroad, ~key,
                sprite);
    }
}

} // namespace coppice
