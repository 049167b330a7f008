#pragma once

#include "core/plant/surface_spec.h"
#include "core/texture/image.h"

#include <QImage>

namespace coppice {

/// A photograph as bark maps, with sides that are powers of two. `normals` may be null.
SurfaceMaps barkFromScan(const BarkSpec& bark, const QImage& color, const QImage& normals);

} // namespace coppice
