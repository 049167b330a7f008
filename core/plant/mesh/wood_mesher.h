#pragma once

#include "core/model/mesh.h"
#include "core/plant/mesh/mesher_input.h"

namespace coppice {

/// Whether a tube from the node `from` to the one after `node` would pass close enough to `node`.
bool isStraight(const WoodSpec& wood, std::span<const Node> nodes, std::size_t from, std::size_t node);
bool endsInCut(const PlantSpec& plant, const Branch& branch);

/// Whether `meshWood` stays within `triangles`, without taking its memory.
bool woodFitsIn(std::size_t triangles, const MesherInput& input, std::span<const std::uint32_t> branches);

/// A tube for each of `branches`, closed at its tip, whose base is buried in its parent or in the ground.
Mesh meshWood(const MesherInput& input, std::span<const std::uint32_t> branches);

} // namespace coppice
