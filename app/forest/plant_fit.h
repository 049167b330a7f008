#pragma once

#include "core/forest/forest_spec.h"

namespace coppice {

// Settings that suit a plant's size. The file format's defaults are a tree's, and grass that kept them would stand
// 6 m apart and crowd the oaks around it.

Variation variationFor(const std::string& plant);
/// With one variation, and no name.
ForestLayer layerFor(const std::string& plant);
/// A marker if `plant` is empty.
Prop propFor(const std::string& plant);

/// Suits each variation and prop whose plant differs from that in `before`, which must have the same items. A layer
/// follows its only variation. Values that the artist has chosen stay.
void fitToNewPlants(ForestSpec& forest, const ForestSpec& before);

} // namespace coppice
