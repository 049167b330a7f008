#pragma once

#include "core/mesh/plant_mesh.h"
#include "core/texture/twig_atlas.h"

#include <memory>

namespace coppice {

/// A finished plant. The viewport and the exporters both read it, so what the artist sees is what ships. Its pieces
/// are shared and never change, so a pointer that is equal to the last one means that nothing needs uploading.
struct PlantAsset {
    PlantSpec spec;
    std::shared_ptr<const PlantMesh> mesh;
    std::shared_ptr<const SurfaceMaps> bark;
    std::shared_ptr<const TwigAtlas> twigs;
    bool isDraft = false;              ///< A texture is smaller than `spec` asks.
    std::vector<std::string> warnings; ///< One for each image that could not be read, and is painted instead.
};

/// Drafts are quick enough to follow a slider. They apply only to textures whose settings have changed.
enum class TextureQuality { Full, Draft };

/// Builds plants one after another, and keeps the last one's textures for as long as their settings stay the same.
class PlantAssetBuilder {
public:
    Result<PlantAsset> build(const PlantSpec& plant, const CancelToken& cancel = {},
                             TextureQuality quality = TextureQuality::Full);

private:
    void addTwigs(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);
    /// Returns a tile's height against its width.
    float addBark(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);

    std::string m_barkFiles;
    std::string m_leafFiles;
    BarkSpec m_barkSpec;
    TwigSpec m_twigSpec;
    LeafSpec m_leafSpec;
    std::shared_ptr<const SurfaceMaps> m_bark;
    std::shared_ptr<const TwigAtlas> m_twigs;
};

} // namespace coppice
