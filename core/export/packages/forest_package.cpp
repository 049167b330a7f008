#include "core/export/packages/forest_package.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/kits/engine_files.h"
#include "core/export/packages/frame_cost.h"
#include "core/export/packages/godot_forest.h"
#include "core/export/packages/manifest.h"
#include "core/export/packages/package_plants.h"
#include "core/export/packages/package_terrain.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/formats/files.h"
#include "core/play/aftermath.h"
#include "core/project/used_files.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr float shareOfPlants = 0.93F; // Of the time.

/// Counts the layers that are only near the camera, and takes other ground cover out of the placements if it is to be
/// maps too.
Status countCover(Package& package, const CancelToken& cancel) {
    const ForestAsset& forest = package.forest;
    const Vec2 size = forest.terrain->size();
    const float cell = std::max(2.0F, std::ceil(std::max(size.x, size.y) / 2048));
    const glm::ivec2 cells(glm::ceil(size / cell));
    std::map<std::array<std::size_t, 3>, Grid<std::uint8_t>> maps;
    const auto add = [&](std::size_t layer, const PlacedPlant& plant) {
        const std::size_t model = package.models.indexOf(layer, plant);
        if (model < package.facts.size() && !package.facts[model].lods.empty()) {
            const glm::ivec2 at = glm::clamp(glm::ivec2(onMap(plant.position) / cell), glm::ivec2(0), cells - 1);
            std::uint8_t& count =
                maps.try_emplace({layer, plant.variation, model}, cells.x, cells.y).first->second(at.x, at.y);
            count = static_cast<std::uint8_t>(std::min(count + 1, 255));
        }
    };
    TRY(forEachCoverPlant(forest.spec, *forest.terrain, forest.ruleSources, add, cancel));
    if (forest.spec.exporting.hasCoverAsDensity) {
        Placements rest = *forest.placements;
        for (Sector& sector : rest.sectors) {
            for (std::size_t layer = 0; layer < forest.spec.layers.size(); ++layer) {
                std::erase_if(sector.layers[layer], [&](const PlacedPlant& plant) {
                    // A map has no height, so what floats stays in the list.
                    const bool isCover = package.facts[package.models.indexOf(layer, plant)].isCover &&
                                         forest.spec.layers[layer].habitat != Habitat::Surface;
                    if (isCover) {
                        add(layer, plant);
                    }
                    return isCover;
                });
            }
        }
        package.forest.placements = std::make_shared<const Placements>(std::move(rest));
    }
    for (auto& [key, counts] : maps) {
        const std::string file = fill(
            "cover/%1_%2_%3.png", {package.models.all()[key[2]].id, std::to_string(key[0]), std::to_string(key[1])});
        package.cover.push_back({key[0], key[1], key[2], cell, std::move(counts), QString::fromStdString(file)});
    }
    return {};
}

std::vector<std::string> viewAloneOf(const ForestSpec& forest) {
    std::vector<std::string> all = describeViewAlone(forest);
    const Environment& now = forest.environment;
    const ForestProfile profile = forest.exporting.profile;
    if (profile != ForestProfile::Generic &&
        (now.turned != 0 || now.fallen != 0 || now.blossom != 0 || now.fruit != 0)) {
        all.push_back(
            translate("coppice", "more or less autumn, leaf fall, blossom or fruit than the time of year brings"));
    }
    if (profile == ForestProfile::Unity || forest.exporting.hasCoverAsDensity || hasNearCover(forest)) {
        all.push_back(translate("coppice", "the very place and shade of each plant of the ground cover"));
    }
    if (profile != ForestProfile::Godot) {
        all.push_back(translate("coppice", "the sky's light that crowns hide from each other"));
    }
    if (profile != ForestProfile::Godot && profile != ForestProfile::Web) {
        all.push_back(
            translate("coppice", "the ground's patches and leaf litter; its char is only in terrain/color.png"));
    }
    return all;
}

/// The page runs on the three.js that an exported tree's page holds.
Status addWebLibraries(const QDir& folder, ExportJob& job) {
    job.files.makeFolder(folder.filePath(u"three"_s));
    for (const char* name : {"three.min.js", "GLTFLoader.js"}) {
        TRY(job.files.add(folder.filePath(u"three/"_s + name), embeddedText(std::string(":/three/") + name)));
    }
    return {};
}

Status addRest(Package& package, Profile profile, ExportJob& job) {
    const ForestExportSpec& settings = package.forest.spec.exporting;
    const Result<QJsonObject> terrain = settings.hasTerrain ? addTerrain(package, job) : QJsonObject();
    TRY(terrain);
    if (settings.hasTerrain) {
        TRY(countCover(package, job.cancel));
    } else {
        job.note(describeUnlistedCover(package.forest.spec));
    }
    for (const CoverMap& map : package.cover) {
        job.files.makeFolder(package.folder.filePath(u"cover"_s));
        TRY(package.addImage(map.file, map.counts, job));
        if (settings.profile == ForestProfile::Unreal) { // Its Python reads no PNG.
            const auto& counts = map.counts.cells();
            TRY(job.files.add(package.folder.filePath(map.file.chopped(3) + "r8"),
                              std::string(counts.begin(), counts.end())));
        }
    }
    Result<QJsonObject> manifest = addPlacements(package, job);
    TRY(manifest);
    if (settings.hasTerrain) {
        manifest->insert("terrain", *terrain);
    }
    const QString path = package.folder.filePath(u"manifest.json"_s);
    TRY(job.files.add(path, QJsonDocument(*manifest).toJson().toStdString()));
    TRY(profile == Profile::Godot ? addGodotForest(package, *manifest, job) : Status());
    TRY(profile == Profile::Web ? addWebLibraries(package.folder, job) : Status());
    return exportForestKit(kitOf(profile), path, job);
}

} // namespace

Status exportPackage(const ForestSpec& forest, const QString& folder, std::optional<Vec3> eye, ExportJob& job) {
    if (const QFileInfo there(folder); there.exists() && !there.isDir()) {
        return refusalOf(folder, translate("coppice", "a package is a folder, and this is a file; name a folder"));
    }
    if (forest.exporting.hasCoverAsDensity && !forest.exporting.hasTerrain) {
        return Error::badInput(
                   translate("coppice",
                             "ground cover from density maps needs the terrain to stand on; export that too"))
            .at("export.cover_density");
    }
    job.files.protect(filesReadBy(forest));
    job.files.spareUnchanged();
    job.files.makeFolder(folder);
    const QDir place(folder);
    TRY(job.files.check(place.filePath(u"manifest.json"_s)));
    Result<ForestAsset> asset = ForestAssetBuilder().build(
        forest, {.use = ForestUse::Package, .showsAftermath = true, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    const auto profile = static_cast<Profile>(std::max(static_cast<int>(forest.exporting.profile) - 1, 0));
    ForestModels models(asset->spec, *asset->placements);
    PackageRecord record(place, job);
    Result<std::vector<ModelFacts>> facts =
        addPlants(asset->spec, models, {place.filePath(u"plants"_s), profile, u"glb"_s}, shareOfPlants, record, job);
    TRY(facts);
    Package package{std::move(*asset), std::move(models), std::move(*facts), place};
    job.viewAlone = viewAloneOf(package.forest.spec);
    TRY(addRest(package, profile, job));
    job.frames = frameCostsOf(package, eye);
    return job.cancel.isCancelled() ? Error::cancelled() : record.finish();
}

} // namespace coppice
