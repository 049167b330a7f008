#pragma once

#include "core/plant/spec/wood_spec.h"
#include "core/plant/wood/welded_mesh.h"

namespace coppice {

/// Removes the slivers and creases that welds leave, and rounds their coarsest faces.
void fairSaddles(const WoodSpec& wood, WeldedMesh& mesh);

/// Where two barks meet in a fork they push each other up, on either side of a ragged furrow.
void raiseBarkRidges(const WoodSpec& wood, WeldedMesh& mesh);

} // namespace coppice
