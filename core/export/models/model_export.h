#pragma once

#include "core/formats/export_job.h"
#include "core/formats/models/gltf_writer.h"
#include "core/model/model.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// Whether the glTF that these settings ask for has more than one LOD in its file.
bool putsLodsInOneFile(const Model& model, const ExportSpec& settings);

/// Adds the file at `path` and all that goes beside it, laid out as the plant's export settings ask.
Status exportGltf(const Model& model, const PlantSpec& plant, const QString& path, GltfForm form, ExportJob& job);

/// A page that shows the chosen LOD.
Status exportHtmlPage(const Model& model, const PlantSpec& plant, const QString& path, ExportJob& job);

} // namespace coppice
