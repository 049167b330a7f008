#pragma once

#include "core/formats/models/usd_text.h"
#include "core/model/material.h"
#include "core/model/mesh.h"

namespace coppice {

/// The points and faces of the mesh prim that is open.
void writeUsdTriangles(const Mesh& mesh, UsdText& text);

/// A preview surface as the prim at `path`. It cannot multiply by vertex colours, so it takes their mean, `tint`.
void writeUsdMaterial(const Material& material, const Vec3& tint, const std::string& path, UsdText& text);

} // namespace coppice
