#include "core/export/forests/terrain_gltf.h"

#include "core/base/text.h"
#include "core/export/forests/terrain_surface.h"

namespace coppice {
namespace {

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

void addWater(const char* name, const Mesh& mesh, GltfDocument& document) {
    tinygltf::Material& water = document.addPlainMaterial(name, Role::Other);
    water.alphaMode = "BLEND";
    water.pbrMetallicRoughness.baseColorFactor = {0.02, 0.08, 0.11, 0.85};
    water.pbrMetallicRoughness.roughnessFactor = 0.1;
    addMesh(name, document.surface(mesh), lastIndex(document.gltf().materials), document);
}

} // namespace

std::size_t terrainGltfBytes(const Terrain& terrain) {
    constexpr std::size_t bytesASample = 45; // A vertex of 32, six short indices, and the chunks' shared borders.
    return terrain.heights.cells().size() * bytesASample;
}

void addTerrainMeshes(const Scene::Ground& source, const Environment& environment, GltfDocument& document,
                      const CancelToken& cancel) {
    const Terrain& terrain = *source.terrain;
    const Image colors = groundColors(source, environment);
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
        addWater("Water", waterMesh(terrain.size(), *source.waterLevel), document);
    }
    if (const Mesh inland = inlandWaterMesh(terrain); inland.triangles() > 0) {
        addWater("Rivers and lakes", inland, document);
    }
}

} // namespace coppice
