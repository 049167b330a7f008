#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

namespace coppice {

/// Adds `NAME.tscn` beside the glTF at `path`, which holds `scene`, with its materials and its import settings. All
/// their paths are relative, so the folder works anywhere in a project.
Status exportGodotScene(const Scene& scene, const Model& model, const QString& path, ExportJob& job);

} // namespace coppice
