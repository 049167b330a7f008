#pragma once

#include "core/base/cancel.h"
#include "core/forest/forest_spec.h"
#include "core/forest/rules/rule_sources.h"
#include "core/terrain/terrain.h"

// Layers that paint a ground texture by their limits and rules. The ground comes before any plant, so they see none.

namespace coppice {

/// Its index, or -1.
int groundNamed(const ForestSpec& forest, std::string_view name);

/// All that `paintGroundLayers` reads of a forest. It has no layers if none paints.
ForestSpec groundLayoutOf(const ForestSpec& forest);

/// Earlier layers lie on top. `sources` must have no fields yet.
void paintGroundLayers(const ForestSpec& layout, Terrain& terrain, const RuleSources& sources,
                       const CancelToken& cancel);

} // namespace coppice
