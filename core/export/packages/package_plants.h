#pragma once

#include "core/build/forest_models.h"
#include "core/export/packages/model_facts.h"
#include "core/export/packages/package_record.h"

namespace coppice {

struct PlantsPlace {
    QDir folder;
    Profile profile;
    QString extension;
    bool hasLods = true;
};

/// Adds the files of a forest's models and their kit, but for the species that `record` has already. Gives the facts of
/// each of `models`. It takes the job's progress to `share`.
Result<std::vector<ModelFacts>> addPlants(const ForestSpec& forest, const ForestModels& models,
                                          const PlantsPlace& place, float share, PackageRecord& record, ExportJob& job);

} // namespace coppice
