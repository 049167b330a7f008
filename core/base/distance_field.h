#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace coppice {

/// The distance to a mesh, on a coarse grid. What the mesh and the ground beneath it enclose counts as inside, so a
/// house needs no floor, and a lone sheet is a cell thick.
class DistanceField {
public:
    /// Each three corners are a triangle. There must be one at least.
    explicit DistanceField(std::vector<Vec3> corners);

    /// Negative inside. True to about a cell.
    [[nodiscard]] float at(const Vec3& point) const;
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] std::span<const Vec3> corners() const { return m_corners; }

private:
    [[nodiscard]] std::size_t indexOf(const glm::ivec3& cell) const {
        return static_cast<std::size_t>((cell.y * m_counts.z + cell.z) * m_counts.x + cell.x);
    }
    [[nodiscard]] glm::ivec3 cellOf(std::size_t index) const;
    [[nodiscard]] std::vector<Vec3> nearestPoints() const;
    [[nodiscard]] std::vector<bool> openAir() const;

    std::vector<Vec3> m_corners;
    Bounds m_bounds;
    float m_cellSize = 1;
    Vec3 m_origin{0};
    glm::ivec3 m_counts{0};
    std::vector<float> m_distances;
};

} // namespace coppice
