#include "core/asset/plant_asset.h"

#include "core/asset/leaf_asset.h"
#include "core/io/image_files.h"
#include "core/texture/bark_scan.h"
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

void PlantAssetBuilder::addTwigs(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const LeafSpec& leaf = asset.spec.leaf;
    const LeafPictures pictures = loadLeafPictures(leaf, asset.warnings);
    const std::string files = fileStamp(leaf.picture) + fileStamp(leaf.opacityMap) + fileStamp(leaf.normalMap);
    const bool sameLeaf = m_twigs && leaf == m_leafSpec && files == m_leafFiles;
    const TwigSpec twig = settingsFor(asset.spec.twig, sameLeaf && asset.spec.twig == m_twigSpec, quality);
    if (!sameLeaf || twig != m_twigSpec) {
        TwigAtlas atlas = bakeTwigAtlas(twig, leaf, pictures, cancel);
        if (cancel.isCancelled()) {
            return;
        }
        m_twigs = std::make_shared<const TwigAtlas>(std::move(atlas));
        m_twigSpec = twig;
        m_leafSpec = leaf;
        m_leafFiles = files;
    }
    asset.twigs = m_twigs;
    asset.isDraft = asset.isDraft || twig != asset.spec.twig;
}

float PlantAssetBuilder::addBark(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const BarkSpec& wanted = asset.spec.bark;
    const QImage scan = loadImageOrWarn(wanted.scan, asset.warnings);
    const QImage normals = scan.isNull() ? QImage() : loadImageOrWarn(wanted.scanNormals, asset.warnings);
    const std::string files = fileStamp(wanted.scan) + fileStamp(wanted.scanNormals);
    const bool sameFiles = m_bark && files == m_barkFiles;
    const BarkSpec bark = settingsFor(wanted, sameFiles && wanted == m_barkSpec, quality);
    if (!sameFiles || bark != m_barkSpec) {
        SurfaceMaps maps = scan.isNull() ? synthesiseBark(bark, cancel) : barkFromScan(bark, scan, normals);
        if (cancel.isCancelled()) {
            return 1;
        }
        m_bark = std::make_shared<const SurfaceMaps>(std::move(maps));
        m_barkSpec = bark;
        m_barkFiles = files;
    }
    asset.bark = m_bark;
    asset.isDraft = asset.isDraft || bark != wanted;
    return scan.isNull() ? 1 : static_cast<float>(scan.height()) / static_cast<float>(scan.width());
}

Result<PlantAsset> PlantAssetBuilder::build(const PlantSpec& plant, const CancelToken& cancel, TextureQuality quality) {
    PlantAsset asset;
    asset.spec = plant;
    addTwigs(asset, cancel, quality);
    Result<PlantMesh> mesh =
        cancel.isCancelled() ? Error::cancelled() : buildPlantMesh(plant, asset.twigs->shapes, cancel);
    if (!mesh) {
        return mesh.error();
    }
    if (const float tallness = addBark(asset, cancel, quality); tallness != 1) {
        for (Vertex& vertex : mesh->wood.vertices) {
            vertex.uv.y /= tallness;
        }
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    asset.mesh = std::make_shared<const PlantMesh>(std::move(*mesh));
    return asset;
}

} // namespace coppice
