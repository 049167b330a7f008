#pragma once

#include "core/model/mesh.h"

namespace coppice {

/// Each vertex gets the mean of its own triangles, by their areas.
void normalsFromFaces(Mesh& mesh);

/// As `fitTangents`, for a mesh whose image may be mirrored in places. Vertices on the mirror's line are doubled.
void fitSignedTangents(Mesh& mesh);

} // namespace coppice
