#pragma once

#include "core/model/model.h"

namespace coppice {

/// Lays all of `lod` out in the unit square, with no overlaps and texels of about one size. It may gain vertices.
void addLightmapUvs(Lod& lod);

} // namespace coppice
