#pragma once

#include "core/image/image.h"
#include "core/plant/spec/surface_spec.h"

#include <QImage>

namespace coppice {

/// A photograph as bark maps, with sides that are powers of two. `normals` may be null.
SurfaceMaps barkFromScan(const BarkSpec& bark, const QImage& color, const QImage& normals);

} // namespace coppice
