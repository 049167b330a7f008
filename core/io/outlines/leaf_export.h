#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/plant_spec.h"

#include <QString>

namespace coppice {

/// By the extension: `.svg` or `.fxg` for the outlines with their margins and leaflets, `.png` for the upright
/// leaves side by side, `.glb` or `.gltf` for their flat blades.
Status exportLeaf(const PlantSpec& plant, const QString& path, const CancelToken& cancel = {});

/// Beside NAME.png, writes NAME_normal.png, NAME_roughness.png, NAME_translucency.png and NAME_underside.png.
Status exportLeafMaps(const PlantSpec& plant, const QString& colorPath);

} // namespace coppice
