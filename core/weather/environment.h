#pragma once

#include "core/base/result.h"

#include <array>
#include <string_view>

namespace coppice {

struct NamedSeason {
    const char* key;
    const char* label;
    float year;
};

/// Spring, summer, autumn, winter and snow, each at its best.
const std::array<NamedSeason, 5>& namedSeasons();

/// A season's name as its fraction of the year. A number stays as it is.
Result<std::string> yearTextOf(std::string_view season);

/// How light becomes the colours of a picture.
enum class Tone : std::uint8_t { Camera, Neutral };

/// The weather, the time of year and the time of day. No mesh or texture depends on it. environment_schema.cpp declares
/// each member.
struct Environment {
    static constexpr float summer = 0.46F;

    float wind = 0.2F;
    float windDirection = 90;
    float windSpeed = 1;
    float turbulence = 0.4F;
    float gusts = 0.5F;
    float front = 0;
    float frontPeriod = 12;
    float year = summer;
    float turned = 0; ///< These five add to what the year gives.
    float fallen = 0;
    float snow = 0;
    float blossom = 0;
    float fruit = 0;
    float wet = 0;
    float hour = 8.5F;
    float noonBearing = -12.5F;
    Tone tone = Tone::Camera;

    /// Degrees from +Z toward +X, and above the horizon.
    [[nodiscard]] float sunAzimuth() const;
    [[nodiscard]] float sunElevation() const;
    /// Sets the hour and the bearing that put the sun as near there as it goes, in the same half of the day.
    void placeSun(float azimuth, float elevation);

    bool operator==(const Environment&) const = default;
};

} // namespace coppice
