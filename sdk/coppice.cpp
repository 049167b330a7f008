#include "sdk/coppice.h"

#include "core/base/text.h"
#include "core/build/forest_asset.h"
#include "core/build/plant_model.h"
#include "core/export/forest_export.h"
#include "core/export/plant_export.h"
#include "core/export/rigging/lightmap_uvs.h"
#include "core/forest/forest_parameters.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "sdk/assets.h"
#include <mutex>

namespace coppice::sdk {
namespace {

template <class T>
T orThrow(Result<T> result) {
    return result ? std::move(*result) : throw Failure(result.error().message);
}

MissingInputs policyOf(Missing missing) {
    return MissingInputs(missing == Missing::Allow ? IfMissing::UseStandIns : IfMissing::Stop);
}

std::vector<std::string> namesOf(const std::vector<Preset>& presets) {
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(), [](const Preset& preset) { return preset.name.toStdString(); });
    return names;
}

std::vector<std::string> pathsOf(const std::vector<Parameter>& parameters) {
    std::vector<std::string> paths(parameters.size());
    std::ranges::transform(parameters, paths.begin(), &Parameter::path);
    return paths;
}

std::string valueAt(const std::vector<Parameter>& parameters, const std::string& path) {
    const auto found = std::ranges::find_if(parameters, [&](const auto& one) { return sameKey(one.path, path); });
    if (found == parameters.end()) {
        throw Failure(inQuotes(path) + " is not a parameter; " + suggest(path, pathsOf(parameters)));
    }
    return formatValue(*found->info, found->value);
}

/// What a plant and its copies keep from one build to the next.
struct Workshop {
    std::mutex mutex;
    PlantAssetBuilder builder;
    std::vector<std::shared_ptr<const Bitmap>> bitmaps;

    PlantAsset build(const PlantSpec& plant, Missing missing) {
        const std::scoped_lock lock(mutex);
        PlantAsset asset = orThrow(builder.build(withExportTextures(plant)));
        orThrow(policyOf(missing).add(asset.warnings));
        return asset;
    }
};

} // namespace

struct Plant::Contents {
    PlantSpec spec;
    std::shared_ptr<Workshop> workshop = std::make_shared<Workshop>();
};

Plant::Plant(std::shared_ptr<const Contents> contents) : m_contents(std::move(contents)) {}

Plant Plant::open(const std::string& fileOrPreset) {
    const QString path = orThrow(locatePlant(QString::fromStdString(fileOrPreset)));
    return Plant(std::make_shared<const Contents>(Contents{orThrow(loadPlantFile(path))}));
}

std::vector<std::string> Plant::presets() {
    return namesOf(coppice::presets());
}

std::vector<std::string> Plant::parameters() const {
    return pathsOf(listParameters(m_contents->spec));
}

std::string Plant::get(const std::string& path) const {
    return valueAt(listParameters(m_contents->spec), path);
}

void Plant::set(const std::string& path, const std::string& value) {
    auto changed = std::make_shared<Contents>(*m_contents);
    orThrow(setParameterFromText(changed->spec, path, value));
    m_contents = std::move(changed);
}

std::vector<Surface> Plant::build() const {
    return build(Missing::Refuse);
}

std::vector<Surface> Plant::build(Missing missing) const {
    PlantAsset asset = m_contents->workshop->build(m_contents->spec, missing);
    ExportSpec& settings = asset.spec.exporting;
    settings.backFaces = BackFaces::TwoSided;                              // As `Surface` has them.
    settings.hasAllSeasons = settings.hasAllSeasons && !settings.hasKit(); // It cannot hide what is out of season.
    const Model model = orThrow(modelOf(asset, exportsLods(settings), {}, Mips::Plain));
    std::vector<Surface> surfaces;
    std::ranges::transform(
        chosenLod(model, settings).primitives, std::back_inserter(surfaces),
        [&](const Primitive& primitive) { return surfaceOf(primitive.mesh, model.materialOf(primitive)); });
    return surfaces;
}

Asset Plant::buildAsset(Missing missing) const {
    Workshop& workshop = *m_contents->workshop;
    const PlantAsset asset = workshop.build(m_contents->spec, missing);
    Model model = orThrow(modelOf(asset, true, {}, Mips::Plain));
    if (asset.spec.exporting.hasLightmapUvs) {
        std::ranges::for_each(model.allLods(), [](Lod* lod) { addLightmapUvs(*lod); });
    }
    const std::scoped_lock lock(workshop.mutex);
    return assetOf(asset, model, workshop.bitmaps);
}

void Plant::write(const std::string& path) const {
    write(path, Missing::Refuse);
}

void Plant::write(const std::string& path, Missing missing) const {
    ExportJob job{policyOf(missing)};
    orThrow(exportPlant(m_contents->spec, QString::fromStdString(path), job));
    orThrow(job.files.commit());
}

struct Forest::Contents {
    ForestSpec spec;
};

Forest::Forest(std::shared_ptr<const Contents> contents) : m_contents(std::move(contents)) {}

Forest Forest::open(const std::string& fileOrPreset) {
    const std::optional<QString> path = locateForest(QString::fromStdString(fileOrPreset));
    if (!path) {
        throw Failure(inQuotes(fileOrPreset) + " is neither a .forest file nor a forest preset; " +
                      suggest(fileOrPreset, presets()));
    }
    return Forest(std::make_shared<const Contents>(Contents{orThrow(loadForestFile(*path))}));
}

std::vector<std::string> Forest::presets() {
    return namesOf(forestPresets());
}

std::vector<std::string> Forest::parameters() const {
    return pathsOf(listParameters(m_contents->spec));
}

std::string Forest::get(const std::string& path) const {
    return valueAt(listParameters(m_contents->spec), path);
}

void Forest::set(const std::string& path, const std::string& value) {
    auto changed = std::make_shared<Contents>(*m_contents);
    orThrow(setParameterFromText(changed->spec, path, value));
    m_contents = std::move(changed);
}

std::vector<Placement> Forest::place(std::vector<std::string>& warnings) const {
    const ForestAsset asset = orThrow(ForestAssetBuilder().build(m_contents->spec, {.use = ForestUse::Placements}));
    const ForestSpec& forest = asset.spec;
    std::ranges::copy(asset.warnings, std::back_inserter(warnings));
    std::ranges::move(missingPlants(forest), std::back_inserter(warnings));
    std::vector<Placement> placements;
    placements.reserve(asset.placements->count());
    for (const Sector& sector : asset.placements->sectors) {
        for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                placements.push_back({layer < forest.layers.size() ? forest.layers[layer].name : std::string(),
                                      variationOf(forest, layer, plant.variation).plant, plain(plant.position),
                                      plant.yaw, plain(plant.axis()), plant.scale});
            }
        }
    }
    return placements;
}

void Forest::write(const std::string& path, std::vector<std::string>& warnings) const {
    write(path, warnings, Missing::Refuse);
}

void Forest::write(const std::string& path, std::vector<std::string>& warnings, Missing missing) const {
    ExportJob job{policyOf(missing)};
    orThrow(exportForest(m_contents->spec, QString::fromStdString(path), job));
    orThrow(job.files.commit());
    std::ranges::copy(job.missing.causes(), std::back_inserter(warnings));
    std::ranges::move(job.notes, std::back_inserter(warnings));
}

} // namespace coppice::sdk
