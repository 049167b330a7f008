#pragma once

#include "core/base/grid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>

namespace coppice {

/// How an image's rows and columns are turned to lie on the ground. The flip comes second, and the crop last.
struct ImageOrientation {
    bool isTransposed = false;
    bool isFlipped = false;
    std::array<float, 4> crop{}; ///< The shares that are cut off at the left, the right, the top and the bottom.

    auto operator<=>(const ImageOrientation&) const = default;
};

/// The first and the last of `count` samples that a crop leaves. It leaves two at least.
inline std::pair<int, int> croppedSpan(int count, float before, float after) {
    const auto steps = [count](float share) {
        return static_cast<int>(std::lround(share * static_cast<float>(count - 1)));
    };
    const int first = std::clamp(steps(before), 0, std::max(count - 2, 0));
    return {first, std::min(std::max(count - 1 - steps(after), first + 1), count - 1)};
}

/// At the nearest cell. The corners stay where they are.
template <class T>
Grid<T> withSize(const Grid<T>& grid, int columns, int rows) {
    const auto nearest = [](int i, int count, int own) {
        return static_cast<int>(std::lround(1.0 * i * (own - 1) / std::max(count - 1, 1)));
    };
    Grid<T> sized = grid.cells().empty() ? Grid<T>() : Grid<T>(columns, rows);
    for (int y = 0; y < sized.height(); ++y) {
        for (int x = 0; x < sized.width(); ++x) {
            sized(x, y) = grid(nearest(x, columns, grid.width()), nearest(y, rows, grid.height()));
        }
    }
    return sized;
}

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
    if (orientation.crop == ImageOrientation().crop || grid.cells().empty()) {
        return grid;
    }
    const auto [left, right] = croppedSpan(grid.width(), orientation.crop[0], orientation.crop[1]);
    const auto [top, bottom] = croppedSpan(grid.height(), orientation.crop[2], orientation.crop[3]);
    Grid<T> cropped(right - left + 1, bottom - top + 1);
    for (int y = top; y <= bottom; ++y) {
        std::copy_n(&grid(left, y), cropped.width(), &cropped(0, y - top));
    }
    return cropped;
}

} // namespace coppice
