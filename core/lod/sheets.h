#pragma once

#include "core/image/sheet_layout.h"
#include "core/model/material.h"
#include "core/model/mesh.h"

// Several materials' images as one.
namespace coppice {

/// A tiling image is in its column this many times, so that no triangle need cross an edge.
constexpr int repeatsInColumn = 2;

struct Sheet {
    std::shared_ptr<const SurfaceMaps> maps;
    Vec3 emission{0}; ///< For its material.
};

/// Each material's images are repeated over its tile.
Sheet sheetOf(const SheetLayout& layout, std::span<const Material> materials);

/// Gives the mesh the UVs of its image's place. One that `tiles` needs a column, and gains vertices where it wraps.
void moveOntoTile(Mesh& mesh, const SheetLayout& layout, std::size_t tile, bool tiles);

} // namespace coppice
