#pragma once

#include "core/formats/export_job.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// Adds a `.tree` or any format for plants to the job's files, by the path's extension and the plant's export settings.
Status exportPlant(const PlantSpec& plant, const QString& path, ExportJob& job);

/// A `.tree` that opens as another individual each time.
Status exportPlantWithoutChance(PlantSpec plant, const QString& path, ExportJob& job);

} // namespace coppice
