#include "core/export/forests/terrain_gltf.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/plant/spec/plant_weather.h"

namespace coppice {
namespace {

constexpr int chunkSquares = 128; ///< Few enough for 16-bit indices.
constexpr int longestImageSide = 4097;

glm::ivec2 samplesOf(const Terrain& terrain) {
    return {terrain.heights.width(), terrain.heights.height()};
}

/// The snow and rain of render/shaders/forest/terrain.frag, less their grain.
Vec3 inWeather(const Vec3& color, const Season& season, float upward) {
    const float snow = smoothStep(0.3F, 0.7F, 1.5F * season.snow * smoothStep(0.6F, 0.85F, upward));
    return lerp(color * (1 - 0.35F * season.wet), 0.9F * rules::snowColor(), snow);
}

/// A texel on each sample, as far as the size allows. A ground's own grain is finer than that, so its mean stands in.
Image groundColors(const Terrain& terrain, const GroundTextures& grounds, const Season& season) {
    const glm::ivec2 size = glm::min(samplesOf(terrain), longestImageSide);
    Image image(size.x, size.y);
    forEachRow(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 place = Vec2(x, y) / Vec2(size - 1) * terrain.size();
            const Splat splat = terrain.splatAt(place);
            const Vec3 color = lerp(grounds[splat.first % grounds.size()].mean,
                                    grounds[splat.second % grounds.size()].mean, fromByte(splat.blend));
            image(x, y) = colorPixel(inWeather(color, season, terrain.normalAt(place).y));
        }
    });
    return image;
}

/// From the samples on both sides, so that chunks agree along their borders.
Vec3 smoothNormal(const Terrain& terrain, int x, int z) {
    const Grid<float>& heights = terrain.heights;
    return unitOr({heights.clamped(x - 1, z) - heights.clamped(x + 1, z), 2 * terrain.spacing,
                   heights.clamped(x, z - 1) - heights.clamped(x, z + 1)},
                  up);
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

void addMesh(const std::string& name, tinygltf::Primitive surface, int material, GltfDocument& document) {
    tinygltf::Mesh added;
    added.name = name;
    added.primitives.emplace_back(std::move(surface)).material = material;
    document.gltf().meshes.push_back(std::move(added));
}

int addGroundMaterial(const Image& colors, GltfDocument& document) {
    const int texture = document.addTexture(colors, PngAlpha::Drop, "ground_color", false);
    document.addPlainMaterial("Ground", Role::Other).pbrMetallicRoughness.baseColorTexture.index = texture;
    return lastIndex(document.gltf().materials);
}

void addWater(Vec2 size, float level, GltfDocument& document) {
    Mesh mesh;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
        mesh.vertices.push_back(plainVertex({corner.x * size.x, level, corner.y * size.y}, up, corner));
    }
    mesh.indices = {0, 1, 2, 2, 1, 3};
    updateBounds(mesh);
    tinygltf::Material& water = document.addPlainMaterial("Water", Role::Other);
    water.alphaMode = "BLEND";
    water.pbrMetallicRoughness.baseColorFactor = {0.02, 0.08, 0.11, 0.85};
    water.pbrMetallicRoughness.roughnessFactor = 0.1;
    addMesh("Water", document.surface(mesh), lastIndex(document.gltf().materials), document);
}

} // namespace

std::size_t terrainGltfBytes(const Terrain& terrain) {
    constexpr std::size_t bytesASample = 45; // A vertex of 32, six short indices, and the chunks' shared borders.
    return terrain.heights.cells().size() * bytesASample;
}

void addTerrainMeshes(const Scene::Ground& source, const Environment& environment, GltfDocument& document,
                      const CancelToken& cancel) {
    const Terrain& terrain = *source.terrain;
    const Image colors = groundColors(terrain, *source.textures, seasonOf({}, environment));
    const int material = addGroundMaterial(colors, document);
    for (int z = 0; z + 1 < terrain.heights.height() && !cancel.isCancelled(); z += chunkSquares) {
        for (int x = 0; x + 1 < terrain.heights.width(); x += chunkSquares) {
            const auto make = [ground = source.terrain, first = glm::ivec2(x, z),
                               size = Vec2(colors.width(), colors.height())] {
                return chunkMesh(*ground, first, size);
            };
            if (const Mesh mesh = make(); mesh.triangles() > 0) {
                addMesh(fill("Ground %1,%2", {std::to_string(x / chunkSquares), std::to_string(z / chunkSquares)}),
                        document.transientSurface(mesh, make), material, document);
            }
        }
    }
    if (source.waterLevel) {
        addWater(terrain.size(), *source.waterLevel, document);
    }
}

} // namespace coppice
