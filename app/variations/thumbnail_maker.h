#pragma once

#include "app/viewport/shared_renderer.h"
#include "render/renderer.h"

namespace coppice {

/// Small pictures of plants, with small textures. For one thread at a time.
class ThumbnailMaker {
public:
    static constexpr int side = 200;

    /// The view holds `frame`, or the plant if that is empty.
    Result<Image> pictureOf(PlantSpec plant, const Bounds& frame, const CancelToken& cancel);

private:
    PlantAssetBuilder m_builder;
    SharedRenderer m_renderer;
};

} // namespace coppice
