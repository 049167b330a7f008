#include "app/variations/thumbnail_maker.h"
#include "core/plant/spec/material_list.h"
#include "render/model_view.h"

namespace coppice {

Result<Image> ThumbnailMaker::pictureOf(PlantSpec plant, const Bounds& frame, const CancelToken& cancel) {
    setTextureSizes(plant, TextureSize::Pixels256, TextureSize::Pixels256);
    const Result<PlantAsset> asset = m_builder.build(plant, cancel);
    if (!asset) {
        return asset.error();
    }
    View view;
    view.width = view.height = side;
    view.sunAzimuth = plant.environment.sunAzimuth();
    view.sunElevation = plant.environment.sunElevation();
    view.camera.pitch = usualPitch(*asset);
    view.camera.frame(frame.isEmpty() ? asset->mesh->bounds() : frame, 1);
    return m_renderer.render(*asset, view);
}

} // namespace coppice
