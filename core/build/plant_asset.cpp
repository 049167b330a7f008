#include "core/build/plant_asset.h"

#include "core/base/try.h"
#include "core/build/kept_solids.h"
#include "core/build/live_model.h"
#include "core/formats/models/model_files.h"
#include "core/lod/imported_model.h"
#include "core/plant/grow/material_mixer.h"
#include "core/plant/instancer/instancer.h"
#include "core/plant/mesh/path_lines.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/wood/fine_wood.h"
#include "core/project/plants/shaper_models.h"

namespace coppice {
namespace {

/// `plant` without what only the shaders and the exporters read.
PlantSpec shapeOf(PlantSpec plant) {
    plant.environment = {};
    plant.play = {};
    plant.aftermath = {};
    plant.exporting = {};
    plant.response = {};
    plant.locks = {};
    plant.camera = {};
    plant.reference = {};
    plant.sky = {};
    for (FoliageMaterial& foliage : plant.foliages) {
        foliage.autumn = {.isDeciduous = foliage.autumn.isDeciduous && hasMeshParts(plant)};
        foliage.blossom.beforeLeaves = 0;
    }
    return plant;
}

std::vector<Shaper> keptShapersOf(const PlantSpec& plant) {
    std::vector<Shaper> kept;
    std::ranges::copy_if(plant.shapers, std::back_inserter(kept), &Shaper::isKept);
    return kept;
}

} // namespace

StemBark stemBarkOf(const PlantMaterials& materials) {
    const BarkAsset& bark = materials.barks[materials.stemBark];
    return {&bark.material.maps->height, std::get<BarkShading>(bark.material.shading).tallness, bark.oldMean};
}

Status PlantAssetBuilder::addImport(PlantAsset& asset, const CancelToken& cancel) {
    const std::string stamp = modelFileStamps(asset.spec.model.file);
    if (m_last.spec.model == asset.spec.model && stamp == m_modelFile && m_last.warnings.empty()) {
        std::tie(asset.model, asset.mesh) = std::tie(m_last.model, m_last.mesh);
        return {};
    }
    Result<Model> model = importModel(asset.spec.model, asset.warnings, cancel);
    TRY(model);
    asset.mesh = std::make_shared<const PlantMesh>(plantMeshOf(*model));
    asset.model = std::make_shared<const Model>(std::move(*model));
    m_modelFile = stamp;
    m_last = asset;
    return {};
}

Status PlantAssetBuilder::addGrowth(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const PlantSpec& plant = asset.spec;
    asset.shaperModels = loadShaperModels(plant.shapers, asset.warnings);
    const std::string bodyFiles = bodyFileStamps(plant);
    PlantSpec lastShape = shapeOf(m_last.spec);
    lastShape.age = plant.age;
    const bool isSame = m_last.materials == asset.materials && m_last.shaperModels == asset.shaperModels &&
                        m_bodyFiles == bodyFiles && lastShape == shapeOf(plant);
    if (isSame && m_last.spec.age == plant.age && (quality == TextureQuality::Draft || !m_hasDraftWood)) {
        asset.isDraft = asset.isDraft || m_hasDraftWood;
        std::tie(asset.model, asset.mesh, asset.lifelong, asset.growth, asset.leadingFoliage) =
            std::tie(m_last.model, m_last.mesh, m_last.lifelong, m_last.growth, m_last.leadingFoliage);
        return {};
    }

    const bool keepsLifelong = isSame && plant.age < 1 && m_last.lifelong;
    Result<PlantMesh> mesh;
    if (keepsLifelong) {
        asset.lifelong = m_last.lifelong;
    } else {
        if (!m_instancer) {
            m_instancer = std::make_shared<Instancer>();
        }
        mesh = growWholePlant(plant, *asset.materials.shapes, asset.shaperModels, *m_instancer, cancel);
        TRY(mesh);
        const bool keepsSolids = m_last.mesh && m_last.shaperModels == asset.shaperModels &&
                                 keptShapersOf(m_last.spec) == keptShapersOf(plant);
        mesh->solids = keepsSolids ? m_last.mesh->solids : keptSolidsOf(plant.shapers, asset.shaperModels);
        asset.lifelong = plant.age < 1 ? std::make_shared<const PlantMesh>(std::move(*mesh)) : nullptr;
    }
    if (asset.lifelong) {
        asset.growth = std::make_shared<const GrowthState>(growthStateOf(plant, asset.lifelong->skeleton));
        mesh = plantAt(*asset.growth, *asset.lifelong);
    }
    mesh->lines = pathLines(plant, mesh->skeleton);
    if (mesh->solids) {
        mesh->instanceBounds.add(mesh->solids->lods[0].bounds());
        mesh->instanceTriangles += mesh->solids->lods[0].triangles();
    }
    // While the age is scrubbed, the shaders grow the lifelong tubes, and nothing is made anew.
    const bool isDraft = quality == TextureQuality::Draft;
    const bool isFinished = isDraft && asset.lifelong
                                ? mesh->wood.triangles() == 0
                                : finishWood(plant, stemBarkOf(asset.materials),
                                             isDraft ? WoodDetail::Draft : WoodDetail::Fine, *mesh, cancel);
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    m_hasDraftWood = !isFinished;
    asset.isDraft = asset.isDraft || m_hasDraftWood;
    asset.mesh = std::make_shared<const PlantMesh>(std::move(*mesh));
    asset.leadingFoliage = plant.foliages.size() == 1 ? 0 : commonestFoliage(asset.mesh->skeleton);
    if (!keepsLifelong) {
        m_surfaces = surfacesOf(asset, asset.lifelong ? asset.lifelong : asset.mesh);
    }
    asset.model = std::make_shared<const Model>(withBodies(
        asset.lifelong && asset.mesh->plainWelds
            ? withWood(m_surfaces, asset,
                       withWeldsOf(asset.mesh->wood, asset.lifelong->wood, asset.mesh->skeleton.branches.size()))
            : m_surfaces,
        asset, asset.mesh->instanced));
    m_bodyFiles = bodyFiles;
    m_last = asset;
    return {};
}

Result<PlantAsset> PlantAssetBuilder::build(const PlantSpec& plant, const CancelToken& cancel, TextureQuality quality) {
    Result<MaterialBuilder::Built> painted = m_materials.build(plant, cancel, quality);
    TRY(painted);
    PlantAsset asset{.spec = plant,
                     .materials = std::move(painted->materials),
                     .isDraft = painted->isDraft,
                     .warnings = std::move(painted->warnings)};
    TRY(plant.model.file.empty() ? addGrowth(asset, cancel, quality) : addImport(asset, cancel));
    if (asset.mesh->instanced) {
        std::ranges::copy(asset.mesh->instanced->warnings, std::back_inserter(asset.warnings));
    }
    return asset;
}

} // namespace coppice
