#pragma once

#include "core/image/image.h"
#include <span>

namespace coppice {

struct NoiseShape {
    int across = 4; ///< Bumps in the coarsest octave.
    int down = 4;
    int octaves = 3;
    float persistence = 0.55F;
};

/// A square of fractal noise that tiles, mostly within [-1, 1]. It shows the same picture at any `size`.
Grid<float> tilingNoise(int size, std::uint64_t key, NoiseShape shape);

/// Irregular cells that tile the unit square (Worley, 1996).
class TilingCells {
public:
    struct Sample {
        float edge;   ///< The distance to the nearest border, in cell widths.
        float random; ///< The cell's own number in [-1, 1).
        Vec2 offset;  ///< From the cell's centre, in cells.
    };

    TilingCells(int across, int down, std::uint64_t key);
    /// `point` may lie up to one tile outside the unit square.
    [[nodiscard]] Sample at(Vec2 point) const;
    /// The same for each, and quicker where one point follows on another.
    [[nodiscard]] std::vector<Sample> atEach(std::span<const Vec2> points) const;

private:
    /// In cells, within the tile.
    [[nodiscard]] Vec2 placeOf(Vec2 point) const;

    Vec2 m_counts;
    Vec2 m_aspect;
    // The x and y of each cell's centre within its square, and its number; with a wrapped border.
    std::array<Grid<float>, 3> m_sites;
};

} // namespace coppice
