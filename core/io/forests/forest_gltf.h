#pragma once

#include "core/asset/forest_asset.h"
#include "core/io/models/gltf_writer.h"

namespace coppice {

/// Refuses a forest that has too many plants or samples for one file. It needs only the terrain and the placements.
Status checkGltfSize(const ForestAsset& forest, GltfForm form);

/// One self-contained file, which docs/forest-format.md describes. A plant that has nothing to show is named in
/// `warnings`.
Result<std::string> encodeForestGltf(const ForestAsset& forest, GltfForm form, std::vector<std::string>& warnings,
                                     const CancelToken& cancel = {});

} // namespace coppice
