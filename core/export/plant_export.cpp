#include "core/export/plant_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/sets/set_writer.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/plant/grow/grow.h"
#include "core/plant/mesh/growth.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/shaper_models.h"
#include "core/project/plants/tree_format.h"
#include "core/project/used_files.h"
#include <QFileInfo>

using namespace Qt::StringLiterals;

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

/// No season, state or engine changes a skeleton.
PlantSpec asSkeletons(PlantSpec plant) {
    plant.exporting.seasons = plant.exporting.states = plant.exporting.targets = {};
    return plant;
}

} // namespace

Status exportPlantWithoutChance(PlantSpec plant, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    TRY(job.missing.add(missingFiles(plant)));
    changeLinks(plant, [&](const std::string& image) { return relativeLink(image, path); });
    return job.files.add(path, formatTreeWithoutChance(std::move(plant)));
}

Status exportPlant(const PlantSpec& plant, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    if (path.endsWith(u".tree"_s, Qt::CaseInsensitive)) { // It keeps the number of seeds as a setting.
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
    const Result<std::vector<SetTarget>> targets =
        blaming(shownPath(path), planSet(format.writeSkeleton == nullptr ? plant : asSkeletons(plant), path));
    TRY(targets);
    if (targets->size() > 1) { // Their folders are made, but not the one that holds them.
        TRY(job.files.check(path));
    }
    for (const SetTarget& target : *targets) {
        if (targets->size() > 1) {
            job.files.makeFolder(QFileInfo(target.members[0].path).path());
        }
        for (const SetMember& member : target.members) {
            job.files.protect(member.species == 0 ? QStringList() : filesReadBy(member.plant));
        }
    }
    for (const SetTarget& target : *targets) {
        for (const SetMember& member : target.members) {
            TRY(job.files.check(member.path));
        }
    }
    if (isSet(plant.exporting) || plant.exporting.variants > 1 || targets->front().linksImages ||
        targets->front().hasScripts()) {
        job.files.spareUnchanged();
    }
    if (format.writeSkeleton == nullptr) {
        return writeSet(*targets, job);
    }
    for (const SetMember& member : targets->front().members) {
        TRY(job.cancel.isCancelled() ? Error::cancelled() : addSkeleton(member.plant, member.path, job));
    }
    return {};
}

} // namespace coppice
