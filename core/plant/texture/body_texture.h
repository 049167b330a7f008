#pragma once

#include "core/image/image.h"
#include "core/plant/spec/body_spec.h"

namespace coppice {

/// The body's colour at `along`, from 0 at its base to 1 at its tip. Linear.
Vec3 bodyColorAt(const BodySpec& body, float along);

/// Its two colours and its marking. The tip is at the top of the image, or around the edge for a disc.
SurfaceMaps paintBody(const BodySpec& body);

} // namespace coppice
