#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace coppice {

struct LodRule {
    std::size_t trianglePercent; ///< Of the finest LOD's.
    /// The shares that come to about those triangles, where there is no time to measure.
    float cardShare;
    float woodShare;
    float leastPixels; ///< The forest view shows it down to this height.
};

constexpr std::size_t meshLods = 3;

/// The forest view's meshes, and then its impostor.
constexpr std::array<LodRule, meshLods + 1> lodTable{
    {{100, 1, 1, 760}, {44, 0.46F, 0.2F, 340}, {14, 0.2F, 0.06F, 165}, {0, 0, 0, 0}}};

/// Where one of an export's `count` meshes takes over, in the plant's own sizes. At `count` it is the impostor, from
/// about 90 pixels of 1080.
inline float lodDistance(std::size_t lod, std::size_t count) {
    return lod == 0
               ? 0
               : 10 * std::pow(0.25F, static_cast<float>(count - lod) / std::max(static_cast<float>(count) - 1, 2.0F));
}

/// Its usual share of the finest LOD's triangles: 44% at 2.5 sizes, and 14% at 5.
inline float lodShare(std::size_t lod, std::size_t count) {
    return 0.44F * std::pow(2.5F / lodDistance(lod, count), 1.6521F);
}

} // namespace coppice
