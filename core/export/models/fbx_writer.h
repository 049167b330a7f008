#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

namespace coppice {

/// Binary FBX 7.4 of a scene of one plant, in centimetres. Its materials must have their files.
Status exportFbx(const Scene& scene, const QString& path, ExportJob& job);

} // namespace coppice
