#pragma once

#include <array>
#include <cstddef>

namespace coppice {

struct LodRule {
    std::size_t trianglePercent; ///< Of the finest LOD's.
    float distance;              ///< Where it takes over in an export, in the plant's own sizes.
    /// The shares that come to about those triangles, where there is no time to measure.
    float cardShare;
    float woodShare;
    float leastPixels; ///< The forest view shows it down to this height.
};

constexpr std::size_t meshLods = 3;

/// The meshes, and then the impostor, which an export shows from about 90 pixels of 1080.
constexpr std::array<LodRule, meshLods + 1> lodTable{
    {{100, 0, 1, 1, 760}, {44, 2.5F, 0.46F, 0.2F, 340}, {14, 5, 0.2F, 0.06F, 165}, {0, 10, 0, 0, 0}}};

} // namespace coppice
