#pragma once

#include "core/image/image.h"

namespace coppice {

/// A sawn face that fills the image's circle: the pith, heartwood, rings, checks, pale sapwood and a rim of bark.
SurfaceMaps paintEndGrain(const Vec3& barkColor);

} // namespace coppice
