#pragma once

#include "core/forest/scatter/groves.h"
#include "core/forest/scatter/layer_ground.h"
#include "core/forest/scatter/layer_rules.h"
#include "core/forest/scatter/scatter.h"

namespace coppice {

/// A log keeps this far from the middle of an earlier plant, or its footprint if that is less.
constexpr float stoutestTrunk = 0.9F;

struct LayerPlan {
    const ForestLayer* layer;
    std::uint64_t key;
    Coverage coverage;
    CandidateField candidates;
    Groves groves;
    std::unique_ptr<LayerRules> rules;
    /// A sector also works out this layer's plants this far beyond its edges, since they bear on its own.
    float overlap = 0;

    /// No plant of the layer claims ground farther from its foot.
    [[nodiscard]] float widestFootprint() const;
    /// Of those that lie.
    [[nodiscard]] float longest() const;
    /// How far from its foot one of those looks for trunks.
    [[nodiscard]] float reachOfLogs() const { return longest() > 0 ? widestFootprint() + stoutestTrunk : 0; }
    /// Of those that are baked.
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
