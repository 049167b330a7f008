#pragma once

#include "core/base/math.h"

#include <span>

namespace coppice {

/// A rectangle on the map that holds its low edges and not its high ones, so that neighbours share no place.
struct MapBox {
    Vec2 low{std::numeric_limits<float>::max()};
    Vec2 high{std::numeric_limits<float>::lowest()};

    static MapBox around(std::span<const Vec2> places) {
        MapBox box;
        for (const Vec2 place : places) {
            box.add({place, place});
        }
        return box;
    }

    void add(const MapBox& other) { *this = {glm::min(low, other.low), glm::max(high, other.high)}; }
    [[nodiscard]] bool isEmpty() const { return low.x >= high.x || low.y >= high.y; }
    [[nodiscard]] float area() const { return isEmpty() ? 0 : (high.x - low.x) * (high.y - low.y); }
    [[nodiscard]] bool holds(Vec2 place) const {
        return place.x >= low.x && place.x < high.x && place.y >= low.y && place.y < high.y;
    }
    [[nodiscard]] MapBox grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] MapBox within(const MapBox& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
};

} // namespace coppice
