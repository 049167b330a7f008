#pragma once

#include "core/base/color.h"
#include "core/base/grid.h"

#include <array>
#include <vector>

namespace coppice {

/// Red, green, blue and straight alpha.
using Pixel = std::array<std::uint8_t, 4>;
using Image = Grid<Pixel>;

/// Texels at least this opaque are drawn; the rest are cut out.
constexpr float alphaCutoff = 0.5F;

inline Pixel colorPixel(const Vec3& linear, float alpha = 1) {
    return {srgbFromLinear(linear.r), srgbFromLinear(linear.g), srgbFromLinear(linear.b), toByte(alpha)};
}

inline Vec3 linearColorOf(const Pixel& pixel) {
    return {linearFromSrgb(pixel[0]), linearFromSrgb(pixel[1]), linearFromSrgb(pixel[2])};
}

/// A tangent-space normal, +y being up the image as in glTF, with the roughness in alpha.
inline Pixel normalPixel(const Vec3& normal, float roughness) {
    const Vec3 encoded = unitOr(normal, {0, 0, 1}) * 0.5F + 0.5F;
    return {toByte(encoded.x), toByte(encoded.y), toByte(encoded.z), toByte(roughness)};
}

inline Vec3 normalOf(const Pixel& pixel) {
    return Vec3(fromByte(pixel[0]), fromByte(pixel[1]), fromByte(pixel[2])) * 2.0F - 1.0F;
}

/// The images of one material.
struct SurfaceMaps {
    Image color;                     ///< sRGB, and coverage in alpha.
    Image normal;                    ///< As `normalPixel` writes it.
    Grid<std::uint8_t> translucency; ///< How freely light passes through. Empty for wood.
    /// Only scans and imported models have these two.
    Grid<std::uint8_t> occlusion = {}; ///< The share of the sky's light that arrives.
    Image emission = {};               ///< sRGB. Multiplies the material's.
    /// For an engine's shader that changes the season. Red is when the texel's leaf turns and falls, or 255 for never.
    /// Green and blue are the coverage of what is left, and of blossom. An impostor has the depth of what is left in
    /// alpha.
    Image year = {};
    /// Only an impostor has one. Red runs from the back of a view to its front, and green is the share of the sky.
    Image depth = {};
    Grid<float> height = {}; ///< Only bark has one: coarse, about its mean, and in widths of a tile.
    /// Bare twigs. Their coarser mip levels cover more than they do, or they would break into dots.
    bool hasThinLines = false;

    bool operator==(const SurfaceMaps&) const = default;
};

} // namespace coppice
