#include "core/export/forest_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/export/formats.h"
#include "core/export/packages/forest_package.h"
#include "core/export/packages/forest_usd.h"
#include "core/export/placement_export.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/formats/files.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/used_files.h"

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

Status exportDocument(const ForestSpec& forest, const QString& path, ExportJob& job) {
    TRY(ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &job.missing}, job.cancel));
    TRY(job.missing.add(missingFiles(forest)));
    const Result<std::string> text = formatForestFor(forest, path);
    TRY(text);
    return job.files.add(path, *text);
}

/// Null for a plant that is left out.
Result<std::shared_ptr<const Model>> bakedForExport(const Prototype& plant, int triangles, ExportJob& job) {
    Result<Model> model = shippedModelOf(plant.asset, triangles, job.cancel, Mips::Plain);
    if (model) {
        return std::make_shared<const Model>(std::move(*model));
    }
    const std::array cause{model.error().at(plant.key.plant).message};
    if (showsAnything(plant.asset, job.cancel)) {
        TRY(job.missing.add(cause));
    } else if (plant.key.fate == Fate()) {
        job.note(cause);
    }
    return std::shared_ptr<const Model>();
}

Scene bakedSceneOf(const ForestAsset& forest, ExportJob& job) {
    const ForestExportSpec& settings = forest.spec.exporting;
    Scene scene = sceneOf(forest);
    for (std::size_t i = 0; i < scene.models.size(); ++i) {
        scene.models[i] = [plant = forest.prototypes->plants[i], triangles = settings.triangles, &job] {
            return bakedForExport(*plant, triangles, job);
        };
    }
    if (settings.hasTerrain) {
        scene.ground = groundOf(forest);
    }
    return scene;
}

Status exportScene(const ForestSpec& forest, const QString& path, const ExportFormat& format, ExportJob& job) {
    // A refusal should not wait for the plants to grow.
    ForestAssetBuilder builder;
    const Result<ForestAsset> placed =
        builder.build(forest, {.use = ForestUse::Placements, .missing = &job.missing}, job.cancel);
    TRY(placed);
    TRY(blaming(shownPath(path), format.checkForest(*placed)));
    const Result<ForestAsset> asset =
        builder.build(forest, {.use = ForestUse::Export, .showsAftermath = true, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    job.note(describeUnlistedCover(asset->spec));
    return format.writeScene(bakedSceneOf(*asset, job), path, job);
}

} // namespace

bool namesPackage(const ForestSpec& forest, const QString& path) {
    return forest.exporting.profile != ForestProfile::None && *formatOf(path).extension == 0 &&
           !path.endsWith(u".forest"_s, Qt::CaseInsensitive) && !isBiomeFile(path);
}

Status exportForest(const ForestSpec& forest, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    if (isBiomeFile(path)) {
        return forest.layers.empty()
                   ? refusalOf(path, translate("coppice", "the forest has no layers of its own to make a biome of"))
                   : job.files.add(path, formatBiomeFor(biomeOfLayers(forest), path));
    }
    if (namesPackage(forest, path)) {
        return exportPackage(forest, path, {}, job);
    }
    if (formatOf(path).hasInstancers) {
        return exportForestUsd(forest, path, job);
    }
    const ExportFormat& format = formatOf(path);
    const bool isDocument = path.endsWith(u".forest"_s, Qt::CaseInsensitive);
    if (!isDocument && !format.takesForests()) {
        return refusalOf(path, fill(translate("coppice", "the extension names no format for a forest; use %1, or "
                                                         "choose an engine (--profile) for a package"),
                                    {listExtensions(&ExportFormat::takesForests, ".forest")}));
    }
    TRY(job.files.check(path));
    if (format.checkForest != nullptr) {
        return exportScene(forest, path, format, job);
    }
    if (isDocument) {
        return exportDocument(forest, path, job);
    }
    TRY(exportPlacements(forest, {}, path, job));
    return {};
}

} // namespace coppice
