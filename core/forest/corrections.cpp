#include "core/forest/corrections.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/forest/scatter/corrected.h"

namespace coppice {

Correction correctionOf(const ForestSpec& forest, std::size_t layer, const PlacedPlant& plant) {
    const std::string& name = forest.layers[layer].name;
    const Vec2 place = onMap(plant.position);
    const auto own = std::ranges::find_if(forest.corrections, [&](const Correction& each) {
        return std::abs(each.x - place.x) < samePlace && std::abs(each.z - place.y) < samePlace && !each.isRemoved &&
               sameKey(each.layer, name);
    });
    return own != forest.corrections.end()
               ? *own
               : Correction{name,      place.x,     place.y,         false,         place.x,   place.y,
                            plant.yaw, plant.scale, plant.variation, plant.variant, plant.rank};
}

std::optional<Correction> correctionNearest(const ForestSpec& forest, const Placements& placements, Vec2 place) {
    std::pair<std::size_t, const PlacedPlant*> nearest{0, nullptr};
    float least = std::numeric_limits<float>::max();
    for (const Sector& sector : placements.sectors) {
        for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                if (const float distance = glm::distance(onMap(plant.position), place); distance < least) {
                    least = distance;
                    nearest = {layer, &plant};
                }
            }
        }
    }
    return nearest.second == nullptr ? std::nullopt
                                     : std::optional(correctionOf(forest, nearest.first, *nearest.second));
}

std::optional<std::size_t> findCorrection(const ForestSpec& forest, const Correction& like) {
    const auto own = std::ranges::find_if(forest.corrections, [&](const Correction& each) {
        return std::abs(each.fromX - like.fromX) < samePlace && std::abs(each.fromZ - like.fromZ) < samePlace &&
               sameKey(each.layer, like.layer);
    });
    return own == forest.corrections.end() ? std::nullopt
                                           : std::optional<std::size_t>(own - forest.corrections.begin());
}

Status keepCorrections(ForestSpec& forest, std::span<const Correction> corrections) {
    std::vector<Correction> all = forest.corrections;
    for (const Correction& correction : corrections) {
        const std::optional<std::size_t> index = findCorrection(forest, correction);
        (index ? all[*index] : all.emplace_back()) = correction;
    }
    if (all.size() > limits::corrections) {
        return Error::badInput(
            fill(translate("coppice", "a forest has at most %1 corrected plants; paint the density or "
                                      "draw a clearing instead"),
                 {std::to_string(limits::corrections)}));
    }
    std::ranges::stable_sort(all, {},
                             [](const Correction& each) { return std::tie(each.layer, each.fromX, each.fromZ); });
    forest.corrections = std::move(all);
    return {};
}

} // namespace coppice
