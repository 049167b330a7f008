#pragma once

#include "core/asset/model.h"
#include "core/io/export_job.h"

namespace coppice {

/// Whether the extension is `.glb`, `.gltf`, `.obj` or `.html`.
bool namesModelFormat(const QString& path);

/// How many of the model's pieces move in the file that `exportModel` would write at `path`.
std::size_t animatedPiecesIn(const Model& model, const PlantSpec& plant, const QString& path);

/// Adds the file at `path` and all that goes beside it, laid out as the plant's export settings ask.
Status exportModel(const Model& model, const PlantSpec& plant, const QString& path, ExportJob& job);

} // namespace coppice
