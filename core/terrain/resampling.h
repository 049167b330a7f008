#pragma once

#include "core/base/grid.h"
#include "core/base/math.h"
#include "core/base/parallel.h"

namespace coppice {

/// The corners stay where they are. It averages where it has fewer samples, and interpolates where it has more.
Grid<float> resampled(Grid<float> heights, int columns, int rows);

/// The same for values that must not be mixed. An empty grid stays so.
template <class T>
Grid<T> nearestAt(const Grid<T>& own, glm::ivec2 samples) {
    if (own.cells().empty()) {
        return {};
    }
    Grid<T> all(samples.x, samples.y);
    const Vec2 step = Vec2(own.width() - 1, own.height() - 1) / Vec2(samples - 1);
    forEachRow(samples.y, [&](int z) {
        for (int x = 0; x < samples.x; ++x) {
            all(x, z) =
                own.clamped(roundToInt(static_cast<float>(x) * step.x), roundToInt(static_cast<float>(z) * step.y));
        }
    });
    return all;
}

} // namespace coppice
