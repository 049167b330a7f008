#include "core/asset/plant_asset.h"

#include "core/texture/bark_texture.h"

namespace coppice {
namespace {

/// The settings to synthesise from: `wanted`, or for a draft the same at the least size unless `held` already has them.
template <class Spec>
Spec settingsFor(Spec wanted, bool held, TextureQuality quality) {
    if (quality == TextureQuality::Draft && !held) {
        wanted.textureSize = TextureSize::Pixels256;
    }
    return wanted;
}

} // namespace

Result<PlantAsset> PlantAssetBuilder::build(const PlantSpec& plant, const CancelToken& cancel, TextureQuality quality) {
    const bool sameLeaf = m_twigs && plant.leaf == m_leafSpec;
    const TwigSpec twig = settingsFor(plant.twig, sameLeaf && plant.twig == m_twigSpec, quality);
    if (!sameLeaf || twig != m_twigSpec) {
        TwigAtlas atlas = bakeTwigAtlas(twig, plant.leaf, cancel);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        m_twigs = std::make_shared<const TwigAtlas>(std::move(atlas));
        m_twigSpec = twig;
        m_leafSpec = plant.leaf;
    }
    Result<PlantMesh> mesh = buildPlantMesh(plant, m_twigs->shapes, cancel);
    if (!mesh) {
        return mesh.error();
    }
    const BarkSpec bark = settingsFor(plant.bark, m_bark && plant.bark == m_barkSpec, quality);
    if (!m_bark || bark != m_barkSpec) {
        SurfaceMaps maps = synthesiseBark(bark, cancel);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        m_bark = std::make_shared<const SurfaceMaps>(std::move(maps));
        m_barkSpec = bark;
    }
    return PlantAsset{plant, std::make_shared<const PlantMesh>(std::move(*mesh)), m_bark, m_twigs,
                      twig != plant.twig || bark != plant.bark};
}

} // namespace coppice
