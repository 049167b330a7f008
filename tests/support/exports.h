#pragma once

#include "core/export/forest_export.h"
#include "core/export/plant_export.h"
#include "core/model/model.h"
#include "core/project/plants/plant_files.h"

namespace coppice::test {

/// Runs an exporter in a job of its own, and commits its files.
Status commit(const std::function<Status(ExportJob&)>& exporter, const CancelToken& cancel = {});

Status writePlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel = {});
/// One that is built already, as `plant` asks for it.
Status exportBuilt(Model model, const PlantSpec& plant, const QString& path, ExportJob& job);
Status writeForest(const ForestSpec& forest, const QString& path, const CancelToken& cancel = {});

} // namespace coppice::test
