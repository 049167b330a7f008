#include "core/terrain/resampling.h"

#include "core/base/parallel.h"

#include <cmath>

namespace coppice {
namespace {

/// The result is transposed, so that both passes read rows.
Grid<float> withRowsResampled(const Grid<float>& grid, int columns) {
    const double step = (grid.width() - 1.0) / (columns - 1);
    Grid<float> turned(grid.height(), columns);
    forEachRow(columns, [&](int column) {
        const double middle = column * step;
        // A tent that reached past the edge would be lopsided, and bend a slope there.
        const double reach = std::max(std::min({step, middle + 1, grid.width() - middle}), 1.0);
        for (int y = 0; y < grid.height(); ++y) {
            double sum = 0;
            double weights = 0;
            for (auto x = static_cast<int>(std::ceil(middle - reach)); x <= middle + reach; ++x) {
                const double weight = 1 - std::abs(x - middle) / reach;
                sum += weight * static_cast<double>(grid.clamped(x, y));
                weights += weight;
            }
            turned(y, column) = static_cast<float>(sum / weights);
        }
    });
    return turned;
}

} // namespace

Grid<float> resampled(Grid<float> heights, int columns, int rows) {
    if (columns == heights.width() && rows == heights.height()) {
        return heights;
    }
    return withRowsResampled(withRowsResampled(heights, columns), rows);
}

} // namespace coppice
