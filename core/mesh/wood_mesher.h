#pragma once

#include "core/mesh/mesh.h"
#include "core/mesh/mesher_input.h"

namespace coppice {

/// Close to what `meshWood` gives, without taking its memory.
std::size_t estimateWoodTriangles(const WoodSpec& wood, const Skeleton& skeleton,
                                  std::span<const std::uint32_t> branches);

/// A tube for each of `branches`, closed at its tip, whose base is buried in its parent or in the ground.
Mesh meshWood(const MesherInput& input, std::span<const std::uint32_t> branches);

} // namespace coppice
