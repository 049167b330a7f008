#pragma once

#include "app/forest/forest_item.h"

// Layers go from one forest to another as the text of a biome, with the grounds that they paint.

namespace coppice {

class ForestDocument;

/// The selected layer, all of them if their heading is selected, or those of the selected biome.
void copyLayers(ForestDocument& document);
Result<ForestItem> pasteLayers(ForestSpec& forest);

} // namespace coppice
