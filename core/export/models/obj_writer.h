#pragma once

#include "core/formats/export_job.h"
#include "core/model/model.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// The OBJ at `path`, with its MTL and images beside it. Tints go in as vertex colours, which not every reader takes.
Status exportObj(const Model& model, const PlantSpec& plant, const QString& path, ExportJob& job);

} // namespace coppice
