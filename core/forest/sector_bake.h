#pragma once

#include "core/forest/groves.h"
#include "core/forest/layer_ground.h"
#include "core/forest/layer_rules.h"
#include "core/forest/placements.h"

namespace coppice {

struct LayerPlan {
    const ForestLayer* layer;
    Coverage coverage;
    CandidateField candidates;
    Groves groves;
    std::unique_ptr<LayerRules> rules;
    /// A sector also works out this layer's plants this far beyond its edges, since they bear on its own.
    float overlap = 0;
};

/// What all sectors share.
struct ForestPlan {
    const ForestSpec& forest;
    const Terrain& terrain;
    std::vector<LayerPlan> layers;

    OpenGround open;
};

/// Incomplete if cancelled.
Sector bakeSector(const ForestPlan& plan, glm::ivec2 index, const CancelToken& cancel);

} // namespace coppice
