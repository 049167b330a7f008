#pragma once

#include "core/build/forest_asset.h"
#include "core/forest/scatter/scatter.h"
#include "tests/support/plants.h"

namespace coppice::test {

using Plants = std::vector<PlacedPlant>;

inline Terrain level(float extent) {
    return {.heights = {65, 65}, .spacing = extent / 64};
}

/// In an order that does not depend on the sectors.
inline Plants plantsOf(const Placements& placements, std::size_t layer) {
    Plants plants;
    for (const Sector& sector : placements.sectors) {
        plants.insert(plants.end(), sector.layers[layer].begin(), sector.layers[layer].end());
    }
    std::ranges::sort(plants, {},
                      [](const PlacedPlant& plant) { return std::pair(plant.position.x, plant.position.z); });
    return plants;
}

inline Plants baked(const ForestSpec& forest, const Terrain& terrain, std::size_t layer = 0) {
    return plantsOf(must(scatter(forest, terrain)), layer);
}

inline ForestAsset placed(const ForestSpec& forest) {
    return must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements}));
}

inline Plants plantsOf(const ForestAsset& forest, const std::string& layer) {
    const auto named = std::ranges::find(forest.spec.layers, layer, &ForestLayer::name);
    if (named == forest.spec.layers.end()) {
        throw std::runtime_error("there is no layer " + layer);
    }
    return plantsOf(*forest.placements, named - forest.spec.layers.begin());
}

inline float leastGap(const Plants& plants, const Plants& others) {
    float least = 1e9F;
    for (const PlacedPlant& plant : plants) {
        for (const PlacedPlant& other : others) {
            least =
                &plant == &other ? least : std::min(least, glm::distance(onMap(plant.position), onMap(other.position)));
        }
    }
    return least;
}

} // namespace coppice::test
