#pragma once

#include "core/asset/model.h"
#include "core/io/export_job.h"

namespace coppice {

/// The OBJ at `path`, with its MTL and images beside it. Tints go in as vertex colours, which not every reader takes.
Status exportObj(const Model& model, const PlantSpec& plant, const QString& path, ExportJob& job);

} // namespace coppice
