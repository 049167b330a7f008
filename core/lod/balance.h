#pragma once

#include "core/model/model.h"

namespace coppice {

/// Scales each card or body about its anchor.
void resizeCopies(Mesh& mesh, float scale);

/// Thinning treats petals, berries and leaves unevenly, and larger cards hide them, which changes a plant's colour.
/// This resizes the copies of each mesh until as much of its material is seen as in `full`.
void balanceBodies(const Model& model, const Lod& full, Lod& lod);

} // namespace coppice
