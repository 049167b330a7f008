#include "core/base/color.h"

#include <array>

namespace coppice {
namespace {

constexpr int linearSteps = 8191; // Fine enough that every byte survives a round trip.

struct SrgbTables {
    std::array<float, 256> decoded{};
    std::array<std::uint8_t, linearSteps + 1> encoded{};

    SrgbTables() noexcept {
        for (std::size_t i = 0; i < decoded.size(); ++i) {
            const double x = static_cast<double>(i) / 255;
            decoded[i] = static_cast<float>(x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4));
        }
        for (std::size_t i = 0; i < encoded.size(); ++i) {
            const double x = static_cast<double>(i) / linearSteps;
            encoded[i] = toByte(static_cast<float>(x <= 0.0031308 ? x * 12.92 : 1.055 * std::pow(x, 1 / 2.4) - 0.055));
        }
    }
};

const SrgbTables& tables() {
    static const SrgbTables instance;
    return instance;
}

} // namespace

Vec3 Color::linear() const {
    return {linearFromSrgb(red), linearFromSrgb(green), linearFromSrgb(blue)};
}

float linearFromSrgb(std::uint8_t encoded) {
    return tables().decoded[encoded];
}

std::uint8_t srgbFromLinear(float linear) {
    return tables().encoded[roundToInt(saturate(linear) * linearSteps)];
}

} // namespace coppice
