#pragma once

#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

/// Only a picture that the leaf wears is loaded. One that cannot be is left null, and adds a line to `warnings`.
ScanImages loadLeafPictures(const LeafSpec& leaf, std::vector<std::string>& warnings, int side = usualImageSide);

/// The maps of one upright leaf for each outline, in a grid of square pixels whose longer side is about `pixels`.
SurfaceMaps paintLeafSheet(const LeafSpec& leaf, const ScanImages& pictures, int pixels);

} // namespace coppice
