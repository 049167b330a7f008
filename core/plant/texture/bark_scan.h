#pragma once

#include "core/formats/images/scan_images.h"
#include "core/plant/spec/surface_spec.h"

namespace coppice {

/// A photograph as bark maps, corrected and mossed, with sides that are powers of two.
SurfaceMaps barkFromScan(const BarkSpec& bark, const ScanImages& scan);

} // namespace coppice
