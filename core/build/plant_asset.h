#pragma once

#include "core/plant/mesh/plant_mesh.h"
#include "core/plant/texture/twig_atlas.h"

#include "core/plant/mesh/growth.h"
#include <memory>

namespace coppice {

class Instancer;
struct Instanced;
struct Model;

/// A finished plant. The viewport and the exporters both read it, so what the artist sees is what ships. Its pieces
/// are shared and never change, so a pointer that is equal to the last one means that nothing needs uploading.
struct PlantAsset {
    PlantSpec spec;
    std::shared_ptr<const PlantMesh> mesh; ///< At the plant's age.
    /// Below age 1: the mesh that all ages share, and what makes `mesh` of it.
    std::shared_ptr<const PlantMesh> lifelong;
    std::shared_ptr<const GrowthState> growth;
    std::shared_ptr<const SurfaceMaps> bark;
    std::shared_ptr<const SurfaceMaps> youngBark;
    /// Tints that darken each bark to the colour that they share where they meet.
    Vec3 oldAtJoin{1};
    Vec3 youngAtJoin{1};
    std::shared_ptr<const TwigAtlas> twigs;
    std::shared_ptr<const TwigAtlas> blossom;   ///< Null on a plant that has none.
    std::shared_ptr<const SurfaceMaps> fruit;   ///< Likewise.
    std::shared_ptr<const Instanced> instanced; ///< Null unless a part is made of meshes. At the plant's age.
    float barkTallness = 1;                     ///< A tile's height against its width.
    /// Drawn in place of all the above: an imported model, or the levels that an export would have.
    std::shared_ptr<const Model> model;
    ShaperModels shaperModels;
    bool isDraft = false;              ///< A texture is smaller than `spec` asks.
    std::vector<std::string> warnings; ///< One for each image or model that could not be read, and has a stand-in.

    [[nodiscard]] std::span<const CardShape> flowerShapes() const {
        return blossom ? blossom->shapes : std::span<const CardShape>();
    }
};

/// The wood in its two materials, old and then young, with the tints that hide their join.
/// render/shaders/wood.frag has the same rule.
std::array<Mesh, 2> woodByBark(const PlantAsset& asset, const Mesh& wood);

/// Drafts are quick enough to follow a slider. They apply only to textures whose settings have changed.
enum class TextureQuality { Full, Draft };

/// Builds plants one after another, and keeps the last one's textures for as long as their settings stay the same.
/// It keeps the mesh too through a change of weather, and the lifelong mesh through a change of age.
class PlantAssetBuilder {
public:
    Result<PlantAsset> build(const PlantSpec& plant, const CancelToken& cancel = {},
                             TextureQuality quality = TextureQuality::Full);

private:
    void addTwigs(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);
    void addCrop(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);
    void addBark(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);

    Status addModel(PlantAsset& asset, const CancelToken& cancel);
    Status addMesh(PlantAsset& asset, const CancelToken& cancel);

    Status addInstances(PlantAsset& asset, PlantMesh& mesh, const CancelToken& cancel);

    PlantAsset m_last;
    std::shared_ptr<Instancer> m_instancer;
    std::shared_ptr<const Instanced> m_mature;
    std::string m_bodyFiles;
    Look m_look = Look::Natural;
    std::shared_ptr<const SurfaceMaps> m_youngBark;
    std::array<Vec3, 2> m_barkMeans{};
    std::string m_modelFile;
    std::string m_barkFiles;
    std::string m_leafFiles;
    BarkSpec m_barkSpec;
    TwigSpec m_twigSpec;
    LeafSpec m_leafSpec;
    std::shared_ptr<const SurfaceMaps> m_bark;
    std::shared_ptr<const TwigAtlas> m_twigs;
    std::shared_ptr<const TwigAtlas> m_blossom;
    std::tuple<BlossomSpec, TwigSpec, float, Look> m_blossomSettings;
};

} // namespace coppice
