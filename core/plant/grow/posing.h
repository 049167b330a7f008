#pragma once

#include "core/plant/grow/edit_index.h"
#include "core/plant/grow/solid.h"

namespace coppice {

/// Moves the grown branches as bends, slides, attractors and obstacles have it, and sets the girth of thickened ones.
/// Lengths stay, all that a branch carries rides with it, and the rest keeps its exact place.
void pose(const PlantSpec& plant, const EditIndex& edits, const Solids& obstacles, Skeleton& skeleton);

} // namespace coppice
