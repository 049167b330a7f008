#pragma once

#include "core/plant/mesh/tube.h"

namespace coppice {

constexpr int leastSidesForCollar = 5;

/// Begins a tube with its foot in the ground, or its joint on its parent. Returns the metres that this has covered.
float writeBase(Tube& tube);

} // namespace coppice
