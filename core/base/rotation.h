#pragma once

#include "core/base/math.h"

#include <glm/gtc/quaternion.hpp>

namespace coppice {

using Rotation = glm::quat;

constexpr Rotation unturned(1, 0, 0, 0);

/// Counter-clockwise about the unit vector `axis`.
inline Rotation rotationAbout(const Vec3& axis, float angle) {
    const Vec2 half = onCircle(angle / 2);
    return glm::normalize(Rotation(half.x, axis * half.y));
}

/// The least that takes one unit vector to another.
inline Rotation rotationBetween(const Vec3& from, const Vec3& to) {
    const float likeness = 1 + glm::dot(from, to);
    return likeness < 1e-5F ? Rotation(0, levelSide(from)) : glm::normalize(Rotation(likeness, glm::cross(from, to)));
}

inline Rotation blend(const Rotation& from, const Rotation& to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

/// Its turn about the vertical alone.
inline Rotation yawOf(const Rotation& rotation) {
    return glm::normalize(Rotation(rotation.w, 0, rotation.y, 0));
}

} // namespace coppice
