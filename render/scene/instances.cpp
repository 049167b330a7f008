#include "render/scene/instances.h"

#include "core/base/random.h"
#include "core/build/scene.h"
#include "core/terrain/brushes.h"

#include <bit>

namespace coppice {
namespace {

constexpr float plantsInABatch = 400;
constexpr float deepestCrowns = 16; // Of one layer, over a square metre.
constexpr std::size_t mostInstances = (std::size_t{1} << 27U) / sizeof(ForestInstance); // What every device can bind.
constexpr float lowestCanopy = 2.5F;

ForestInstance instanceOf(const PlacedPlant& plant, const Scene::Shape& shape, bool varies) {
    const Rotation turn = plant.rotation();
    const auto packed = [](float value) { return static_cast<std::int16_t>(roundToInt(32767 * value)); };
    // No two crowns are quite the same green.
    const Vec3 chance =
        varies ? Random(std::bit_cast<std::uint32_t>(plant.position.x + plant.position.z)).inCube() : Vec3(1, 0, 0);
    const Vec3 own = shape.tint * (0.9F + 0.1F * chance.x) *
                     Vec3(1 + 0.1F * std::min(chance.y, 0.0F), 1 - 0.08F * std::max(chance.y, 0.0F),
                          1 - 0.3F * std::max(chance.y, 0.0F));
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
    constexpr float crownDepth = 1.15F; // Optical, through the middle.
    const Vec2 size = forest.terrain->size();
    const float spacing = std::max(std::max(size.x, size.y) / 1024, 1.5F);
    // The crowns' depth, its deciduous part, and its product with their height.
    Grid<Vec3> sums(roundToInt(size.x / spacing) + 1, roundToInt(size.y / spacing) + 1, Vec3(0));
    for (const ForestInstance& plant : all.plants) {
        const PrototypeUniforms& own = sizes[plant.prototype];
        const float radius = std::max(1.15F * plant.scale * own.radius, 0.8F * spacing);
        const PlantAsset& asset = forest.prototypes->plants[plant.prototype]->asset;
        const Vec3 weight =
            Vec3(1, asset.spec.foliages[asset.leadingFoliage].autumn.isDeciduous ? 1 : 0, plant.scale * own.height) *
            crownDepth * square(1.15F * plant.scale * own.radius / radius);
        if (plant.scale * own.height > lowestCanopy && (asset.mesh->foliage.triangles() > 0 || asset.mesh->instanced)) {
            forSamplesWithin(sums, spacing, onMap(plant.foot), radius, [&](int x, int z, float distance) {
                sums(x, z) += weight * smoothStep(radius, 0.2F * radius, distance);
            });
        }
    }
    for (ForestInstance& plant : all.plants) {
        const Vec3 sum = sums.clamped(roundToInt(plant.foot.x / spacing), roundToInt(plant.foot.z / spacing));
        const float height = plant.scale * sizes[plant.prototype].height;
        // A plant's own crown is in its vertices already.
        const float shade = 0.62F * (1 - std::exp(-std::max(sum.x - (height > lowestCanopy ? crownDepth : 0), 0.0F)));
        plant.shade = {toByte(shade), toByte(shade * smoothStep(0.9F, 0.35F, height * sum.x / (sum.z + 1e-6F)))};
    }
    all.canopy = {sums.width(), sums.height()};
    for (int z = 0; z < sums.height(); ++z) {
        for (int x = 0; x < sums.width(); ++x) {
            const float cover = sums(x, z).x > 0 ? 1 - std::exp(-sums(x, z).x) : 0;
            all.canopy(x, z) = {toByte(cover), toByte(cover * sums(x, z).y / (sums(x, z).x + 1e-6F))};
        }
    }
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
