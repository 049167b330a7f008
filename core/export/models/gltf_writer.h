#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"
#include "core/formats/models/gltf_form.h"

namespace coppice {

/// Refuses a forest that has too many plants or samples for one file. It needs only the terrain and the placements.
Status checkGltfSize(const ForestAsset& forest, GltfForm form);

/// One file of a baked scene, with only the materials that it shows. docs/export.md and
/// docs/forest-format.md describe it.
Status writeGltf(const Scene& scene, GltfForm form, const WritePiece& write, const CancelToken& cancel);
Status exportGltf(const Scene& scene, const QString& path, GltfForm form, ExportJob& job);

} // namespace coppice
