#pragma once

#include "core/formats/models/usd_text.h"
#include "core/model/material.h"

namespace coppice {

/// A preview surface as the prim at `path`. It cannot multiply by vertex colours, so it takes their mean, `tint`.
void writeUsdMaterial(const Material& material, const Vec3& tint, const std::string& path, UsdText& text);

} // namespace coppice
