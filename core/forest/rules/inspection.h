#pragma once

#include "core/base/cancel.h"
#include "core/forest/forest_spec.h"
#include "core/forest/rules/rule_sources.h"
#include "core/terrain/terrain.h"

// Shows why plants grow where they do. Both may bake earlier layers, so call them off the interface's thread. `sources`
// is the `ForestAsset`'s.

namespace coppice {

struct HeatMap {
    /// Cell (x, z) is at `terrain.size() * (x + 0.5, z + 0.5) / side`. NaN where the node gives that.
    Grid<float> values;
    float low = 0; ///< These two are of the finite values.
    float high = 0;
};

/// One output of a node, or one input of a result node; an empty `socket` is the first. A vector gives its y.
Result<HeatMap> heatMapOf(const ForestSpec& forest, const Terrain& terrain, std::size_t layer, const std::string& node,
                          const std::string& socket, int side, const CancelToken& cancel = {},
                          const RuleSources& sources = {});

struct Probe {
    /// By node and socket: each output, and a result node's inputs. A number fills all three components. Absent where
    /// there is no value, as for an unlinked variation.
    std::map<std::pair<std::string, std::string>, Vec3> values;
    float probability = 0; ///< Of the graph, the limits and the paint together; 0 if anything stops a plant.
    /// Whatever stops a plant there, each as a translated sentence.
    std::vector<std::string> obstacles;
    std::vector<std::string> blamedNodes; ///< The ids of those that `obstacles` names.
};

Result<Probe> probe(const ForestSpec& forest, const Terrain& terrain, std::size_t layer, Vec2 place,
                    const CancelToken& cancel = {}, const RuleSources& sources = {});

} // namespace coppice
