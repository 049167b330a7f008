#include "core/build/coats.h"

#include "core/build/coat_materials.h"

namespace coppice {
namespace {

using Corners = std::span<const std::uint32_t, 3>;

/// A thin shell over the upper side of the wood. Its v is how much it faces up, which its image turns into an edge.
Mesh snowShell(const Mesh& wood, const Season& deepest) {
    const auto lies = [&](std::uint32_t corner) {
        return rules::snowOnWood(deepest, wood.vertices[corner].normal.y, 1) > 0.5F;
    };
    Mesh shell = trianglesOf(wood, [&](Corners corners) { return std::ranges::any_of(corners, lies); });
    shell.bounds = {};
    for (Vertex& vertex : shell.vertices) {
        const float radius = glm::distance(vertex.position, vertex.anchor);
        const float depth = std::min(0.5F * radius, 0.04F) * deepest.snow * square(saturate(vertex.normal.y));
        vertex.position += vertex.normal * std::min(0.1F * radius, 0.004F) + up * depth;
        vertex.uv = {vertex.uv.y, lerp(0.98F, 0.02F, 0.5F + 0.5F * vertex.normal.y)};
        vertex.tint = {255, 255, 255};
        shell.bounds.add(vertex.position);
    }
    return shell;
}

Mesh hangingFruit(const PlantSpec& plant, const Mesh& ripe, const Season& season) {
    Mesh fruit = trianglesOf(ripe, [&](Corners corners) {
        const float random = ripe.vertices[corners[0]].random;
        return rules::fruitSize(season, random) > 0 && rules::fruitDrop(season, random) < 0;
    });
    fruit.bounds = {};
    for (Vertex& vertex : fruit.vertices) { // It swells from its stalk.
        vertex.position +=
            (up - vertex.normal) * (0.5F * plant.fruit.size * (1 - rules::fruitSize(season, vertex.random)));
        fruit.bounds.add(vertex.position);
    }
    return fruit;
}

void addLeaves(const PlantAsset& asset, const Mesh& foliage, std::span<const Season> seasons,
               std::vector<CoatedMesh>& meshes) {
    const float leastFallen = std::ranges::min(seasons, {}, &Season::fallen).fallen;
    const bool isSnowy =
        std::ranges::any_of(seasons, [](const Season& season) { return season.snow > 0 && season.fallen < 1; });
    const rules::LeafColors colors = leafColorsOf(asset.spec, 1);
    for (const Coat coat : {Coat::Leaves, Coat::SnowyLeaves}) {
        Mesh mesh = trianglesOf(foliage, [&](Corners corners) {
            const Vertex& first = foliage.vertices[corners[0]];
            const bool isOpen = isSnowy && rules::snowExposure(first.normal.y, fromByte(first.sky)) > snowyExposure;
            // A single leaf leaves no twig behind.
            const bool isGone = colors.cardShare == 1 && rules::momentOf(colors, 0, first.random) < leastFallen;
            return !isGone && isOpen == (coat == Coat::SnowyLeaves);
        });
        if (seasons.size() == 1) { // Neither snow nor bare twigs take the leaves' tint.
            const float untinted = std::max(leastFallen, coat == Coat::SnowyLeaves ? 0.7F * seasons[0].snow : 0);
            for (Vertex& vertex : mesh.vertices) {
                for (std::uint8_t& channel : vertex.tint) {
                    channel = toByte(lerp(fromByte(channel), 1.0F, untinted));
                }
            }
        }
        meshes.push_back({coat, std::move(mesh)});
    }
}

Mesh inOneBark(const PlantAsset& asset, std::array<Mesh, 2> wood) {
    const Vec3 gain = oneBarkGain(asset);
    const std::array<Vec3, 2> tints{1.0F / gain, asset.oldAtJoin / asset.youngAtJoin / gain};
    for (std::size_t i = 0; i < wood.size(); ++i) {
        for (Vertex& vertex : wood[i].vertices) {
            for (int channel = 0; channel < 3; ++channel) {
                vertex.tint[channel] = toByte(fromByte(vertex.tint[channel]) * tints[i][channel]);
            }
        }
    }
    append(wood[0], wood[1]);
    return std::move(wood[0]);
}

} // namespace

Vec3 oneBarkGain(const PlantAsset& asset) {
    return asset.spec.wood.youngRadius > 0 ? glm::min(1.0F / asset.youngAtJoin, 2.5F) : Vec3(1);
}

std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset, const PlantMesh& mesh, std::span<const Season> seasons) {
    std::array<Mesh, 2> wood = woodByBark(asset, mesh.wood);
    std::vector<CoatedMesh> meshes;
    if (asset.spec.exporting.profile == Profile::Generic) {
        meshes.push_back({Coat::OldBark, std::move(wood[0])});
        meshes.push_back({Coat::YoungBark, std::move(wood[1])});
    } else {
        meshes.push_back({Coat::OneBark, inOneBark(asset, std::move(wood))});
    }
    addLeaves(asset, mesh.foliage, seasons, meshes);
    if (std::ranges::max(seasons, {}, &Season::blossom).blossom > 0) {
        meshes.push_back({Coat::Flowers, mesh.flowers});
    }
    meshes.push_back(
        {Coat::Fruit, seasons.size() == 1 ? hangingFruit(asset.spec, mesh.fruit, seasons[0]) : mesh.fruit});
    if (const Season deepest = std::ranges::max(seasons, {}, &Season::snow); deepest.snow > 0) {
        meshes.push_back({Coat::SnowOnWood, snowShell(mesh.wood, deepest)});
    }
    std::erase_if(meshes, [](const CoatedMesh& each) { return each.mesh.triangles() == 0; });
    return meshes;
}

std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset) {
    return coatedMeshes(asset, *asset.mesh, std::array{seasonOf(asset.spec, asset.spec.environment)});
}

} // namespace coppice
