#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coppice {

/// Marsaglia's multiply-with-carry pair, with the signed shifts that JavaScript gives it. Zigzag paths and scripts draw
/// from it, so that imported path plants come out exactly as they were saved.
struct CarryRandom {
    std::uint32_t z = 362436069;
    std::uint32_t w = 521288629;

    /// In [0, 1).
    constexpr double unit() {
        const auto next = [](std::uint32_t half, std::uint32_t multiplier) {
            return multiplier * (half & 0xFFFFU) + static_cast<std::uint32_t>(static_cast<std::int32_t>(half) >> 16);
        };
        z = next(z, 36969);
        w = next(w, 18000);
        return ((z << 16U) + (w & 0xFFFFU)) * 2.328306e-10;
    }
    /// Equal ends use no draw.
    constexpr double between(double low, double high) { return low == high ? low : low + (high - low) * unit(); }

    /// As `text` writes it.
    static std::optional<CarryRandom> parse(std::string_view text);
    [[nodiscard]] std::string text() const { return std::to_string(z) + ' ' + std::to_string(w); }

    bool operator==(const CarryRandom&) const = default;
};

} // namespace coppice
