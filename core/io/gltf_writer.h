#pragma once

#include "core/asset/plant_asset.h"

namespace coppice {

enum class GltfForm { Binary, Text };

/// One self-contained file: a node whose mesh has a wood and a foliage primitive. docs/export.md gives the layout.
Result<std::string> encodeGltf(const PlantAsset& asset, GltfForm form, const CancelToken& cancel = {});

} // namespace coppice
