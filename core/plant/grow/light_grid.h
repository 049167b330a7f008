#pragma once

#include "core/base/math.h"

#include <vector>

// After Palubicki et al., "Self-organizing tree models for image synthesis", 2009.

namespace coppice {

struct LightSamples;
struct Vec3s;

/// How much of the sky each place in a crown sees, on a coarse grid. Add foliage, call `illuminate`, then sample.
class LightGrid {
public:
    struct Sample {
        float light;   ///< 1 in the open.
        Vec3 gradient; ///< Change of light per metre.
    };

    LightGrid(const Bounds& bounds, int cellBudget);

    /// `area` is square metres of leaf.
    void addFoliage(const Vec3& position, float area) { m_cells[indexOf(cellOf(position))] += area; }
    void illuminate();

    /// Darkens the lit grid around and below a new clump of foliage.
    void castShade(const Vec3& position, float radius);

    [[nodiscard]] Sample sample(const Vec3& position) const;
    /// Quicker, without the gradient.
    [[nodiscard]] float lightAt(const Vec3& position) const;
    [[nodiscard]] LightSamples sampleEach(const Vec3s& positions) const;
    [[nodiscard]] float cellSize() const { return m_cellSize; }

private:
    [[nodiscard]] glm::ivec3 cellOf(const Vec3& position) const {
        return glm::clamp((position - m_origin) * m_perMetre + 0.5F, Vec3(1), Vec3(m_counts - 2));
    }
    [[nodiscard]] int indexOf(const glm::ivec3& cell) const {
        return (cell.y * m_counts.z + cell.z) * m_counts.x + cell.x;
    }

    float m_cellSize;
    float m_perMetre;
    Vec3 m_origin;              // The centre of the first cell.
    glm::ivec3 m_counts;        // With an empty border, through which the sky comes in.
    std::vector<float> m_cells; // Leaf area, and after `illuminate` light.
};

} // namespace coppice
