#pragma once

#include "core/model/mesh.h"
#include "core/plant/mesh/mesher_input.h"

namespace coppice {

/// Whether `meshWood` stays within `triangles`, without taking its memory.
bool woodFitsIn(std::size_t triangles, const MesherInput& input, std::span<const std::uint32_t> branches);

/// A tube for each of `branches`, closed at its tip, whose base is buried in its parent or in the ground.
Mesh meshWood(const MesherInput& input, std::span<const std::uint32_t> branches);

} // namespace coppice
