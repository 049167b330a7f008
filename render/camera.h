#pragma once

#include "core/base/math.h"

#include <glm/mat4x4.hpp>

namespace coppice {

/// Looks at `target` from a place on a sphere around it. Angles are degrees; at a yaw of 0 it looks along -Z.
struct Camera {
    static constexpr float verticalField = 36;

    Vec3 target{0, 1, 0};
    float yaw = 0;
    float pitch = -5; ///< Positive looks down on the target.
    float distance = 10;
    /// It then shows as much as it otherwise would at the target, from an eye that is far behind.
    bool isOrthographic = false;

    /// Never below the ground.
    [[nodiscard]] Vec3 eye() const;
    /// Vulkan's clip space, with depth 1 at the near plane and 0 at infinity.
    [[nodiscard]] glm::mat4 clipFromWorld(float aspect) const;
    /// The unit vector from the eye through a place in the picture, which is in view heights from its middle, y up.
    [[nodiscard]] Vec3 rayThrough(Vec2 place) const;

    /// The height of the view in metres, `depth` metres ahead of the eye.
    [[nodiscard]] float spanAt(float depth) const;

    void orbit(float yawBy, float pitchBy);
    /// `shift` is in view heights, x to the right and y up. What is at the target follows it exactly.
    void pan(Vec2 shift);
    void zoom(float factor);
    /// Fits a plant, from the ground to its top, into the view, and keeps the direction.
    void frame(const Bounds& plant, float aspect);

    /// Fits anything else about its own middle.
    void closeIn(const Bounds& bounds, float aspect);

    bool operator==(const Camera&) const = default;
};

/// The unit vector `elevation` degrees above the horizon, turned `azimuth` degrees from +Z toward +X.
Vec3 directionAt(float azimuth, float elevation);

} // namespace coppice
