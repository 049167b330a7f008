#pragma once

#include "core/asset/model.h"
#include "core/base/cancel.h"
#include "core/base/result.h"

namespace coppice {

enum class GltfForm { Binary, Text };

/// One self-contained file: a node whose mesh has a primitive for each piece. docs/export.md gives the layout.
Result<std::string> encodeGltf(const Model& model, GltfForm form, const CancelToken& cancel = {});

} // namespace coppice
