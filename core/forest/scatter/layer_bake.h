#pragma once

#include "core/forest/scatter/forest_plan.h"

namespace coppice {

/// One layer in one box, with what later layers need of it.
struct LayerBake {
    std::vector<PlacedPlant> plants; ///< In the box alone, and all of the open form.
    Neighbours claims;               ///< These two reach on into the overlap.
    std::vector<Neighbour> crowd;
    std::set<std::string> faults;
};

/// The things that bear on plants in `box`.
Neighbours propsAround(const ForestPlan& plan, const MapBox& box);

/// Where the layer is worked out for the sake of `box`.
MapBox workingBox(const LayerPlan& plan, const MapBox& box);

/// `earlier` has `propsAround`, and then each earlier layer's claims. Incomplete if cancelled, and empty for a layer
/// that is only near the camera.
LayerBake bakeLayer(const ForestPlan& plan, const MapBox& box, std::span<const Neighbours> earlier,
                    const CancelToken& cancel);

/// For each layer, its plants in `box` if it is only near the camera, or else none.
std::vector<std::vector<PlacedPlant>> coverIn(const ForestPlan& plan, const MapBox& box, const CancelToken& cancel);

} // namespace coppice
