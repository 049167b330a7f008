#pragma once

#include "core/forest/scatter/forest_plan.h"

namespace coppice {

/// `forest` without what has no bearing on where plants stand.
ForestSpec layoutOf(const ForestSpec& forest);
/// The same without its corrections, which may be many.
ForestSpec uncorrectedLayoutOf(const ForestSpec& forest);

/// Whether a bake of one layout can be mended into a bake of the other, rather than begun afresh.
bool canMend(const ForestSpec& before, const Terrain& terrainBefore, const ForestSpec& after,
             const Terrain& terrainAfter);

/// For each layer, the boxes outside of which it would decide as before, given the same earlier plants. `before` and
/// the plan's forest are layouts that `canMend`.
std::vector<std::vector<MapBox>> changesSince(const ForestSpec& before, const Terrain& terrainBefore,
                                              const ForestPlan& plan);

} // namespace coppice
