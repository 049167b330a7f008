#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

namespace coppice {

/// The OBJ of a scene of one plant, with its MTL and images beside it. Tints go in as vertex colours, which not every
/// reader takes.
Status exportObj(const Scene& scene, const QString& path, ExportJob& job);

} // namespace coppice
