#include "core/asset/plant_asset.h"

#include "core/texture/bark_texture.h"

namespace coppice {

Result<PlantAsset> PlantAssetBuilder::build(const PlantSpec& plant, const CancelToken& cancel) {
    if (!m_twigs || plant.twig != m_twigSpec || plant.leaf != m_leafSpec) {
        m_twigs = std::make_shared<const TwigAtlas>(bakeTwigAtlas(plant.twig, plant.leaf));
        m_twigSpec = plant.twig;
        m_leafSpec = plant.leaf;
    }
    Result<PlantMesh> mesh = buildPlantMesh(plant, m_twigs->shapes, cancel);
    if (!mesh) {
        return mesh.error();
    }
    if (!m_bark || plant.bark != m_barkSpec) {
        m_bark = std::make_shared<const SurfaceMaps>(synthesiseBark(plant.bark));
        m_barkSpec = plant.bark;
    }
    return PlantAsset{plant, std::make_shared<const PlantMesh>(std::move(*mesh)), m_bark, m_twigs};
}

} // namespace coppice
