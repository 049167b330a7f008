#pragma once

#include "core/forest/forest_spec.h"
#include "core/project/forests/deterrain_values.h"

namespace coppice {

/// Gives `layer`, which has its variations, the nodes and links of a `vegetationLayer` element.
void importRules(pugi::xml_node element, DeterrainValues& values, ForestLayer& layer);

} // namespace coppice
