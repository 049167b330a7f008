#include "core/export/plant_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/export/engine_profile.h"
#include "core/export/formats.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/models/gltf_animation.h"
#include "core/plant/grow/grow.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/mesh/growth.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/shaper_models.h"
#include "core/project/plants/tree_format.h"
#include "core/project/used_files.h"

namespace coppice {
namespace {

Status addSkeleton(const PlantSpec& plant, const QString& path, ExportJob& job) {
    if (!plant.model.file.empty()) {
        return refusalOf(path, translate("coppice", "an imported model has no skeleton; choose another format"));
    }
    std::vector<std::string> missing;
    const ShaperModels shapers = loadShaperModels(plant.shapers, missing);
    TRY(job.missing.add(missing));
    Result<Skeleton> skeleton = blaming(shownPath(path), growSkeleton(plant, job.cancel, shapers));
    TRY(skeleton);
    if (plant.age < 1) {
        skeleton = skeletonAt(growthStateOf(plant, *skeleton), *skeleton);
    }
    return formatOf(path).writeSkeleton(plant, *skeleton, path, job);
}

bool changesColor(const Clip& clip) {
    for (std::size_t i = clip.instances; i < clip.poses.size(); ++i) {
        if (clip.poses[i].tint != clip.poses[i % clip.instances].tint) {
            return true;
        }
    }
    return false;
}

/// What the format cannot hold of the scripts' animation. `kept` primitives move in the file.
std::vector<std::string> notesOnAnimation(const Instanced& instanced, std::size_t kept) {
    std::size_t moving = 0;
    bool hasColors = false;
    for (const Batch& batch : instanced.batches) {
        if (batch.clip && batch.clip->frames() > 1) {
            moving += 1;
            hasColors = hasColors || changesColor(*batch.clip);
        }
    }
    if (kept < moving) {
        return {translate("coppice",
                          "the animation stands still at its first frame; it moves in glTF or HTML of level 0 "
                          "alone, with no triangle limit, up to 65,535 instances a part")};
    }
    if (hasColors) {
        return {translate("coppice", "glTF has no animation of colours, so they stay as in the first frame")};
    }
    return {};
}

std::size_t movingPrimitives(const ExportFormat& format, const Model& model, const ExportSpec& settings) {
    if (!format.keepsAnimation || (format.keepsLods && putsLodsInOneFile(model, settings))) {
        return 0;
    }
    return static_cast<std::size_t>(std::ranges::count_if(chosenLod(model, settings).primitives, isAnimatable));
}

Status addModel(const PlantSpec& plant, const QString& path, PlantAssetBuilder& builder, ExportJob& job) {
    const Result<PlantAsset> asset = blaming(shownPath(path), builder.build(withExportTextures(plant), job.cancel));
    TRY(asset);
    TRY(job.missing.add(asset->warnings));
    Result<Model> model =
        blaming(shownPath(path), modelOf(*asset, exportsLods(plant.exporting), job.cancel, Mips::Plain));
    TRY(model);
    const ExportFormat& format = formatOf(path);
    if (asset->mesh->instanced) {
        job.note(notesOnAnimation(*asset->mesh->instanced, movingPrimitives(format, *model, plant.exporting)));
    }
    return exportModel(std::move(*model), plant, path, job);
}

} // namespace

Status exportPlantWithoutChance(PlantSpec plant, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    TRY(job.missing.add(missingFiles(plant)));
    changeImagePaths(plant, [&](const std::string& image) { return relativeLink(image, path); });
    return job.files.add(path, formatTreeWithoutChance(std::move(plant)));
}

Status exportPlant(const PlantSpec& plant, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    if (path.endsWith(u".tree"_qs, Qt::CaseInsensitive)) { // It keeps the number of seeds as a setting.
        TRY(job.missing.add(missingFiles(plant)));
        const Result<std::string> text = formatTreeFor(plant, path);
        TRY(text);
        return job.files.add(path, *text);
    }
    const ExportFormat& format = formatOf(path);
    if (!format.takesPlants()) {
        return refusalOf(path, fill(translate("coppice", "the extension names no format; use %1"),
                                    {listExtensions(&ExportFormat::takesPlants, ".tree")}));
    }
    const int count = plant.exporting.variants;
    TRY(job.files.check(variantPath(path, 0, count)));
    PlantAssetBuilder builder;
    for (int i = 0; i < count && !job.cancel.isCancelled(); ++i) {
        PlantSpec variant = plant;
        variant.seed = static_cast<int>((std::int64_t{plant.seed} + i) % (std::int64_t{1} << 31U));
        const QString own = variantPath(path, i, count);
        TRY(format.writeSkeleton != nullptr ? addSkeleton(variant, own, job) : addModel(variant, own, builder, job));
    }
    return job.cancel.isCancelled() ? Error::cancelled() : Status();
}

QString variantPath(const QString& path, int variant, int count) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return count == 1 || dot < 0 ? path : path.left(dot) + u'_' + QString::number(variant + 1) + path.mid(dot);
}

} // namespace coppice
