#pragma once

#include "core/forest/scatter/scatter.h"

#include <functional>

// The layers that are only near the camera. Any part of them can be made alone, and is always the same.

namespace coppice {

bool hasNearCover(const ForestSpec& forest);

/// A note for each, for an export that has no density maps.
std::vector<std::string> describeUnlistedCover(const ForestSpec& forest);

/// Where to make the cover for an eye: a place that changes only every few metres. Nothing from high in the air.
std::optional<Vec2> coverPlaceFor(const Vec3& eye, const Terrain& terrain);

/// With those layers' plants around a place. They thin out toward the rim.
Result<Placements> withCoverAround(const ForestSpec& forest, const Terrain& terrain, const RuleSources& sources,
                                   Placements placements, Vec2 place, const CancelToken& cancel);

/// Hands over all their plants with their layers, from one thread, and holds few at a time.
Status forEachCoverPlant(const ForestSpec& forest, const Terrain& terrain, const RuleSources& sources,
                         const std::function<void(std::size_t, const PlacedPlant&)>& take, const CancelToken& cancel);

} // namespace coppice
