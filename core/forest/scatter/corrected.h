#pragma once

#include "core/forest/placements.h"
#include "core/terrain/terrain.h"

namespace coppice {

/// A correction's plant is the one of its layer within this many metres of its origin. No two stand so close.
constexpr float samePlace = 0.009F;

/// Takes out the plants that were corrected, and puts in those that are pinned. These clear their footprints of their
/// own layer and of later ones. No other plant changes, and each sector's outcome follows from itself alone.
void applyCorrections(const ForestSpec& forest, const Terrain& terrain, Placements& placements);

} // namespace coppice
