#include "tests/support/exports.h"

#include "core/base/try.h"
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

Status writeForest(const ForestSpec& forest, const QString& path, const CancelToken& cancel) {
    return commit([&](ExportJob& job) { return exportForest(forest, path, job); }, cancel);
}

} // namespace coppice::test
