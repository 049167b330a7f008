#pragma once

#include "core/base/grid.h"
#include "core/base/math.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace coppice {

class TerrainFields;

/// An image mask's path, its `ImageFlip` and its `MaskChannel`.
using MaskKey = std::tuple<std::string, int, int>;

/// Under this key are a biome's shares of the ground.
inline MaskKey maskKeyOfBiome(const std::string& name) {
    return {name, -1, 0};
}

/// From 0 to 1, between the texels of a mask that is stretched over a terrain of `size`.
inline float maskAt(const Grid<std::uint8_t>& mask, Vec2 size, Vec2 place) {
    const Vec2 pixels = place * (Vec2(mask.width() - 1, mask.height() - 1) / size);
    const glm::ivec2 corner(floorToInt(pixels.x), floorToInt(pixels.y));
    const Vec2 within = pixels - Vec2(corner);
    const auto along = [&](int row) {
        return lerp<float>(mask.clamped(corner.x, row), mask.clamped(corner.x + 1, row), within.x);
    };
    return lerp(along(corner.y), along(corner.y + 1), within.y) / 255;
}

/// What rules read beside the forest and its terrain. Cheap to copy, and for any thread.
struct RuleSources {
    /// The channel of each image mask, as it lies on the ground. One that is missing counts as black.
    std::map<MaskKey, std::shared_ptr<const Grid<std::uint8_t>>> images;
    /// Keeps the terrain's sunlight and moisture from one use to the next. May be null.
    std::shared_ptr<const TerrainFields> fields;

    /// Null for a layer of the forest's own.
    [[nodiscard]] const Grid<std::uint8_t>* sharesOf(const std::string& biome) const {
        const auto found = images.find(maskKeyOfBiome(biome));
        return found == images.end() ? nullptr : found->second.get();
    }
};

} // namespace coppice
