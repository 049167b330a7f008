#include "render/scene/windfall_meshes.h"

namespace coppice {
namespace {

/// A true leaf would be lost among the cards that stand for whole twigs.
constexpr float leafEnlargement = 1.3F;

Mesh leafOf(Vec2 size, float random) {
    Mesh mesh;
    for (const Vec2 uv : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)}) {
        const Vec2 corner = (uv - 0.5F) * size;
        mesh.vertices.push_back(plainVertex({corner.x, 0, corner.y}, up, uv));
        mesh.vertices.back().random = random;
    }
    mesh.indices = {0, 1, 2, 0, 2, 3};
    return mesh;
}

/// The first that it bears, about its own middle.
Mesh fruitOf(const Timber& timber) {
    const std::uint32_t end = timber.fruit.size() > 1 ? timber.fruit[1].firstVertex : noBranch;
    return placed(
        trianglesOf(timber.mesh->fruit, [end](std::span<const std::uint32_t, 3> corners) { return corners[0] < end; }),
        {.shift = -timber.fruit[0].centre});
}

} // namespace

std::map<std::size_t, WindfallMeshes> windfallMeshesOf(const PlayScene& scene, const Prototypes& prototypes,
                                                       const Vec3& origin) {
    const Stand& stand = *scene.stand;
    const auto placingOf = [&](const Windfall& one) {
        return Placing{one.turn, one.position - origin, one.size * stand[one.plant].placed.scale};
    };
    std::map<std::size_t, WindfallMeshes> meshes;
    for (const Windfall& leaf : scene.leaves) {
        const std::size_t prototype = stand[leaf.plant].timber;
        const PlantAsset& asset = prototypes.plants[prototype]->asset;
        Mesh mesh = placed(
            leafOf(leafEnlargement * asset.materials.foliages[asset.leadingFoliage].twigs->looseSize, leaf.random),
            placingOf(leaf));
        for (Vertex& vertex : mesh.vertices) { // Either side is lit as the upper one.
            vertex.normal = glm::normalize(vertex.normal * (vertex.normal.y < 0 ? -1.0F : 1.0F) + 0.6F * up);
        }
        append(meshes[prototype].leaves, mesh);
    }
    std::map<std::size_t, Mesh> balls;
    for (const Windfall& fruit : scene.fruit) {
        const std::size_t prototype = stand[fruit.plant].timber;
        if (!balls.contains(prototype) && !stand.timberOf(fruit.plant).fruit.empty()) {
            balls[prototype] = fruitOf(stand.timberOf(fruit.plant));
            std::ranges::for_each(balls[prototype].vertices, [](Vertex& vertex) { vertex.sky = 230; });
        }
        if (balls.contains(prototype)) {
            append(meshes[prototype].fruit, placed(balls[prototype], placingOf(fruit)));
        }
    }
    return meshes;
}

} // namespace coppice
