#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Points on wood, in cubic cells, for finding those near a place. A branch has dozens, so only their runs are stored.
class WoodPoints {
public:
    struct Point {
        Vec3 position;
        std::uint32_t branch;
        float share;
        int generation; ///< 0 on the plant's own wood, 1 on a shoot from that, and so on.
    };

    /// The points are about `spacing` metres apart. The skeleton must outlive this, and may only gain branches.
    WoodPoints(const Skeleton& skeleton, const Bounds& bounds, float spacing);

    void add(std::uint32_t branch, int generation);

    /// Of the points near `place`, the one that gives sap a short way there too, so that shoots fan forward and do not
    /// double back. There must be a point.
    [[nodiscard]] Point bestFor(const Vec3& place) const;

private:
    /// Enough of some points to pass them over unseen.
    struct Extent {
        Bounds bounds;
        float leastWay = never; ///< Metres from the ground, along the wood.

        void add(const Vec3& position, float way);
    };

    /// The points in a row that one branch has in one cell.
    struct Run {
        Extent extent;
        std::uint32_t branch;
        std::uint8_t first;
        std::uint8_t end;
        std::uint8_t generation;
    };

    struct Cell {
        Extent extent;
        std::vector<Run> runs;
    };

    struct Search;

    [[nodiscard]] int countOn(const Branch& branch) const;
    [[nodiscard]] float wayTo(const Branch& branch) const;
    void searchIn(const Cell& cell, Search& search) const;
    [[nodiscard]] glm::ivec3 cellOf(const Vec3& point) const;
    [[nodiscard]] std::size_t indexOf(const glm::ivec3& cell) const;

    const Skeleton& m_skeleton;
    float m_spacing;
    Vec3 m_low;
    float m_cellSize;
    glm::ivec3 m_counts;
    std::vector<Cell> m_cells;
};

} // namespace coppice
