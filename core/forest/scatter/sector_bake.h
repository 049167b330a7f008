#pragma once

#include "core/forest/scatter/layer_bake.h"

namespace coppice {

/// One sector's plants, and what it takes to bake some of its layers again. Each plan that it is given must have the
/// same sectors and layers.
class SectorBake {
public:
    SectorBake(const ForestPlan& plan, glm::ivec2 index);

    [[nodiscard]] const MapBox& box() const { return m_box; }
    [[nodiscard]] bool isStale() const;
    /// Marks the layer as stale if it is worked out in any of `changes`, or over another box than before.
    void notice(const ForestPlan& plan, std::size_t layer, std::span<const MapBox> changes);

    /// Bakes the stale layers, and those after one whose claims have changed. If cancelled, the rest stay stale.
    void update(const ForestPlan& plan, const CancelToken& cancel);

    /// With no placed things in its last list.
    [[nodiscard]] Sector sector() const;
    void addFaults(std::set<FaultyNode>& faults) const;

private:
    struct Layer {
        bool isStale = true;
        MapBox box;
        LayerBake bake;          // Less its claims. Its plants have taken their forms.
        std::vector<float> yaws; // From before they did.
    };

    void takeForms(const ForestPlan& plan, const CancelToken& cancel);

    glm::ivec2 m_index;
    MapBox m_box;
    std::vector<Layer> m_layers;
    std::vector<Neighbours> m_claims; // Of the things, and of each layer.
    bool m_needsForms = false;
};

/// Fills the last list of each sector with the placed trees and models. One that is off the terrain belongs to the
/// nearest sector.
void placeProps(const ForestSpec& forest, const Terrain& terrain, Placements& placements);

/// Adds a warning for each of the placements' faults.
void warnOfFaults(const ForestSpec& forest, Placements& placements);

} // namespace coppice
