#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace coppice {

/// A rectangle of values, row by row from the top.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : m_width(width), m_height(height), m_cells(static_cast<std::size_t>(width) * height, fill) {}

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] const std::vector<T>& cells() const { return m_cells; }
    T& operator()(int x, int y) { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }
    const T& operator()(int x, int y) const { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }
    [[nodiscard]] const T& clamped(int x, int y) const {
        return (*this)(std::clamp(x, 0, m_width - 1), std::clamp(y, 0, m_height - 1));
    }
    /// For grids whose sides are powers of two.
    [[nodiscard]] const T& wrapped(int x, int y) const { return (*this)(x & (m_width - 1), y & (m_height - 1)); }
    bool operator==(const Grid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_cells;
};

} // namespace coppice
