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

struct FruitSpec {
    float count = 0;
    float size = 0.07F;
    float reach = 0.8F;
    Color color = Color::fromHex(0xb81f18);

    bool operator==(const FruitSpec&) const = default;
};

} // namespace coppice
