#include "core/plant/texture/wood_coats.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/tiling_noise.h"

#include <numeric>

namespace coppice {
namespace {

struct CoatTexel {
    Vec3 color;
    float height; ///< In tiles.
    float roughness;
    float cover = 1;
};

/// `paint(x, y)` gives each texel, which is laid over `maps`.
template <class Paint>
SurfaceMaps paintedOver(SurfaceMaps maps, float ownRelief, const Paint& paint) {
    const auto [width, height] = std::pair(maps.color.width(), maps.color.height());
    Grid<CoatTexel> texels(width, height);
    forEachRow(height, [&](int y) {
        for (int x = 0; x < width; ++x) {
            texels(x, y) = paint(x, y);
        }
    });
    const auto rise = [&](int x, int y) {
        return texels.wrapped(x, y).height * texels.wrapped(x, y).cover * static_cast<float>(width);
    };
    forEachRow(height, [&](int y) {
        for (int x = 0; x < width; ++x) {
            const CoatTexel& texel = texels(x, y);
            const Vec3 under = normalOf(maps.normal(x, y));
            const Vec2 slope = Vec2(under) / std::max(under.z, 0.2F) * lerp(1.0F, ownRelief, texel.cover) +
                               Vec2(rise(x - 1, y) - rise(x + 1, y), rise(x, y + 1) - rise(x, y - 1)) / 2.0F;
            maps.color(x, y) =
                colorPixel(lerp(linearColorOf(maps.color(x, y)), glm::max(texel.color, 0.0F), texel.cover));
            maps.normal(x, y) =
                normalPixel({slope, 1}, lerp(fromByte(maps.normal(x, y)[3]), texel.roughness, texel.cover));
        }
    });
    return maps;
}

SurfaceMaps blankMaps(int side) {
    return {Image(side, side), Image(side, side, normalPixel({0, 0, 1}, 1)), {}};
}

/// From about -1 in a furrow to 1 on a ridge.
auto ridgesOf(const SurfaceMaps& bark) {
    float spread = 1e-9F;
    for (const float height : bark.height.cells()) {
        spread += std::abs(height) / static_cast<float>(bark.height.cells().size());
    }
    return [&bark, spread](int x, int y) {
        return bark.height.cells().empty()
                   ? 0
                   : std::clamp(0.6F *
                                    bark.height(x * bark.height.width() / bark.color.width(),
                                                y * bark.height.height() / bark.color.height()) /
                                    spread,
                                -1.0F, 1.0F);
    };
}

/// Noise for a tile of any proportions.
auto noiseFor(const SurfaceMaps& bark, std::uint64_t key, NoiseShape shape) {
    const int side = std::max(bark.color.width(), bark.color.height());
    return [noise = tilingNoise(side, key, shape), across = side / bark.color.width(),
            down = side / bark.color.height()](int x, int y) { return noise.wrapped(x * across, y * down); };
}

} // namespace

SurfaceMaps paintBareWood(const Vec3& color) {
    constexpr int side = 512;
    const Grid<float> fibres = tilingNoise(side, 1, {90, 7, 3, 0.9F});
    const Grid<float> cracks = tilingNoise(side, 2, {26, 3, 4, 0.5F});
    const Grid<float> streaks = tilingNoise(side, 3, {9, 2, 5, 0.65F});
    const Grid<float> grit = tilingNoise(side, 5, {60, 50, 3, 0.9F});
    const Grid<float> waves = tilingNoise(side, 4, {4, 5, 2, 0.5F});
    return paintedOver(blankMaps(side), 0, [&](int x, int y) {
        const int along = x + roundToInt(5 * waves(x, y));
        const float crack = smoothStep(0.12F, 0.02F, std::abs(cracks.wrapped(along, y))) *
                            smoothStep(-0.4F, 0.3F, streaks.wrapped(y, x));
        const float fibre = fibres.wrapped(along, y);
        const Vec3 warmth = Vec3(1) + Vec3(0.1F, 0, -0.14F) * streaks.wrapped(x + side / 2, y);
        return CoatTexel{color * warmth * (0.9F + 0.45F * fibre + 0.35F * streaks(x, y) + 0.35F * grit(x, y)) *
                             (1 - 0.85F * crack),
                         0.002F * fibre + 0.001F * grit(x, y) - 0.004F * crack, 0.92F};
    });
}

SurfaceMaps paintFungus() {
    constexpr int side = 128;
    const Grid<float> bands = tilingNoise(side, 1, {20, 2, 3, 0.6F});
    const Grid<float> specks = tilingNoise(side, 2, {24, 40, 2, 0.7F});
    return paintedOver(blankMaps(side), 0, [&](int x, int y) {
        const float u = (static_cast<float>(x) + 0.5F) / side;
        const Vec3 top =
            lerp(Vec3(0.07F, 0.04F, 0.025F), Vec3(0.3F, 0.15F, 0.06F), saturate(1.2F * u + 0.7F * bands(x, y)));
        const Vec3 pores = lerp(Vec3(0.62F, 0.54F, 0.4F), Vec3(0.36F, 0.28F, 0.18F), smoothStep(0.75F, 1, u));
        return CoatTexel{lerp(top, pores, smoothStep(0.61F, 0.68F, u)) * (1 + 0.15F * specks(x, y)),
                         0.012F * bands(x, y) * smoothStep(0.7F, 0.6F, u), 0.7F};
    });
}

SurfaceMaps withMossCoat(const SurfaceMaps& bark, const Vec3& color) {
    const auto ridges = ridgesOf(bark);
    const auto tufts = noiseFor(bark, 1, {150, 130, 2, 0.8F});
    const auto cushions = noiseFor(bark, 2, {34, 26, 2, 0.6F});
    const auto patches = noiseFor(bark, 3, {8, 6, 3, 0.6F});
    return paintedOver(bark, 0.45F, [&](int x, int y) {
        const float tuft = tufts(x, y);
        const float cushion = cushions(x, y);
        const Vec3 hue = Vec3(1) + Vec3(0.35F, 0.05F, -0.1F) * patches(x, y) + Vec3(0.2F, 0.1F, 0) * cushion;
        return CoatTexel{
            color * hue * (1 + 0.75F * tuft + 0.35F * cushion + 0.2F * ridges(x, y)),
            0.0011F * tuft + 0.003F * cushion + 0.002F, 1,
            smoothStep(0, 0.35F, 0.85F - 0.45F * ridges(x, y) + 0.35F * tuft + 0.4F * cushion - 0.4F * patches(x, y))};
    });
}

SurfaceMaps withLichenCoat(const SurfaceMaps& bark, const Vec3& color) {
    const auto ridges = ridgesOf(bark);
    const auto crumbs = noiseFor(bark, 4, {120, 120, 2, 0.8F});
    const auto crusts = noiseFor(bark, 5, {30, 24, 3, 0.6F});
    return paintedOver(bark, 0.9F, [&](int x, int y) {
        const float crumb = crumbs(x, y);
        const float crust = crusts(x, y);
        return CoatTexel{color * (0.8F + 0.3F * crumb + 0.2F * crust), 0.0005F * (1 + crumb), 0.95F,
                         0.8F * smoothStep(0, 0.3F, 0.45F * ridges(x, y) + 0.7F * crust + 0.4F * crumb - 0.08F)};
    });
}

SurfaceMaps paintStone(bool isWall) {
    constexpr int side = 512;
    const Grid<float> mottle = tilingNoise(side, 1, {4, 4, 6, 0.7F});
    const Grid<float> grit = tilingNoise(side, 2, {60, 60, 3, 0.8F});
    const Grid<float> jag = tilingNoise(side, 3, {7, 9, 5, 0.6F});
    const TilingCells stones(isWall ? 5 : 3, isWall ? 10 : 4, 4);
    return paintedOver(blankMaps(side), 0, [&](int x, int y) {
        const TilingCells::Sample stone =
            stones.at((Vec2(x, y) + 0.5F) / float{side} + Vec2(jag(x, y), jag(y, x)) * (isWall ? 0.006F : 0.03F));
        const float joint = isWall ? smoothStep(0.06F, 0.02F, stone.edge)
                                   : smoothStep(0.012F, 0, stone.edge) * saturate(2 * mottle(y, x));
        const Vec3 rock = (isWall ? Vec3(0.27F, 0.235F, 0.19F) : Vec3(0.185F, 0.17F, 0.14F)) *
                          (Vec3(1) + Vec3(0.1F, 0, -0.1F) * jag(x, y)) *
                          (1 + 0.35F * mottle(x, y) + 0.25F * grit(x, y) + (isWall ? 0.3F : 0.06F) * stone.random);
        return CoatTexel{lerp(rock, Vec3(0.1F, 0.09F, 0.075F) * (1 + 0.5F * grit(x, y)), joint),
                         0.008F * mottle(x, y) + 0.0007F * grit(x, y) +
                             (isWall ? 0.012F * smoothStep(0, 0.2F, stone.edge) : -0.003F * joint),
                         0.88F};
    });
}

Grid<float> coarseHeights(const Grid<float>& heights) {
    const int step = std::max(heights.width() / 128, 1);
    Grid<float> coarse(std::max(heights.width() / step, 1), std::max(heights.height() / step, 1));
    const auto mean = static_cast<float>(std::accumulate(heights.cells().begin(), heights.cells().end(), 0.0) /
                                         static_cast<double>(heights.cells().size()));
    for (int y = 0; y < heights.height(); ++y) {
        for (int x = 0; x < heights.width(); ++x) {
            coarse(x / step, std::min(y / step, coarse.height() - 1)) +=
                (heights(x, y) - mean) / static_cast<float>(step * step);
        }
    }
    return coarse;
}

} // namespace coppice
