#pragma once

#include "core/plant/spec/wood_spec.h"
#include "core/plant/wood/welded_mesh.h"

namespace coppice {

/// A closed, crumpled roll of bark over each seam where a stout limb's furrows meet its parent's. Its own grain runs
/// along the seam. The rolls have no wind weights.
Mesh ridgeRolls(const WoodSpec& wood, const WeldedMesh& mesh);

} // namespace coppice
