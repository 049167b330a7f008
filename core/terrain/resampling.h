#pragma once

#include "core/base/grid.h"

namespace coppice {

/// The corners stay where they are. It averages where it has fewer samples, and interpolates where it has more.
Grid<float> resampled(Grid<float> heights, int columns, int rows);

} // namespace coppice
