#pragma once

#include "core/build/plant_materials.h"
#include "core/model/model.h"
#include "core/plant/mesh/growth.h"

namespace coppice {

class Instancer;
struct StemBark;

StemBark stemBarkOf(const PlantMaterials& materials);

/// A finished plant. Its members are shared and never change, so a pointer that is equal to the last one means that
/// nothing needs uploading.
struct PlantAsset {
    PlantSpec spec;
    /// What the views draw and the exporters bake. Below age 1 its wood and cards are those of `lifelong`.
    std::shared_ptr<const Model> model;
    /// The skeleton and the bare surfaces at the plant's age, for tools and figures. `model` shares its meshes.
    std::shared_ptr<const PlantMesh> mesh;
    /// Below age 1: the mesh that all ages share, and what makes `mesh` of it.
    std::shared_ptr<const PlantMesh> lifelong;
    std::shared_ptr<const GrowthState> growth;
    PlantMaterials materials;
    std::size_t leadingFoliage = 0; ///< The one that most cards wear, which stands for the crown as a whole.
    ShaperModels shaperModels;
    bool isDraft = false;              ///< A texture is smaller, or the wood plainer, than `spec` asks.
    std::vector<std::string> warnings; ///< One for each image or model that could not be read, and has a stand-in.
};

/// Builds plants one after another, and keeps the last one's textures for as long as their settings stay the same.
/// It keeps the mesh too through a change of weather, and the lifelong mesh through a change of age.
class PlantAssetBuilder {
public:
    Result<PlantAsset> build(const PlantSpec& plant, const CancelToken& cancel = {},
                             TextureQuality quality = TextureQuality::Full);

private:
    Status addImport(PlantAsset& asset, const CancelToken& cancel);
    Status addGrowth(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality);

    MaterialBuilder m_materials;
    std::shared_ptr<Instancer> m_instancer;
    PlantAsset m_last;
    bool m_hasDraftWood = false;
    Model m_surfaces; // The wood and cards of the last one's lifelong mesh.
    std::string m_bodyFiles;
    std::string m_modelFile;
};

} // namespace coppice
