#pragma once

#include "core/base/color.h"

#include <array>
#include <vector>

namespace coppice {

/// A rectangle of values, row by row from the top.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : m_width(width), m_height(height), m_cells(static_cast<std::size_t>(width) * height, fill) {}

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] const std::vector<T>& cells() const { return m_cells; }
    T& operator()(int x, int y) { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }
    const T& operator()(int x, int y) const { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }
    [[nodiscard]] const T& clamped(int x, int y) const {
        return (*this)(std::clamp(x, 0, m_width - 1), std::clamp(y, 0, m_height - 1));
    }
    /// For grids whose sides are powers of two.
    [[nodiscard]] const T& wrapped(int x, int y) const { return (*this)(x & (m_width - 1), y & (m_height - 1)); }
    bool operator==(const Grid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_cells;
};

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
};

} // namespace coppice
