#include "core/forest/placements.h"
#include "core/base/random.h"

namespace coppice {

Vec3 PlacedPlant::axis() const {
    const Vec2 level = Vec2(lean[0], lean[1]) / 127.0F;
    return glm::normalize(Vec3(level.x, std::sqrt(std::max(1 - glm::dot(level, level), 0.0F)), level.y));
}

Rotation PlacedPlant::rotation() const {
    return rotationBetween(up, axis()) * glm::angleAxis(radians(yaw), up);
}

Vec3 shadeOf(std::uint8_t rank) {
    const Vec3 chance = Random(rank).inCube();
    return (0.9F + 0.1F * chance.x) * Vec3(1 + 0.1F * std::min(chance.y, 0.0F), 1 - 0.08F * std::max(chance.y, 0.0F),
                                           1 - 0.3F * std::max(chance.y, 0.0F));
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
            .neighbourhood = 0,
            .fate = prop.fate};
}

} // namespace coppice
