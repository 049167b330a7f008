#pragma once

#include "core/base/math.h"

#include <array>
#include <span>
#include <vector>

namespace coppice {

/// A piece of surface whose texture coordinates are to stretch as little as they can. It is as-rigid-as-possible
/// parameterisation (Liu et al., 2008), by a few sweeps of Gauss and Seidel, so they must begin unfolded.
class Flattening {
public:
    /// `position` is in tiles. Returns its number.
    std::size_t add(const Vec3& position, Vec2 uv, bool isPinned);
    void addTriangle(const std::array<std::size_t, 3>& corners);

    /// The last `rigid` points move as one.
    void relax(int sweeps, std::size_t rigid);
    [[nodiscard]] Vec2 uvOf(std::size_t point) const { return m_uvs[point]; }

private:
    struct Triangle {
        std::array<std::size_t, 3> corners;
        std::array<Vec2, 3> slopes; ///< Of each corner's weight, in the triangle's own plane.
        float area;
    };

    std::vector<Vec3> m_positions;
    std::vector<Vec2> m_uvs;
    std::vector<bool> m_isPinned;
    std::vector<Triangle> m_triangles;
};

} // namespace coppice
