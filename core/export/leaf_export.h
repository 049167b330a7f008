#pragma once

#include "core/formats/export_job.h"
#include "core/plant/spec/plant_spec.h"

#include <QString>

namespace coppice {

/// By the extension: `.svg` or `.fxg` for the outlines with their margins and leaflets, `.png` for the upright
/// leaves side by side, `.glb` or `.gltf` for their flat blades.
Status exportLeaf(const PlantSpec& plant, const QString& path, ExportJob& job);

/// Beside NAME.png, adds NAME_normal.png, NAME_roughness.png, NAME_translucency.png and NAME_underside.png.
Status exportLeafMaps(const PlantSpec& plant, const QString& colorPath, ExportJob& job);

} // namespace coppice
