#pragma once

#include "core/base/contour.h"

namespace coppice {

/// Few lines and cubic curves that stay within `tolerance` of a ring and keep its corners. A ring of negative area
/// becomes a hole. After Schneider, "An algorithm for automatically fitting digitized curves", 1990.
Contour fitContour(const Ring& ring, float tolerance);

/// Adds points until no side is longer than `spacing`.
Ring densified(const Ring& ring, float spacing);

} // namespace coppice
