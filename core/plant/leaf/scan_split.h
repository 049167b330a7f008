#pragma once

#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

/// One outline for each leaf of a scan, in reading order, lying over its leaf. The leaves are told from their ground
/// by the opacity map, else by the picture's alpha, else by their difference from a plain border.
Result<std::vector<LeafOutline>> splitScan(const LeafPictures& pictures);

} // namespace coppice
