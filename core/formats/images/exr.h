#pragma once

#include "core/formats/images/raster.h"

#include <optional>

namespace coppice {

/// None if the file is damaged, or no EXR. The raster reads from the device, which must outlive it.
std::optional<Raster> openExr(QIODevice& device);

} // namespace coppice
