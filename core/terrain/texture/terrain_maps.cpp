#include "core/terrain/texture/terrain_maps.h"

#include "core/base/parallel.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

template <class T>
Grid<T> everyNth(const Grid<T>& grid, int stride) {
    if (grid.cells().empty()) {
        return {};
    }
    Grid<T> fewer((grid.width() + stride - 2) / stride + 1, (grid.height() + stride - 2) / stride + 1);
    for (int z = 0; z < fewer.height(); ++z) {
        for (int x = 0; x < fewer.width(); ++x) {
            fewer(x, z) = grid.clamped(x * stride, z * stride);
        }
    }
    return fewer;
}

Pixel slopeAt(const Terrain& terrain, int x, int z) {
    const Grid<float>& heights = terrain.heights;
    const Vec3 normal = glm::normalize(Vec3(heights.clamped(x - 1, z) - heights.clamped(x + 1, z), 2 * terrain.spacing,
                                            heights.clamped(x, z - 1) - heights.clamped(x, z + 1)));
    constexpr int reach = 7;
    const float around = (heights.clamped(x - reach, z) + heights.clamped(x + reach, z) +
                          heights.clamped(x, z - reach) + heights.clamped(x, z + reach)) /
                         4;
    const float hollow = (around - heights(x, z)) / (reach * terrain.spacing);
    const Vec2 place = Vec2(x, z) * std::min(terrain.spacing, 3.0F);
    const float dryness =
        0.5F + 0.25F * mapNoise(4, place / 55.0F).x + 0.14F * mapNoise(5, place / 11.0F).x - 2.5F * hollow;
    return {toByte(normal.x * 0.5F + 0.5F), toByte(normal.z * 0.5F + 0.5F), toByte(std::max(1 - 2 * hollow, 0.4F)),
            toByte(dryness)};
}

} // namespace

TerrainMaps mapsOf(const Terrain& terrain, const GroundTextures& grounds) {
    const Image blank(terrain.heights.width(), terrain.heights.height());
    TerrainMaps maps{blank, blank, blank};
    const auto count = static_cast<int>(grounds.size());
    forEachRow(blank.height(), [&](int z) {
        for (int x = 0; x < blank.width(); ++x) {
            const Splat splat = terrain.splats(x, z);
            const auto first = static_cast<std::uint8_t>(splat.first % count);
            const auto second = static_cast<std::uint8_t>(splat.second % count);
            maps.splats(x, z) = {first, second, splat.blend,
                                 terrain.holes.cells().empty() ? std::uint8_t{0} : terrain.holes(x, z)};
            maps.meanColors(x, z) = colorPixel(
                lerp(grounds[first].mean, grounds[second].mean, smoothStep(0.2F, 0.8F, fromByte(splat.blend))));
            maps.slopes(x, z) = slopeAt(terrain, x, z);
        }
    });
    return maps;
}

Terrain withFewerSamples(const Terrain& terrain, int most) {
    const int stride = (std::max(terrain.heights.width(), terrain.heights.height()) - 2) / (most - 1) + 1;
    return {everyNth(terrain.heights, stride), everyNth(terrain.holes, stride), everyNth(terrain.splats, stride),
            terrain.spacing * static_cast<float>(stride), everyNth(terrain.water, stride)};
}

} // namespace coppice
