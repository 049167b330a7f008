#pragma once

#include "core/asset/model.h"
#include "core/base/cancel.h"
#include "core/io/files.h"

namespace coppice {

/// Whether the extension is `.glb`, `.gltf`, `.obj` or `.html`.
bool namesModelFormat(const QString& path);

/// The file at `path` and all that goes beside it, laid out as the plant's export settings ask.
Result<std::vector<OutputFile>> encodeModel(const Model& model, const PlantSpec& plant, const QString& path,
                                            const CancelToken& cancel);

} // namespace coppice
