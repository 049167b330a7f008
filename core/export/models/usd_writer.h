#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

namespace coppice {

/// USD text of a scene of one plant, with preview materials that link their files. Its LODs are the variant set `LOD`,
/// its bones a skeleton, and its repeated meshes point instancers.
Status exportUsd(const Scene& scene, const QString& path, ExportJob& job);

} // namespace coppice
