#pragma once

#include "core/lod/framebuffer.h"

namespace coppice {

/// Drops the leaves that others hide, and enlarges the rest to keep `area`, until `lod` has at most `limit` layers of
/// triangles to a covered pixel. It stops short where more would thin the crown. Returns what it has reached.
Silhouette limitOverdraw(const Model& model, Lod& lod, float limit, float area);

} // namespace coppice
