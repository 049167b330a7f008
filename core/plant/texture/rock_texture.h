#pragma once

#include "core/image/image.h"
#include "core/plant/spec/body_spec.h"

namespace coppice {

constexpr float rockRimAngle = 0.72F * pi; ///< From the top. What is further down is underground.

/// A rock has one chart with no seam: its top is in the middle, and its foot around the rim.
inline Vec2 rockUvOf(const Vec3& direction) {
    const float fromTop = std::min(std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / rockRimAngle, 1.0F);
    return 0.5F + unitOr(Vec2(direction.x, direction.z), Vec2(1, 0)) * (0.5F * fromTop);
}

/// Stone of the body's colour, with cracks and lichen. Its tip colour lies on top in patches, as moss does. All seeds
/// share it.
SurfaceMaps paintRock(const BodySpec& body);

} // namespace coppice
