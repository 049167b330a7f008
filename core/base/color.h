#pragma once

#include "core/base/math.h"

#include <cstdint>

namespace coppice {

/// A colour as artists pick it: 8-bit sRGB.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    static constexpr Color fromHex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    [[nodiscard]] Vec3 linear() const;
    bool operator==(const Color&) const = default;
};

float linearFromSrgb(std::uint8_t encoded);
std::uint8_t srgbFromLinear(float linear);

/// Maps [0, 1] to [0, 255].
constexpr std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(static_cast<int>(saturate(share) * 510 + 1) >> 1);
}

constexpr float fromByte(std::uint8_t byte) {
    return static_cast<float>(byte) * (1.0F / 255);
}

} // namespace coppice
