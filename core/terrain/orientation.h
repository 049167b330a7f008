#pragma once

#include "core/base/grid.h"

#include <algorithm>
#include <compare>

namespace coppice {

/// How an image's rows and columns are turned to lie on the ground. The flip comes second.
struct ImageOrientation {
    bool isTransposed = false;
    bool isFlipped = false;

    auto operator<=>(const ImageOrientation&) const = default;
};

template <class T>
Grid<T> oriented(Grid<T> grid, ImageOrientation orientation) {
    if (orientation.isTransposed) {
        Grid<T> turned(grid.height(), grid.width());
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                turned(y, x) = grid(x, y);
            }
        }
        grid = std::move(turned);
    }
    for (int y = 0; orientation.isFlipped && y < grid.height() / 2; ++y) {
        std::swap_ranges(&grid(0, y), &grid(0, y) + grid.width(), &grid(0, grid.height() - 1 - y));
    }
    return grid;
}

} // namespace coppice
