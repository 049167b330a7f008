#include "core/export/forests/terrain_surface.h"

#include "core/base/parallel.h"
#include "core/plant/spec/plant_weather.h"
#include "core/play/aftermath.h"
#include "core/weather/burn_rules.h"
#include <unordered_map>

namespace coppice {
namespace {

constexpr int longestImageSide = 4097;

glm::ivec2 samplesOf(const Terrain& terrain) {
    return {terrain.heights.width(), terrain.heights.height()};
}

/// The snow and rain of core/terrain/ground_rules.glsl, less their grain.
Vec3 inWeather(const Vec3& color, const Season& season, float upward) {
    const float snow = smoothStep(0.3F, 0.7F, 1.5F * season.snow * smoothStep(0.6F, 0.85F, upward));
    return lerp(color * (1 - 0.35F * season.wet), 0.9F * rules::snowColor(), snow);
}

/// From the samples on both sides, so that chunks agree along their borders.
Vec3 smoothNormal(const Terrain& terrain, int x, int z) {
    const Grid<float>& heights = terrain.heights;
    return unitOr({heights.clamped(x - 1, z) - heights.clamped(x + 1, z), 2 * terrain.spacing,
                   heights.clamped(x, z - 1) - heights.clamped(x, z + 1)},
                  up);
}

} // namespace

Image groundColors(const Scene::Ground& ground, const Environment& environment) {
    const Terrain& terrain = *ground.terrain;
    const GroundTextures& grounds = *ground.textures;
    const Season season = seasonOf({}, environment);
    const glm::ivec2 size = glm::min(samplesOf(terrain), longestImageSide);
    Image image(size.x, size.y);
    forEachRow(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 place = Vec2(x, y) / Vec2(size - 1) * terrain.size();
            const Splat splat = terrain.splatAt(place);
            const Vec3 color = lerp(grounds[splat.first % grounds.size()].mean,
                                    grounds[splat.second % grounds.size()].mean, fromByte(splat.blend));
            const float black = ground.burns ? smoothStep(0.08F, 0.4F, ground.burns->at(place)) : 0;
            image(x, y) = colorPixel(
                inWeather(lerp(color, rules::charredBark(color, 0), black), season, terrain.normalAt(place).y));
        }
    });
    return image;
}

Mesh chunkMesh(const Terrain& terrain, glm::ivec2 first, Vec2 imageSize) {
    const glm::ivec2 end = glm::min(first + chunkSquares + 1, samplesOf(terrain));
    const auto columns = static_cast<std::uint32_t>(end.x - first.x);
    Mesh mesh;
    std::vector<bool> isHole;
    for (int z = first.y; z < end.y; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const Vec2 place = Vec2(x, z) * terrain.spacing;
            const Vec2 uv = (place / terrain.size() * (imageSize - 1.0F) + 0.5F) / imageSize;
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(
                plainVertex({place.x, terrain.heights(x, z), place.y}, smoothNormal(terrain, x, z), uv));
            isHole.push_back(!terrain.holes.cells().empty() && terrain.holes(x, z) != 0);
            if (x + 1 < end.x && z + 1 < end.y) {
                mesh.indices.insert(mesh.indices.end(),
                                    {here, here + columns, here + 1, here + 1, here + columns, here + columns + 1});
            }
        }
    }
    mesh = trianglesOf(mesh, [&](std::span<const std::uint32_t, 3> corners) {
        return std::ranges::none_of(corners, [&](std::uint32_t corner) { return isHole[corner]; });
    });
    updateBounds(mesh);
    return mesh;
}

Mesh waterMesh(Vec2 size, float level) {
    Mesh mesh;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
        mesh.vertices.push_back(plainVertex({corner.x * size.x, level, corner.y * size.y}, up, corner));
    }
    mesh.indices = {0, 1, 2, 2, 1, 3};
    updateBounds(mesh);
    return mesh;
}

Mesh inlandWaterMesh(const Terrain& terrain) {
    const Grid<float>& water = terrain.water;
    const auto depthAt = [&](int x, int z) { return water(x, z) - terrain.heights(x, z); };
    Mesh mesh;
    std::unordered_map<int, std::uint32_t> numbers;
    const auto vertexAt = [&](int x, int z) {
        const auto [known, isNew] =
            numbers.try_emplace(z * water.width() + x, static_cast<std::uint32_t>(mesh.vertices.size()));
        if (isNew) {
            const Vec2 place = Vec2(x, z) * terrain.spacing;
            mesh.vertices.push_back(plainVertex({place.x, water(x, z), place.y}, up, {depthAt(x, z), 0}));
        }
        return known->second;
    };
    for (int z = 0; z + 1 < water.height(); ++z) {
        for (int x = 0, end = 1; end < water.width(); x = end++) {
            if (std::min({water(x, z), water(end, z), water(x, z + 1), water(end, z + 1)}) == noWater ||
                std::max({depthAt(x, z), depthAt(end, z), depthAt(x, z + 1), depthAt(end, z + 1)}) <= 0) {
                continue;
            }
            // Level water over a level bed needs no more than its corners.
            const auto isPlain = [&](int column) {
                return water(column, z) == water(x, z) && water(column, z + 1) == water(x, z) &&
                       std::min(depthAt(column, z), depthAt(column, z + 1)) > 2;
            };
            while (isPlain(x) && isPlain(end) && end + 1 < water.width() && isPlain(end + 1)) {
                ++end;
            }
            const std::array corners{vertexAt(x, z), vertexAt(x, z + 1), vertexAt(end, z), vertexAt(end, z + 1)};
            mesh.indices.insert(mesh.indices.end(),
                                {corners[0], corners[1], corners[2], corners[2], corners[1], corners[3]});
        }
    }
    updateBounds(mesh);
    return mesh;
}

} // namespace coppice
