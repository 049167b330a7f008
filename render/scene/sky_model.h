#pragma once

#include "core/formats/panorama.h"
#include "core/image/image.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// Daylight for one height of the sun, exposed so that 1 is the brightness of white paper on a bright day.
struct Daylight {
    Vec3 sun; ///< What a white surface that faces the sun reflects.
    /// The sky's radiance. Columns run all round, with the sun's bearing in the middle; the row's share, squared, is
    /// the sine of the elevation.
    Grid<Vec3> sky;
    /// What a white surface reflects of sky and ground when it faces up, down, toward the sun's bearing, and away.
    std::array<Vec3, 4> ambient;
    float sunElevation = 0;
};

constexpr Vec3 groundAlbedo{0.185F, 0.195F, 0.135F};

Daylight computeDaylight(float sunElevation, SkyKind kind = SkyKind::Clear);
/// Its brightest spot is taken for the sun, and it is exposed as a clear day is.
Daylight daylightOf(const Panorama& panorama);

} // namespace coppice
