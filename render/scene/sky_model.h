#pragma once

#include "core/image/image.h"

namespace coppice {

/// Daylight for one height of the sun, exposed so that 1 is the brightness of white paper on a bright day.
struct Daylight {
    Vec3 sun; ///< What a white surface that faces the sun reflects.
    /// The sky's radiance. Columns run from the sun's bearing to the opposite one; the row's share, squared, is the
    /// sine of the elevation.
    Grid<Vec3> sky;
    /// What a white surface reflects of sky and ground when it faces up, down, toward the sun's bearing, and away.
    std::array<Vec3, 4> ambient;
};

constexpr Vec3 groundAlbedo{0.185F, 0.195F, 0.135F};

Daylight computeDaylight(float sunElevation);

} // namespace coppice
