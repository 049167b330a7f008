#include "app/forest/forest_item.h"

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

template <class Forest>
auto& pointsIn(Forest& forest, ForestItem curve) {
    if (curve.kind == Kind::Area) {
        return forest.areas[curve.index].points;
    }
    return curve.kind == Kind::Road ? forest.roads[curve.index].points : forest.rivers[curve.index].points;
}

} // namespace

float toCentimetres(float metres) {
    return std::round(metres * 100) / 100;
}

Vec2 toCentimetres(Vec2 place) {
    return {toCentimetres(place.x), toCentimetres(place.y)};
}

int siblingCount(const ForestSpec& forest, ForestItem item) {
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    switch (item.kind) {
    case Kind::Ground:
        return count(forest.grounds);
    case Kind::Layer:
        return count(forest.layers);
    case Kind::Variation:
        return count(forest.layers[item.index].variations);
    case Kind::Road:
        return count(forest.roads);
    case Kind::Area:
        return count(forest.areas);
    case Kind::Prop:
        return count(forest.props);
    case Kind::River:
        return count(forest.rivers);
    case Kind::Biome:
        return count(forest.biomes);
    case Kind::Correction:
        return count(forest.corrections);
    default:
        return 0;
    }
}

ForestItem nearestItem(const ForestSpec& forest, ForestItem item) {
    if (item.kind == Kind::Variation) {
        const ForestItem layer = nearestItem(forest, {Kind::Layer, item.index});
        if (layer.index != item.index || siblingCount(forest, item) == 0) {
            return layer;
        }
        item.part = std::min(item.part, siblingCount(forest, item) - 1);
    } else if (item.index >= siblingCount(forest, item)) {
        // On the map, another one might be far out of sight, and a second Delete would take it unseen.
        return {item.kind, item.isOnMap() ? ForestItem::none : siblingCount(forest, item) - 1};
    } else if (item.isCurve() && item.part >= std::ssize(pointsOf(forest, item))) {
        return item.whole();
    }
    return item;
}

std::string prefixOf(const ForestSpec& forest, ForestItem item) {
    switch (item.isMember() ? item.kind : Kind::Forest) {
    case Kind::Ground:
        return "grounds." + std::to_string(item.index) + ".";
    case Kind::Layer:
        return "layers." + forest.layers[item.index].name + ".";
    case Kind::Variation:
        return prefixOf(forest, {Kind::Layer, item.index}) + "variations." + std::to_string(item.part) + ".";
    case Kind::Road:
        return "roads." + forest.roads[item.index].name + ".";
    case Kind::Area:
        return "areas." + forest.areas[item.index].name + ".";
    case Kind::Prop:
        return "things." + std::to_string(item.index) + ".";
    case Kind::River:
        return "rivers." + forest.rivers[item.index].name + ".";
    case Kind::Biome:
        return "biomes." + forest.biomes[item.index].name + ".";
    case Kind::Correction:
        return "corrections." + std::to_string(item.index) + ".";
    default:
        return {};
    }
}

std::string plantOf(const ForestSpec& forest, ForestItem item) {
    if (item.kind == Kind::Variation) {
        return forest.layers[item.index].variations[item.part].plant;
    }
    return item.kind == Kind::Prop && item.isMember() ? forest.props[item.index].plant : std::string();
}

std::vector<Vec2> placesOf(const ForestSpec& forest, ForestItem item) {
    if (item.isCurve()) {
        return pointsOf(forest, item);
    }
    return {item.kind == Kind::Prop ? Vec2(forest.props[item.index].x, forest.props[item.index].z)
                                    : forest.corrections[item.index].place()};
}

const std::vector<Vec2>& pointsOf(const ForestSpec& forest, ForestItem curve) {
    return pointsIn(forest, curve);
}

std::vector<Vec2>& pointsOf(ForestSpec& forest, ForestItem curve) {
    return pointsIn(forest, curve);
}

bool usesPlant(const ForestSpec& forest, const std::string& plant) {
    const auto isIt = [&](const auto& user) { return user.plant == plant; };
    const auto holdsIt = [&](const ForestLayer& layer) { return std::ranges::any_of(layer.variations, isIt); };
    return !plant.empty() && (std::ranges::any_of(forest.layers, holdsIt) || std::ranges::any_of(forest.props, isIt));
}

bool isStrokeOf(const ForestSpec& forest, ForestItem item, const Stroke& stroke) {
    switch (item.kind) {
    case Kind::Forest:
        return true;
    case Kind::Terrain:
        return stroke.brush != Brush::Density;
    case Kind::Ground:
        return stroke.brush == Brush::Ground && (!item.isMember() || roundToInt(stroke.value) == item.index);
    case Kind::Layer:
        return stroke.brush == Brush::Density && (!item.isMember() || stroke.layer == forest.layers[item.index].name);
    case Kind::Biome:
        return stroke.brush == Brush::Density && item.isMember() && stroke.layer == forest.biomes[item.index].name;
    default:
        return false;
    }
}

} // namespace coppice
