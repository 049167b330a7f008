#pragma once

#include "core/base/result.h"
#include "core/forest/placements.h"

#include <optional>
#include <span>

namespace coppice {

/// The correction that has put a plant where it stands, or else one that would pin it there.
Correction correctionOf(const ForestSpec& forest, std::size_t layer, const PlacedPlant& plant);

/// The same of the scattered plant nearest to a place, if there is any.
std::optional<Correction> correctionNearest(const ForestSpec& forest, const Placements& placements, Vec2 place);

/// The index of the forest's correction of the same plant.
std::optional<std::size_t> findCorrection(const ForestSpec& forest, const Correction& like);

/// Each takes the place of an earlier one of its plant. They are kept in order of layer and place, so that two people's
/// seldom meet in a merge.
Status keepCorrections(ForestSpec& forest, std::span<const Correction> corrections);

} // namespace coppice
