#pragma once

#include "core/forest/placements.h"
#include "core/terrain/terrain.h"

namespace coppice {

/// A correction's plant is the one of its layer within this many metres of its origin. No two stand so close.
constexpr float samePlace = 0.009F;

/// A forest's corrections, sorted by where they act. One index outlasts any edit of the rules.
struct CorrectionIndex;

/// Null for a forest with no corrections, and `former` itself if that still holds.
std::shared_ptr<const CorrectionIndex> indexCorrections(const ForestSpec& forest, const Terrain& terrain,
                                                        std::shared_ptr<const CorrectionIndex> former = {});

/// Takes out the plants that were corrected, and puts in those that are pinned. These clear their footprints of their
/// own layer and of later ones. No other plant changes, and each sector's outcome follows from itself alone.
/// The corrections are those of `index`, which may be null.
void applyCorrections(const CorrectionIndex* index, const ForestSpec& forest, const Terrain& terrain,
                      Placements& placements);

} // namespace coppice
