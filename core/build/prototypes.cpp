#include "core/build/prototypes.h"

#include "core/forest/forms.h"
#include "core/formats/images/scan_images.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/spec/plant_weather.h"
#include "core/project/plants/plant_files.h"

namespace coppice {
namespace {

ExportSpec stateOf(const Fate& fate) {
    using enum PlantState;
    constexpr std::array states{Standing, Standing, Burnt, Burnt, Notched, Stump, Fallen, Logs};
    return {.state = states[static_cast<std::size_t>(fate.state)],
            .fallDirection = static_cast<float>(fate.bearing),
            .fallSite = fate.site,
            .burn = fate.state == Fate::State::Scorched ? 0.4F : 1};
}

} // namespace

PrototypeKey keyOf(const ForestSpec& forest, std::size_t layer, std::size_t number, int variant) {
    const Variation variation = variationOf(forest, layer, number);
    const Vec2 answer = rules::windAnswer(variation.rotationPerForce, variation.restitution);
    const int seed = variant / formCount;
    return {variation.plant,
            variation.barkImage,
            variation.leafImage,
            layer < forest.layers.size() ? seed : forest.props[number].seed,
            lerp(variation.ageHigh, variation.ageLow,
                 static_cast<float>(seed) / static_cast<float>(std::max(variation.seeds - 1, 1))),
            static_cast<Form>(variant % formCount),
            variation.fate,
            {answer.x, answer.y}};
}

Result<PlantSpec> suited(PlantSpec plant, const PrototypeKey& key, const ForestSpec& forest) {
    plant.look = static_cast<Look>(forest.look);
    ExportSpec saved = std::exchange(plant.exporting, {});
    if (saved.state == PlantState::Standing && stateOf(key.fate).state != PlantState::Standing &&
        plant.substance != Substance::Rock) {
        saved = stateOf(key.fate);
        plant.play = forest.play;
    }
    const bool isStanding = saved.state == PlantState::Standing;
    if (isStanding) {
        plant.play = {};
    } else {
        plant.exporting = {.state = saved.state,
                           .fallDirection = saved.fallDirection,
                           .fallSite = saved.fallSite,
                           .notchDepth = saved.notchDepth,
                           .burn = saved.burn};
    }
    plant.aftermath = {};
    if (plant.substance != Substance::Plant) {
        plant.response.lean = plant.response.sway = plant.response.flutter = 0;
    }
    plant.environment = isStanding ? Environment() : seasonAlone(forest.environment);
    if (!key.barkImage.empty()) {
        adoptScanFiles(plant.barks.front().bark.scan, identifyScanFiles({QString::fromStdString(key.barkImage)}),
                       ScanOf::Bark);
    }
    if (!key.leafImage.empty()) {
        const Result<ImportedLeaf> leaf = importLeafFiles({QString::fromStdString(key.leafImage)});
        if (const Status adopted = leaf ? adoptLeaf(plant.foliages.front(), *leaf) : leaf.error(); !adopted) {
            return adopted.error();
        }
    }
    return plant;
}

PlantSpec individualOf(const PlantSpec& species, const PrototypeKey& key) {
    PlantSpec plant = inForm(species, key.form);
    plant.seed = static_cast<int>((std::int64_t{plant.seed} + key.seed) & 0x7FFFFFFF);
    plant.age *= key.age;
    return plant;
}

} // namespace coppice
