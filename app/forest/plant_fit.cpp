#include "app/forest/plant_fit.h"

#include "app/documents/plant_stature.h"
#include "core/project/forests/forest_files.h"

namespace coppice {
namespace {

constexpr float markerFootprint = 1;

/// What the built-in forests give to shrubs and to ground cover.
struct LowPlantFit {
    float footprint;
    float tilt;
    float spacing;
    float density;
    float sink = 0;
    float length = 0;
};

std::optional<LowPlantFit> lowFitOf(const std::string& plant) {
    switch (statureOf(plant)) {
    case Stature::GroundCover:
        return LowPlantFit{.footprint = 0.3F, .tilt = 0.7F, .spacing = 0.6F, .density = 2600};
    case Stature::Shrub:
        return LowPlantFit{.footprint = 0.5F, .tilt = 0.4F, .spacing = 1.2F, .density = 300};
    case Stature::Rock:
        return LowPlantFit{.footprint = 1.3F, .tilt = 1, .spacing = 3, .density = 25, .sink = 0.1F};
    case Stature::Log:
        return LowPlantFit{.footprint = 0.6F, .tilt = 1, .spacing = 8, .density = 15, .sink = 0.05F, .length = 7};
    default:
        return std::nullopt;
    }
}

/// Items whose values the artist did not choose. A file does not record who chose a value, so any other is theirs.
struct PrototypeItems {
    std::vector<Variation> variations{Variation()};
    std::vector<ForestLayer> layers{ForestLayer()};
    std::vector<Prop> props{Prop()};
};

const std::vector<ForestSpec>& builtInForests() {
    static const std::vector<ForestSpec> all = [] {
        std::vector<ForestSpec> forests;
        for (const Preset& preset : forestPresets()) {
            if (Result<ForestSpec> forest = loadForestFile(preset.path)) {
                forests.push_back(std::move(*forest));
            }
        }
        return forests;
    }();
    return all;
}

/// The format's defaults, and what the editor and the built-in forests give to `plant`.
PrototypeItems prototypeItemsOf(const std::string& plant) {
    PrototypeItems prototypes;
    prototypes.variations.push_back(variationFor(plant));
    prototypes.layers.push_back(layerFor(plant));
    prototypes.props.push_back(propFor(plant));
    const auto isOfPlant = [&](const auto& item) { return item.plant == plant; };
    for (const ForestSpec& forest : builtInForests()) {
        std::ranges::copy_if(forest.props, std::back_inserter(prototypes.props), isOfPlant);
        for (const ForestLayer& layer : forest.layers) {
            std::ranges::copy_if(layer.variations, std::back_inserter(prototypes.variations), isOfPlant);
            if (std::ranges::any_of(layer.variations, isOfPlant)) {
                prototypes.layers.push_back(layer);
            }
        }
    }
    return prototypes;
}

/// Each of the settings takes its value from `fitting`, if one of `prototypes` has the value that it has now.
template <class Item>
void refit(Item& item, const Item& fitting, const std::vector<Item>& prototypes,
           std::initializer_list<float Item::*> settings) {
    for (float Item::*setting : settings) {
        if (std::ranges::find(prototypes, item.*setting, setting) != prototypes.end()) {
            item.*setting = fitting.*setting;
        }
    }
}

void fitVariation(ForestLayer& layer, std::size_t index, const std::string& oldPlant) {
    Variation& variation = layer.variations[index];
    PrototypeItems prototypes; // For a plant of the same size, only a tree's defaults can be wrong.
    if (statureOf(variation.plant) != statureOf(oldPlant)) {
        prototypes = prototypeItemsOf(oldPlant);
        if (index > 0) { // It may have taken its values from that one when it was added.
            prototypes.variations.push_back(layer.variations[index - 1]);
        }
    }
    refit(variation, variationFor(variation.plant), prototypes.variations,
          {&Variation::footprint, &Variation::neighbourhood, &Variation::tilt, &Variation::sink, &Variation::length});
    if (layer.variations.size() == 1) {
        refit(layer, layerFor(variation.plant), prototypes.layers, {&ForestLayer::spacing, &ForestLayer::density});
    }
}

void fitProp(Prop& prop, const std::string& oldPlant) {
    const Prop fitting = propFor(prop.plant);
    const bool isAlike = fitting.footprint == propFor(oldPlant).footprint;
    refit(prop, fitting, (isAlike ? PrototypeItems() : prototypeItemsOf(oldPlant)).props, {&Prop::footprint});
}

} // namespace

Variation variationFor(const std::string& plant) {
    if (const std::optional<LowPlantFit> fit = lowFitOf(plant)) {
        return {.plant = plant,
                .tilt = fit->tilt,
                .footprint = fit->footprint,
                .neighbourhood = 0,
                .sink = fit->sink,
                .length = fit->length};
    }
    return {.plant = plant};
}

ForestLayer layerFor(const std::string& plant) {
    ForestLayer layer{
        .arrangement = Arrangement::Natural, .spacing = 2.5F, .fray = 3, .variations = {variationFor(plant)}};
    if (const std::optional<LowPlantFit> fit = lowFitOf(plant)) {
        layer.spacing = fit->spacing;
        layer.density = fit->density;
    }
    return layer;
}

Prop propFor(const std::string& plant) {
    if (plant.empty()) {
        return {.footprint = markerFootprint};
    }
    if (const std::optional<LowPlantFit> fit = lowFitOf(plant)) {
        return {.plant = plant, .footprint = fit->footprint};
    }
    return {.plant = plant};
}

void fitToNewPlants(ForestSpec& forest, const ForestSpec& before) {
    for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
        const std::vector<Variation>& old = before.layers[layer].variations;
        for (std::size_t i = 0; i < old.size(); ++i) {
            if (forest.layers[layer].variations[i].plant != old[i].plant) {
                fitVariation(forest.layers[layer], i, old[i].plant);
            }
        }
    }
    for (std::size_t i = 0; i < forest.props.size(); ++i) {
        if (forest.props[i].plant != before.props[i].plant) {
            fitProp(forest.props[i], before.props[i].plant);
        }
    }
}

} // namespace coppice
