#pragma once

#include "core/base/grid.h"
#include "core/formats/images/raster.h"

#include <array>
#include <optional>

namespace coppice {

/// None if the file is damaged, or no EXR. The raster reads from the device, which must outlive it.
std::optional<Raster> openExr(QIODevice& device);

/// Red, green, blue and alpha, as the bits of half floats.
std::string encodeExr(const Grid<std::array<std::uint16_t, 4>>& halves);

} // namespace coppice
