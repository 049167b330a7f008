#pragma once

#include "core/model/mesh.h"
#include "core/plant/spec/body_spec.h"

namespace coppice {

/// One of the shapes that need no file, rising from the origin by its length. Its vertices run in rings from the tip
/// down.
Mesh plainShapeOf(const BodySpec& body);

/// Applies the width, depth, profile, twist and noise.
void deform(const BodySpec& body, Mesh& mesh);

} // namespace coppice
