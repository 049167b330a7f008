#pragma once

#include "core/plant/surface_spec.h"
#include "core/texture/image.h"

namespace coppice {

/// A square of bark that tiles both ways, with the grain running up the image.
SurfaceMaps synthesiseBark(const BarkSpec& bark);

} // namespace coppice
