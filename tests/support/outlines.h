#pragma once

#include "core/base/random.h"
#include "core/plant/spec/leaf_outline.h"

namespace coppice::test {

/// Lines and both kinds of curve about (50, 50), with up to three holes. Some are mirrored.
LeafOutline randomOutline(std::uint64_t seed);

/// Counts the pixels that Qt fills, so it shares no code with `regionOf`.
/// In the units of leaf space.
float countedArea(const LeafOutline& outline);

} // namespace coppice::test
