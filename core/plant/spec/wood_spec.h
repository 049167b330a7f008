#pragma once

#include "core/base/color.h"

// Each member's meaning, unit and range is declared in wood_schema.cpp.

namespace coppice {

struct WoodSpec {
    float diameter = 0;
    float thickness = 1;
    float pipeExponent = 2;
    float minRadius = 0.005F;
    float detail = 1;
    float ringAngle = 0;
    bool isFaceted = false;
    float barkSize = 1;
    float collar = 0.5F;
    float welds = 0.2F;
    float lumps = 0.2F;
    float flutes = 0;
    int fluteCount = 7;
    float spiral = 0;
    float relief = 0;
    float detailHeight = 2.5F;
    float flare = 0.6F;
    float flareHeight = 1.2F;
    int roots = 5;

    float youngRadius = 0.05F;
    float footShade = 0.2F;
    float footHeight = 1;

    bool operator==(const WoodSpec&) const = default;
};

/// How many of each kind are scattered over the stout wood.
struct ScarSpec {
    int knots = 0;
    int eyes = 0;
    int burls = 0;
    int splits = 0;
    int hollows = 0;
    int peels = 0;
    int fungi = 0;
    float size = 1;
    float reach = 0.35F;
    int seed = 0;
    Color woodColor = Color::fromHex(0x9c8b74);

    [[nodiscard]] int count() const { return knots + eyes + burls + splits + hollows + peels + fungi; }
    bool operator==(const ScarSpec&) const = default;
};

struct WeatheringSpec {
    float moss = 0;
    Color mossColor = Color::fromHex(0x4a5722);
    float lichen = 0;
    Color lichenColor = Color::fromHex(0x8f9783);
    float bearing = 180;
    float byCompass = 0.6F;
    float bySlope = 0.6F;
    float byShade = 0.3F;
    float height = 2;
    float stains = 0;
    float wetFoot = 0;
    float mottle = 0;

    bool operator==(const WeatheringSpec&) const = default;
};

} // namespace coppice
