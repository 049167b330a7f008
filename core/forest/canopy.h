#pragma once

#include "core/base/grid.h"
#include "core/base/math.h"

#include <array>
#include <cstdint>

namespace coppice {

/// How deep the crowns lie over a terrain.
class Canopy {
public:
    /// The share of the sky that crowns hide, and the part of it that is lost with the leaves.
    using Cover = Grid<std::array<std::uint8_t, 2>>;

    explicit Canopy(Vec2 size);

    /// Of a plant that has leaves. A low one counts for nothing.
    void add(Vec2 foot, float radius, float height, bool isDeciduous);
    /// The sky that other crowns hide from a plant's foot, and from its top.
    [[nodiscard]] Vec2 shadeOn(Vec2 foot, float height) const;
    [[nodiscard]] Cover cover() const;

private:
    float m_spacing;
    Grid<Vec3> m_sums; // The crowns' depth, its deciduous part, and its product with their height.
};

} // namespace coppice
