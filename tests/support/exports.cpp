#include "tests/support/exports.h"

#include "core/base/try.h"
#include "core/export/engine_profile.h"
#include "core/export/sets/material_files.h"
#include "core/project/forests/forest_files.h"

namespace coppice::test {

Status commit(const std::function<Status(ExportJob&)>& exporter, const CancelToken& cancel) {
    ExportJob job{.cancel = cancel};
    TRY(exporter(job));
    return job.files.commit();
}

Status writePlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel) {
    return commit([&](ExportJob& job) { return exportPlant(plant, path, job); }, cancel);
}

Status exportBuilt(Model model, const PlantSpec& plant, const QString& path, ExportJob& job) {
    const Result<std::vector<SetTarget>> targets = planSet(plant, path);
    TRY(targets);
    const SetTarget& target = targets->front();
    TRY(MaterialFiles(target, job).add(target.members[0], model));
    return exportModel(std::move(model), target.members[0], target, {}, job);
}

Status writeForest(const ForestSpec& forest, const QString& path, const CancelToken& cancel) {
    return commit([&](ExportJob& job) { return exportForest(forest, path, job); }, cancel);
}

} // namespace coppice::test
