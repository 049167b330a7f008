#pragma once

#include "core/base/grid.h"
#include "core/base/math.h"

#include <optional>

namespace coppice {

/// Two ground textures by their indices, which must never be averaged.
struct Splat {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    std::uint8_t blend = 0; ///< From all `first` at 0 to all `second` at 255.

    bool operator==(const Splat&) const = default;
};

/// The level of water where there is none.
constexpr float noWater = -1e20F;

/// Columns run along +X and rows along +Z. Each square splits from (x + 1, z) to (x, z + 1). Places outside take the
/// nearest edge's values.
struct Terrain {
    Grid<float> heights;      ///< Metres; at least 2 by 2.
    Grid<std::uint8_t> holes; ///< 1 in a hole. Of the same size, or empty for none.
    Grid<Splat> splats;       ///< Of the same size. Empty only until the terrain is covered.
    float spacing = 1;        ///< Metres between samples.
    /// The level of rivers and lakes, which reaches a little under their banks. Of the same size, or empty for none.
    Grid<float> water = {};

    [[nodiscard]] Vec2 size() const { return Vec2(heights.width() - 1, heights.height() - 1) * spacing; }
    [[nodiscard]] bool contains(Vec2 place) const;

    /// On the triangle there.
    [[nodiscard]] float heightAt(Vec2 place) const;
    [[nodiscard]] Vec3 pointAt(Vec2 place) const { return {place.x, heightAt(place), place.y}; }
    [[nodiscard]] Vec3 normalAt(Vec2 place) const;

    /// The level of a river or a lake, or `noWater`.
    [[nodiscard]] float waterAt(Vec2 place) const;

    /// These two go by the nearest sample.
    [[nodiscard]] bool isHole(Vec2 place) const;
    [[nodiscard]] Splat splatAt(Vec2 place) const;
    /// Whether any corner of the square there is a hole.
    [[nodiscard]] bool touchesHole(Vec2 place) const;

    /// The lowest and the highest sample.
    [[nodiscard]] Vec2 heightRange() const;
    /// Where a ray first meets the ground, counting holes as ground.
    [[nodiscard]] std::optional<Vec3> hit(const Vec3& from, const Vec3& direction) const;

    bool operator==(const Terrain&) const = default;
};

inline Vec2 onMap(const Vec3& point) {
    return {point.x, point.z};
}

} // namespace coppice
