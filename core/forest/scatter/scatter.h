#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/forest/placements.h"
#include "core/forest/rules/rule_sources.h"
#include "core/terrain/terrain.h"

namespace coppice {

/// More than a view can show, and few enough to bake in a couple of seconds.
constexpr std::size_t mostDrawnPlants = 4'000'000;

struct ScatterOptions {
    std::optional<glm::ivec2> sector; ///< Only this one.
    /// Thins the densest layers to about this many plants in all, with a warning. Without it, a forest that is past
    /// the limit is refused.
    std::optional<std::size_t> thinTo;
    RuleSources sources;
};

/// How many sectors there are along x and z.
glm::ivec2 sectorCounts(const ForestSpec& forest, const Terrain& terrain);

/// Bakes sectors in parallel. Each depends on the forest and its own place alone.
Result<Placements> scatter(const ForestSpec& forest, const Terrain& terrain, const ScatterOptions& options = {},
                           const CancelToken& cancel = {});

} // namespace coppice
