#pragma once

#include "core/base/color.h"
#include "core/model/wind_response.h"

namespace coppice {

// How a species meets the year and the wind. yearly_schema.cpp declares each member.

struct AutumnSpec {
    bool isDeciduous = true;
    Color spring = Color::fromHex(0x86ad3a);
    Color early = Color::fromHex(0xd4ac2c);
    Color late = Color::fromHex(0xb4601f);

    bool operator==(const AutumnSpec&) const = default;
};

struct BlossomSpec {
    int count = 0;
    float share = 1;
    float size = 0.035F;
    Color color = Color::fromHex(0xf7d3de);
    Color heart = Color::fromHex(0xc9577a);
    float beforeLeaves = 0.5F;

    bool operator==(const BlossomSpec&) const = default;
};

/// A corner of a fruit's image that the ball leaves free.
constexpr Vec2 stalkUv(0.04F);

struct FruitSpec {
    float count = 0;
    float size = 0.07F;
    float length = 1;
    int bunch = 1;
    float stalk = 0.4F;
    bool isCone = false;
    float reach = 0.8F;
    Color color = Color::fromHex(0xb81f18);

    bool operator==(const FruitSpec&) const = default;
};

} // namespace coppice
