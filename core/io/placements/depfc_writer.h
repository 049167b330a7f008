#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/forest/placements.h"
#include "core/terrain/map_box.h"

namespace coppice {

/// A Drag[en]gine prop field cache, for a sector of theirs that covers `square` of the map. Names in `warnings`
/// whatever the format cannot hold. docs/cache.md describes it.
Result<std::string> encodePropFields(const ForestSpec& forest, const Placements& placements, const MapBox& square,
                                     std::vector<std::string>& warnings, const CancelToken& cancel = {});

} // namespace coppice
