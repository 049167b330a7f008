#include "core/build/plant_asset.h"

#include "core/formats/images/image_files.h"
#include "core/formats/models/model_files.h"
#include "core/image/image_filters.h"
#include "core/lod/imported_model.h"
#include "core/plant/grow/grow.h"
#include "core/plant/instancer/instancer.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/mesh/path_lines.h"
#include "core/plant/mesh/plant_skin.h"
#include "core/plant/texture/bark_scan.h"
#include "core/plant/texture/bark_texture.h"
#include "core/plant/texture/ornaments.h"
#include "core/project/plants/shaper_models.h"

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

void flattenFor(Look look, TwigAtlas& atlas) {
    if (look != Look::Natural) {
        flattenDetail(atlas.maps, look == Look::Toon ? 0.95F : 0.75F);
    }
}

void measureInto(PlantMesh& mesh, const Instanced* instanced) {
    if (instanced != nullptr) {
        mesh.instanceBounds = instanced->bounds();
        mesh.instanceTriangles = instanced->triangles();
    }
}

/// `plant` without what only the shaders and the exporters read.
PlantSpec shapeOf(PlantSpec plant) {
    plant.environment = {};
    plant.play = {};
    plant.aftermath = {};
    plant.exporting = {};
    plant.autumn = {};
    plant.response = {};
    plant.locks = {};
    plant.blossom.beforeLeaves = 0;
    return plant;
}

} // namespace

void PlantAssetBuilder::addTwigs(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const LeafSpec& leaf = asset.spec.leaf;
    const LeafPictures pictures = loadLeafPictures(leaf, asset.warnings);
    const std::string files = fileStamp(leaf.picture) + fileStamp(leaf.opacityMap) + fileStamp(leaf.normalMap);
    const bool sameLeaf = m_twigs && leaf == m_leafSpec && files == m_leafFiles && asset.spec.look == m_look;
    const TwigSpec twig = settingsFor(asset.spec.twig, sameLeaf && asset.spec.twig == m_twigSpec, quality);
    if (!sameLeaf || twig != m_twigSpec) {
        TwigAtlas atlas = bakeTwigAtlas(twig, leaf, pictures, cancel);
        if (cancel.isCancelled()) {
            return;
        }
        m_look = asset.spec.look;
        flattenFor(m_look, atlas);
        m_twigs = std::make_shared<const TwigAtlas>(std::move(atlas));
        m_twigSpec = twig;
        m_leafSpec = leaf;
        m_leafFiles = files;
    }
    asset.twigs = m_twigs;
    asset.isDraft = asset.isDraft || twig != asset.spec.twig;
}

void PlantAssetBuilder::addCrop(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const PlantSpec& plant = asset.spec;
    if (plant.fruit.count > 0) {
        asset.fruit = m_last.fruit && m_last.spec.fruit == plant.fruit
                          ? m_last.fruit
                          : std::make_shared<const SurfaceMaps>(paintFruit(plant.fruit));
    }
    if (plant.blossom.count == 0) {
        return;
    }
    BlossomSpec painted = plant.blossom;
    painted.share = painted.beforeLeaves = 0;
    std::tuple settings(painted, plant.twig, plant.leaf.length * (1 + plant.leaf.stalk), plant.look);
    const TwigSpec& twig = std::get<TwigSpec>(settings) =
        settingsFor(plant.twig, settings == m_blossomSettings, quality);
    if (settings != m_blossomSettings) {
        TwigAtlas atlas = bakeBlossomAtlas(twig, plant.leaf, plant.blossom, cancel);
        if (cancel.isCancelled()) {
            return;
        }
        flattenFor(plant.look, atlas);
        m_blossom = std::make_shared<const TwigAtlas>(std::move(atlas));
        m_blossomSettings = settings;
    }
    asset.blossom = m_blossom;
    asset.isDraft = asset.isDraft || twig != plant.twig;
}

void PlantAssetBuilder::addBark(PlantAsset& asset, const CancelToken& cancel, TextureQuality quality) {
    const BarkSpec& wanted = asset.spec.bark;
    const QImage scan = loadImageOrWarn(wanted.scan, asset.warnings);
    const QImage normals = scan.isNull() ? QImage() : loadImageOrWarn(wanted.scanNormals, asset.warnings);
    const std::string files = fileStamp(wanted.scan) + fileStamp(wanted.scanNormals);
    const bool sameFiles = m_bark && files == m_barkFiles;
    const BarkSpec bark = settingsFor(wanted, sameFiles && wanted == m_barkSpec, quality);
    if (!sameFiles || bark != m_barkSpec) {
        SurfaceMaps maps = scan.isNull() ? synthesiseBark(bark, cancel) : barkFromScan(bark, scan, normals);
        SurfaceMaps young = synthesiseBark(youngBarkOf(bark), cancel);
        if (cancel.isCancelled()) {
            return;
        }
        m_barkMeans = {meanColor(maps.color) + 1e-3F, meanColor(young.color) + 1e-3F};
        m_youngBark = std::make_shared<const SurfaceMaps>(std::move(young));
        m_bark = std::make_shared<const SurfaceMaps>(std::move(maps));
        m_barkSpec = bark;
        m_barkFiles = files;
    }
    asset.bark = m_bark;
    asset.youngBark = m_youngBark;
    asset.oldAtJoin = glm::min(m_barkMeans[1] / m_barkMeans[0], 1.0F);
    asset.youngAtJoin = glm::min(m_barkMeans[0] / m_barkMeans[1], 1.0F);
    asset.isDraft = asset.isDraft || bark != wanted;
    asset.barkTallness = scan.isNull() ? 1 : static_cast<float>(scan.height()) / static_cast<float>(scan.width());
}

Status PlantAssetBuilder::addModel(PlantAsset& asset, const CancelToken& cancel) {
    const std::string stamp = modelFileStamps(asset.spec.model.file);
    if (m_last.model && m_last.spec.model == asset.spec.model && stamp == m_modelFile && m_last.warnings.empty()) {
        std::tie(asset.model, asset.mesh) = std::tie(m_last.model, m_last.mesh);
        return {};
    }
    Result<Model> model = importModel(asset.spec.model, asset.warnings, cancel);
    if (!model) {
        return model.error();
    }
    asset.mesh = std::make_shared<const PlantMesh>(plantMeshOf(*model));
    asset.model = std::make_shared<const Model>(std::move(*model));
    m_modelFile = stamp;
    m_last = asset;
    return {};
}

Status PlantAssetBuilder::addMesh(PlantAsset& asset, const CancelToken& cancel) {
    const float barkTallness = asset.barkTallness;
    const PlantSpec& plant = asset.spec;
    asset.shaperModels = loadShaperModels(plant.shapers, asset.warnings);
    const std::string bodyFiles = bodyFileStamps(plant);
    PlantSpec lastShape = shapeOf(m_last.spec);
    lastShape.age = plant.age;
    const bool isSame = m_last.twigs == asset.twigs && m_last.blossom == asset.blossom && m_last.bark == asset.bark &&
                        m_last.shaperModels == asset.shaperModels && m_bodyFiles == bodyFiles &&
                        lastShape == shapeOf(plant);
    if (isSame && m_last.spec.age == plant.age) {
        std::tie(asset.mesh, asset.lifelong, asset.growth, asset.instanced) =
            std::tie(m_last.mesh, m_last.lifelong, m_last.growth, m_last.instanced);
        return {};
    }
    Result<PlantMesh> mesh;
    if (isSame && plant.age < 1 && m_last.lifelong) {
        asset.lifelong = m_last.lifelong;
    } else {
        Result<Skeleton> skeleton = growSkeleton(plant, cancel, asset.shaperModels);
        if (!skeleton) {
            return skeleton.error();
        }
        mesh->skeleton = std::move(*skeleton);
        // Instances come first: they are small, and their triangles count toward the limit before any are made.
        if (const Status added = addInstances(asset, *mesh, cancel); !added) {
            return added;
        }
        if (const Status added = addSkin(plant, asset.twigs->shapes, asset.flowerShapes(), cancel, *mesh); !added) {
            return added;
        }
        for (Vertex& vertex : barkTallness == 1 ? std::span<Vertex>() : mesh->wood.vertices) {
            vertex.uv.y /= barkTallness;
        }
        m_mature = asset.instanced;
        asset.lifelong = plant.age < 1 ? std::make_shared<const PlantMesh>(std::move(*mesh)) : nullptr;
    }
    if (asset.lifelong) {
        GrowthState growth = growthStateOf(plant, asset.lifelong->skeleton);
        growth.barkTilesPerMetre /= barkTallness;
        mesh = meshAt(growth, *asset.lifelong);
        asset.instanced = m_mature ? std::make_shared<const Instanced>(m_mature->at(growth)) : nullptr;
        measureInto(*mesh, asset.instanced.get());
        asset.growth = std::make_shared<const GrowthState>(std::move(growth));
    }
    mesh->lines = pathLines(plant, mesh->skeleton);
    asset.mesh = std::make_shared<const PlantMesh>(std::move(*mesh));
    m_bodyFiles = bodyFiles;
    m_last = asset;
    return {};
}

Status PlantAssetBuilder::addInstances(PlantAsset& asset, PlantMesh& mesh, const CancelToken& cancel) {
    if (std::ranges::find(asset.spec.parts, Skin::Mesh, &Part::skin) == asset.spec.parts.end()) {
        return {};
    }
    m_instancer = m_instancer ? m_instancer : std::make_shared<Instancer>();
    Result<Instanced> instanced = m_instancer->build(asset.spec, mesh, cancel);
    if (!instanced) {
        return instanced.error();
    }
    asset.instanced = std::make_shared<const Instanced>(std::move(*instanced));
    measureInto(mesh, asset.instanced.get());
    return {};
}

Result<PlantAsset> PlantAssetBuilder::build(const PlantSpec& plant, const CancelToken& cancel, TextureQuality quality) {
    PlantAsset asset;
    asset.spec = plant;
    if (!plant.model.file.empty()) { // It has images of its own.
        asset.spec.bark.textureSize = asset.spec.twig.textureSize = TextureSize::Pixels256;
    }
    addTwigs(asset, cancel, quality);
    addCrop(asset, cancel, quality);
    addBark(asset, cancel, quality);
    asset.spec = plant;
    const Status meshed = cancel.isCancelled()
                              ? Error::cancelled()
                              : (plant.model.file.empty() ? addMesh(asset, cancel) : addModel(asset, cancel));
    if (asset.instanced) {
        std::ranges::copy(asset.instanced->warnings, std::back_inserter(asset.warnings));
    }
    return meshed ? Result<PlantAsset>(std::move(asset)) : meshed.error();
}

std::array<Mesh, 2> woodByBark(const PlantAsset& asset, const Mesh& wood) {
    const float join = asset.spec.wood.youngRadius;
    const auto radiusOf = [](const Vertex& vertex) { return glm::distance(vertex.position, vertex.anchor); };
    std::array<Mesh, 2> meshes;
    for (const bool isYoung : {false, true}) {
        Mesh& mesh = meshes[isYoung ? 1 : 0] = trianglesOf(wood, [&](std::span<const std::uint32_t, 3> corners) {
            return (radiusOf(wood.vertices[corners[0]]) < join) == isYoung;
        });
        for (Vertex& vertex : join > 0 ? mesh.vertices : std::span<Vertex>()) {
            const float ratio = radiusOf(vertex) / join;
            const Vec3 tint = isYoung ? lerp(Vec3(1), asset.youngAtJoin, smoothStep(0.6F, 1, ratio))
                                      : lerp(asset.oldAtJoin, Vec3(1), smoothStep(1, 1.7F, ratio));
            for (int channel = 0; channel < 3; ++channel) {
                vertex.tint[channel] = toByte(fromByte(vertex.tint[channel]) * tint[channel]);
            }
        }
    }
    return meshes;
}

} // namespace coppice
