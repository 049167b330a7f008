#pragma once

#include "core/forest/scatter/groves.h"
#include "core/forest/scatter/layer_ground.h"
#include "core/forest/scatter/layer_rules.h"
#include "core/forest/scatter/scatter.h"

namespace coppice {

struct LayerPlan {
    const ForestLayer* layer;
    std::uint64_t key;
    Coverage coverage;
    CandidateField candidates;
    Groves groves;
    std::unique_ptr<LayerRules> rules;
    /// A sector also works out this layer's plants this far beyond its edges, since they bear on its own.
    float overlap = 0;

    /// No plant of the layer claims a wider radius.
    [[nodiscard]] float widestFootprint() const;
    [[nodiscard]] double candidateCount() const;
};

/// What all sectors share.
struct ForestPlan {
    const ForestSpec& forest;
    const Terrain& terrain;
    OpenGround open;
    RuleSources sources; ///< With fields.
    std::vector<LayerPlan> layers = {};
    std::vector<std::string> warnings = {};
    std::vector<std::string> missing = {}; ///< As in `Placements`.
};

/// Refuses a forest that is past the limits. `forest` and `terrain` must outlive the plan.
Result<ForestPlan> planOf(const ForestSpec& forest, const Terrain& terrain, const ScatterOptions& options,
                          const CancelToken& cancel);

} // namespace coppice
