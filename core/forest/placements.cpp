#include "core/forest/placements.h"

namespace coppice {

Vec3 PlacedPlant::axis() const {
    const Vec2 level = Vec2(lean[0], lean[1]) / 127.0F;
    return glm::normalize(Vec3(level.x, std::sqrt(std::max(1 - glm::dot(level, level), 0.0F)), level.y));
}

Rotation PlacedPlant::rotation() const {
    return rotationBetween(up, axis()) * glm::angleAxis(radians(yaw), up);
}

std::size_t Placements::count(std::size_t layer) const {
    std::size_t plants = 0;
    for (const Sector& sector : sectors) {
        plants += layer < sector.layers.size() ? sector.layers[layer].size() : 0;
    }
    return plants;
}

std::size_t Placements::count() const {
    std::size_t plants = 0;
    for (std::size_t layer = 0; !sectors.empty() && layer < sectors[0].layers.size(); ++layer) {
        plants += count(layer);
    }
    return plants;
}

Variation variationOf(const ForestSpec& forest, std::size_t layer, std::size_t variation) {
    if (layer < forest.layers.size()) {
        return forest.layers[layer].variations[variation];
    }
    const Prop& prop = forest.props[variation];
    return {.plant = prop.plant,
            .seeds = 1,
            .ageLow = prop.age,
            .ageHigh = prop.age,
            .footprint = prop.footprint,
            .neighbourhood = 0};
}

} // namespace coppice
