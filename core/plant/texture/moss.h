#pragma once

#include "core/base/grid.h"
#include "core/plant/spec/surface_spec.h"

namespace coppice {

/// The moss on a square of bark that tiles, whether painted or scanned.
class Moss {
public:
    struct Tuft {
        float cover;
        Vec3 color;
        float height; ///< In tiles.
    };

    Moss(const BarkSpec& bark, int side);

    /// It takes hold first where `furrow`, from 0 to 1, is deep.
    [[nodiscard]] Tuft at(glm::ivec2 texel, float furrow) const;
    [[nodiscard]] Vec3 normalAt(glm::ivec2 texel) const;

private:
    [[nodiscard]] float tuftAt(glm::ivec2 texel) const { return m_grain.wrapped(3 * texel.x, 3 * texel.y); }

    float m_amount;
    Vec3 m_color;
    Grid<float> m_patches;
    Grid<float> m_grain;
    Grid<float> m_mottle;
};

} // namespace coppice
