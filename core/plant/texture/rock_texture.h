#pragma once

#include "core/image/image.h"
#include "core/plant/spec/body_spec.h"

namespace coppice {

/// A rock has one chart with no seam: its top is in the middle, and its foot around the rim.
Vec2 rockUvOf(const Vec3& direction);

/// Stone of the body's colour, with cracks and lichen. Its tip colour lies on top in patches, as moss does. All seeds
/// share it.
SurfaceMaps paintRock(const BodySpec& body);

} // namespace coppice
