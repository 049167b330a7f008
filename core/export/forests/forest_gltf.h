#pragma once

#include "core/build/forest_asset.h"
#include "core/formats/export_job.h"
#include "core/formats/models/gltf_writer.h"

namespace coppice {

/// Refuses a forest that has too many plants or samples for one file. It needs only the terrain and the placements.
Status checkGltfSize(const ForestAsset& forest, GltfForm form);

/// One self-contained file, which docs/forest-format.md describes. Its terrain is written a chunk at a time.
Status exportForestGltf(const ForestAsset& forest, const QString& path, GltfForm form, ExportJob& job);

} // namespace coppice
