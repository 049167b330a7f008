#pragma once

#include "core/base/cancel.h"
#include "core/base/missing_inputs.h"
#include "core/forest/placements.h"
#include "core/terrain/map_box.h"

#include <QString>

namespace coppice {

/// A Drag[en]gine prop field cache, for a sector of theirs that covers `square` of the map. Tells `missing` of
/// whatever the format cannot hold. docs/cache.md describes it.
Result<std::string> encodePropFields(const ForestSpec& forest, const Placements& placements, const MapBox& square,
                                     MissingInputs& missing, const CancelToken& cancel = {});

/// The side of the square that such a file covers. 0 if it is not one.
float sideOfPropFields(const QString& path);

} // namespace coppice
