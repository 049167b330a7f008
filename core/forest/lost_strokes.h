#pragma once

#include "core/forest/forest_spec.h"

// A density stroke is lost when what it paints is neither a layer nor a mask that some node reads.

namespace coppice {

/// A message for each name that only lost strokes have.
std::vector<std::string> describeLostStrokes(const ForestSpec& forest);
void clearLostStrokes(ForestSpec& forest);

} // namespace coppice
