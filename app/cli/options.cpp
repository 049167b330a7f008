#include "app/cli/options.h"

#include "core/base/text.h"
#include "core/io/plant_files.h"
#include "core/plant/plant_parameters.h"

namespace coppice::cli {

Status applyOverrides(const Options& options, PlantSpec& plant) {
    if (options.seed) {
        if (const Status set = setParameterFromText(plant, "seed", *options.seed); !set) {
            return set.error().at("--seed");
        }
    }
    for (const std::string_view setting : options.settings) {
        const std::size_t equals = setting.find('=');
        const std::string place = "--set " + std::string(setting.substr(0, equals));
        if (equals == std::string_view::npos) {
            return Error::badInput(translate("coppice", "the value is missing; write PATH=VALUE")).at(place);
        }
        if (const Status set =
                setParameterFromText(plant, trimmed(setting.substr(0, equals)), setting.substr(equals + 1));
            !set) {
            return set.error().at(place);
        }
    }
    return {};
}

Result<PlantSpec> plantFrom(const Options& options) {
    const Result<QString> path = locatePlant(QString::fromStdString(options.plant));
    Result<PlantSpec> plant = path ? loadPlantFile(*path) : path.error();
    if (plant) {
        if (const Status applied = applyOverrides(options, *plant); !applied) {
            return applied.error();
        }
    }
    return plant;
}

Result<PlantAsset> assetFrom(const Options& options) {
    const Result<PlantSpec> plant = plantFrom(options);
    if (!plant) {
        return plant.error();
    }
    const Result<PlantAsset> asset = PlantAssetBuilder().build(*plant);
    return asset ? asset : asset.error().at(options.plant);
}

} // namespace coppice::cli
