#pragma once

#include "core/build/forest_asset.h"

namespace coppice {

/// Makes a layer's painted density into a wash over the terrain, again only when the plants have been placed anew.
class DensityOverlay {
public:
    /// Green where the layer is sown, and red where it is thinned. Null if the forest has no such layer.
    std::shared_ptr<const Image> of(const ForestAsset& forest, int layer, const CancelToken& cancel);

private:
    std::weak_ptr<const Placements> m_placements;
    int m_layer = 0;
    std::shared_ptr<const Image> m_image;
};

} // namespace coppice
