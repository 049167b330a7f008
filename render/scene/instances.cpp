#include "render/scene/instances.h"

#include "core/build/scene.h"

namespace coppice {
namespace {

constexpr float plantsInABatch = 400;
constexpr float deepestCrowns = 16; // Of one layer, over a square metre.
constexpr std::size_t mostInstances = (std::size_t{1} << 27U) / sizeof(ForestInstance); // What every device can bind.

ForestInstance instanceOf(const PlacedPlant& plant, const Scene::Shape& shape, bool varies) {
    const Rotation turn = plant.rotation();
    const auto packed = [](float value) { return static_cast<std::int16_t>(roundToInt(32767 * value)); };
    const Vec3 own = shape.tint * (varies ? shadeOf(plant.rank) : Vec3(1));
    return {plant.position,
            plant.scale,
            {packed(turn.x), packed(turn.y), packed(turn.z), packed(turn.w)},
            {toByte(own.r), toByte(own.g), toByte(own.b)},
            0,
            static_cast<std::uint8_t>(shape.model),
            plant.rank,
            {}};
}

void addBatch(std::vector<ForestInstance>& plants, float area, std::span<const PrototypeUniforms> sizes,
              Instances& all) {
    float crowns = 0;
    for (const ForestInstance& plant : plants) {
        const PrototypeUniforms& size = sizes[plant.prototype];
        crowns += pi * square(plant.scale) * size.radius * std::max(size.radius, 0.4F * size.height);
    }
    const float share = std::min(deepestCrowns * area / std::max(crowns, 1e-6F), 1.0F);
    const std::size_t count = std::min({static_cast<std::size_t>(std::ceil(share * static_cast<float>(plants.size()))),
                                        plants.size(), mostInstances - all.plants.size()});
    if (count < plants.size()) {
        std::ranges::stable_sort(plants, {}, &ForestInstance::rank);
    }
    PlantBatch batch{static_cast<std::uint32_t>(all.plants.size()), static_cast<std::uint32_t>(count), {}};
    for (const ForestInstance& plant : std::span(plants).first(count)) {
        const PrototypeUniforms& size = sizes[plant.prototype];
        const float reach = plant.scale * (size.radius + 0.15F * size.height);
        batch.bounds.add({plant.foot - Vec3(reach, 0.3F * reach, reach),
                          plant.foot + Vec3(reach, plant.scale * size.height, reach)});
        batch.extent = std::max(batch.extent, plant.extent(size));
        batch.detail = std::max(batch.detail, size.detail);
        all.plants.push_back(plant);
    }
    if (count > 0) {
        all.batches.push_back(batch);
    }
}

void addLayer(const Scene& scene, std::size_t layer, std::span<const PrototypeUniforms> sizes, Instances& all) {
    const float side = scene.sectorSize;
    for (const Sector& sector : scene.placements->sectors) {
        const int across =
            static_cast<int>(std::sqrt(static_cast<float>(sector.layers[layer].size()) / plantsInABatch)) + 1;
        const float tile = side / static_cast<float>(across);
        std::vector<std::vector<ForestInstance>> tiles(static_cast<std::size_t>(across) * across);
        for (const PlacedPlant& plant : sector.layers[layer]) {
            if (const int shape = scene.layers[layer].shapeOf(plant); shape != Scene::none) {
                const glm::ivec2 at(glm::clamp((onMap(plant.position) - Vec2(sector.index) * side) / tile, 0.0F,
                                               static_cast<float>(across - 1)));
                tiles[at.y * across + at.x].push_back(instanceOf(plant, scene.shapes[shape], true));
            }
        }
        for (std::vector<ForestInstance>& plants : tiles) {
            addBatch(plants, square(std::max(tile, 4.0F)), sizes, all);
        }
    }
}

/// What was placed by hand is never thinned, and keeps its own colour.
void addNodes(const Scene& scene, std::span<const PrototypeUniforms> sizes, Instances& all) {
    std::map<std::pair<int, int>, std::vector<ForestInstance>> sectors;
    for (const Scene::Node& node : scene.nodes) {
        if (node.place && node.shape != Scene::none) {
            const glm::ivec2 sector(onMap(node.place->position) / scene.sectorSize);
            sectors[{sector.y, sector.x}].push_back(instanceOf(*node.place, scene.shapes[node.shape], false));
        }
    }
    for (auto& [sector, plants] : sectors) {
        addBatch(plants, 1e30F, sizes, all);
    }
}

void addCanopy(const ForestAsset& forest, std::span<const PrototypeUniforms> sizes, Instances& all) {
    Canopy canopy(forest.terrain->size());
    for (const ForestInstance& plant : all.plants) {
        const PrototypeUniforms& own = sizes[plant.prototype];
        const PlantAsset& asset = forest.prototypes->plants[plant.prototype]->asset;
        if (asset.mesh->foliage.triangles() > 0 || asset.mesh->instanced) {
            canopy.add(onMap(plant.foot), plant.scale * own.radius, plant.scale * own.height,
                       asset.spec.foliages[asset.leadingFoliage].autumn.isDeciduous);
        }
    }
    for (ForestInstance& plant : all.plants) {
        const Vec2 shade = canopy.shadeOn(onMap(plant.foot), plant.scale * sizes[plant.prototype].height);
        plant.shade = {toByte(shade.x), toByte(shade.y)};
    }
    all.canopy = canopy.cover();
}

} // namespace

std::optional<std::uint32_t> instanceAt(const Instances& all, const Vec3& foot, std::size_t prototype) {
    for (const PlantBatch& batch : all.batches) {
        const bool mayHold = foot == glm::clamp(foot, batch.bounds.low, batch.bounds.high);
        for (std::uint32_t i = batch.first; mayHold && i < batch.first + batch.count; ++i) {
            if (all.plants[i].foot == foot && all.plants[i].prototype == prototype) {
                return i;
            }
        }
    }
    return std::nullopt;
}

Instances instancesOf(const ForestAsset& forest, std::span<const PrototypeUniforms> sizes) {
    Instances all;
    all.plants.reserve(std::min(forest.placements->count(), mostInstances));
    const Scene scene = sceneOf(forest);
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer) {
        addLayer(scene, layer, sizes, all);
    }
    addNodes(scene, sizes, all);
    addCanopy(forest, sizes, all);
    return all;
}

} // namespace coppice
