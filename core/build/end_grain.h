#pragma once

#include "core/image/image.h"

namespace coppice {

/// A sawn face that fills the image's circle: the pith, heartwood, rings, checks, pale sapwood and a rim of bark.
SurfaceMaps paintEndGrain(const Vec3& barkColor);

/// The same after years in the open: bleached, split along its rays and rings, rotten at the heart, and mossy.
SurfaceMaps paintWeatheredEndGrain(const Vec3& woodColor);

} // namespace coppice
