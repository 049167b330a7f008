#include "core/build/plant_model.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/live_model.h"
#include "core/build/lod_chain.h"
#include "core/build/material_baker.h"
#include "core/build/plant_states.h"
#include "core/build/playground.h"
#include "core/forest/forms.h"
#include "core/lod/imported_model.h"
#include "core/lod/impostor.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/packing.h"
#include "core/plant/instancer/instanced.h"
#include "core/weather/burn_rules.h"

#include <set>

namespace coppice {
namespace {

/// Triangles do not bound them: a needle-thin shape loses most of its triangles, and keeps its vertices.
Status checkVertices(const PlantSpec& plant, const Instanced& instanced) {
    constexpr std::size_t mostVertices = 3 * limits::triangles;
    std::size_t vertices = 0;
    for (const Batch& batch : instanced.batches) {
        vertices += batch.instances.size() * batch.body->shape.vertices.size();
        if (vertices > mostVertices) {
            return Error::badInput(
                fill(translate("coppice", "the plant would pass the limit of %1 million vertices; %2"),
                     {std::to_string(mostVertices / 1'000'000),
                      fill(translate("coppice", "give the part %1 fewer paths, segments, petals or faces"),
                           {inQuotes(plant.parts[batch.part].name)})}));
        }
    }
    return {};
}

/// With no skeleton, so that colliders go by its surfaces.
PlantMesh solidsOf(const Model& model) {
    PlantMesh mesh = plantMeshOf(model);
    std::ranges::for_each(mesh.wood.vertices, [](Vertex& vertex) { vertex.branch = noBranch; });
    return mesh;
}

Bounds grownWoodOf(const Model& model) {
    Bounds bounds;
    for (const Primitive& primitive : model.lods[0].primitives) {
        if (const Material& material = model.materialOf(primitive); material.role == Role::Wood && material.isGrown) {
            bounds.add(primitive.mesh->bounds);
        }
    }
    return bounds;
}

/// Apart by a hair, since a ray tracer culls nothing and must meet the right one first.
void doubleCards(Model& model) {
    const float gap = 2e-5F * glm::length(model.lods[0].bounds().size());
    for (Lod* lod : model.allLods()) {
        for (Primitive& primitive : lod->primitives) {
            if (model.materialOf(primitive).backs == Backs::ToDouble) {
                primitive.mesh = withBackFaces(primitive.mesh, gap);
            }
        }
    }
    for (Material& material : model.materials) {
        material.backs = material.backs == Backs::ToDouble ? Backs::Doubled : material.backs;
    }
}

/// An imported model keeps the sides that it came with, unless the settings need others.
Model startOf(const PlantAsset& asset) {
    const PlantSpec& plant = asset.spec;
    Model model = asset.model->isBaked() ? *asset.model : Model();
    model.authored.clear();
    model.name = plant.name.empty() ? "Plant" : plant.name;
    model.height = asset.mesh->height();
    model.response = plant.response;
    model.response.pace = windOn(plant, 0).pace;
    for (Material& material : model.materials) {
        material.translucency = plant.foliage.translucency;
        if (material.isCutOut && (material.backs == Backs::Alike || plant.exporting.isOneDraw ||
                                  plant.exporting.backFaces == BackFaces::Doubled)) {
            material.backs = backsOf(plant.exporting);
        }
    }
    return model;
}

} // namespace

void sinkFeet(Model& model, const PlantAsset& plant) {
    const float tallness = std::get<BarkShading>(plant.materials.barks.front().material.shading).tallness;
    for (Lod* lod : model.allLods()) {
        for (Primitive& primitive : lod->primitives) {
            if (const Material& material = model.materialOf(primitive);
                material.role == Role::Wood && material.isGrown) {
                sinkFoot(primitive.mesh.edit(), 1 / (plant.spec.wood.barkSize * tallness));
            }
        }
    }
}

PlantSpec withExportTextures(PlantSpec plant) {
    if (const int budget = static_cast<int>(plant.exporting.textureSize); budget > 0) {
        const bool hasLeaves =
            std::ranges::any_of(plant.parts, [](const Part& part) { return part.skin == Skin::Cards && part.visible; });
        setTextureSizes(plant, static_cast<TextureSize>(std::max(budget - (hasLeaves ? 2 : 1), 0)),
                        static_cast<TextureSize>(budget - 1));
    }
    return plant;
}

bool exportsLods(const ExportSpec& settings) {
    return settings.lod == LodChoice::ByProfile
               ? settings.hasKit() || (settings.usesLodExtension && settings.profile == Profile::Generic)
               : settings.lod != LodChoice::Lod0;
}

std::size_t chosenLodNumber(const Model& model, const ExportSpec& settings) {
    const std::size_t meshes = model.lods.size() - (model.hasImpostor() ? 1 : 0);
    return settings.lod == LodChoice::Impostor
               ? model.lods.size() - 1
               : std::min(static_cast<std::size_t>(std::max(static_cast<int>(settings.lod) - 1, 0)), meshes - 1);
}

const Lod& chosenLod(const Model& model, const ExportSpec& settings) {
    return model.lods[chosenLodNumber(model, settings)];
}

Result<Model> unpackedModelOf(const PlantAsset& asset, bool withLods, SharedBakes& shared, const CancelToken& cancel) {
    const PlantSpec& plant = asset.spec;
    if (asset.mesh->instanced) {
        TRY(checkVertices(plant, *asset.mesh->instanced));
    }
    const bool isBaked = asset.model->isBaked();
    Model model = startOf(asset);
    MaterialBaker baker(plant, model);
    model.lods = {{baker.bake(isBaked ? *asset.model : liveModelOf(asset, asset.mesh))}};
    if (!isBaked) {
        model.colliders = collidersOf(*asset.mesh, plant.exporting.limbRadius);
        model.lines = asset.mesh->lines;
        if (asset.mesh->instanced && model.colliders.proxies.empty()) {
            model.colliders = collidersOf(solidsOf(model), never);
        }
    }
    if (model.lods[0].primitives.empty() && !model.lines.indices.empty()) {
        return withLods ? Result<Model>(Error::badInput(
                              translate("coppice", "lines alone have no levels of detail; use the generic profile")))
                        : model;
    }
    if (model.lods[0].primitives.empty() && asset.mesh->triangles() > 0 && plant.exporting.state != PlantState::Burnt) {
        return Error::badInput(
            translate("coppice", "all of the plant is out of season; choose another time of the year"));
    }
    if (model.lods[0].primitives.empty()) {
        return Error::badInput(
            translate("coppice", "the plant has nothing to export; add a part, or show a hidden one"));
    }
    std::optional<StateCutter> cutter;
    if (StateCutter::cuts(plant.exporting.state)) {
        cutter.emplace(asset, model);
    }
    Lod cut = cutter ? cutter->cut(model.lods[0]) : Lod();
    if (cutter && (cut.primitives.empty() || !cutter->hasWood())) {
        return Error::badInput(
            translate("coppice", "the plant has no wood that is stout enough for that state; choose another"));
    }
    model.fullArea = measureSilhouette(model, model.lods[0]).area;
    if (const Foot foot = measureFoot(model, model.lods[0]); !cutter && foot.woodArea > foot.area / 2) {
        model.trunkArea = foot.area;
    }
    const float cutArea = cutter ? measureSilhouette(model, cut).area : 0;
    const auto budget = static_cast<std::size_t>(plant.exporting.triangles);
    if (withLods || (budget > 0 && budget < model.trianglesOf(cutter ? cut : model.lods[0]))) {
        cut = {};
        addLods(asset, withLods, baker, cutter ? &*cutter : nullptr, shared, model, cancel);
    } else if (cutter) {
        model.lods[0] = std::move(cut);
    }
    if (cutter) {
        model.fullArea = cutArea;
        cutter->describe();
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    if (const std::size_t left = model.trianglesOf(model.lods[0]); budget > 0 && (left == 0 || left > budget)) {
        return Error::badInput(
            fill(translate("coppice", "nothing of the plant fits into %1 triangles; raise the limit"),
                 {std::to_string(budget)}));
    }
    const Vec3 size = model.lods[0].bounds().size();
    for (Lod& lod : model.lods) {
        lod.from *= plant.exporting.distance * std::max({size.x, size.y, size.z});
    }
    return model;
}

void packModels(std::span<Model> models, const ExportSpec& settings, Mips mips) {
    if (mips != Mips::Ours || settings.isOneDraw) {
        std::ranges::for_each(models, doubleCards);
    }
    // A kit's shaders keep coverage themselves, from the true mean of the alpha.
    packMaterials(models, {longestSideOf(settings), mips == Mips::Plain && !settings.hasKit(), settings.isOneDraw,
                           !settings.library.empty()});
    for (Model& model : models) {
        for (Lod* lod : model.allLods()) {
            std::ranges::for_each(lod->primitives, [](Primitive& primitive) { optimiseOrder(primitive.mesh.edit()); });
        }
    }
}

Result<Model> modelOf(const PlantAsset& asset, bool withLods, const CancelToken& cancel, Mips mips) {
    SharedBakes alone;
    Result<Model> model = unpackedModelOf(asset, withLods, alone, cancel);
    TRY(model);
    packModels({&*model, 1}, asset.spec.exporting, mips);
    return model;
}

bool showsAnything(PlantAsset asset, const CancelToken& cancel) {
    asset.spec.exporting.triangles = 0;
    return static_cast<bool>(modelOf(asset, false, cancel));
}

Result<Model> shippedModelOf(PlantAsset asset, int triangles, const CancelToken& cancel, Mips mips) {
    asset.spec.exporting = {.triangles = triangles};
    Result<Model> model = modelOf(asset, false, cancel, mips);
    TRY(model);
    // A budget makes the wood anew from the skeleton, which ends at the ground.
    if (!asset.model->isBaked() && grownWoodOf(*model).low.y > asset.mesh->wood.bounds.low.y + 0.001F) {
        sinkFeet(*model, asset);
    }
    model->lines = {};
    // A forest's plants stand still, and its saws must not take the number of a copy for a branch.
    for (Primitive& primitive : model->lods[0].primitives) {
        if (primitive.clip) {
            primitive.clip = nullptr;
            std::ranges::for_each(primitive.mesh.edit().vertices, [](Vertex& vertex) { vertex.branch = noBranch; });
        }
    }
    return model;
}

void showModel(PlantAsset& asset, std::shared_ptr<const Model> model) {
    asset.model = std::move(model);
    if (asset.spec.exporting.state != PlantState::Standing) {
        asset.mesh = std::make_shared<const PlantMesh>(plantMeshOf(*asset.model));
        asset.lifelong = nullptr;
        asset.growth = nullptr;
        asset.spec.response.lean = asset.model->response.lean;
    }
}

std::vector<LodFigures> figuresOf(const Model& model) {
    std::vector<LodFigures> figures;
    for (const Lod* const each : model.allLods()) {
        const Lod& lod = *each;
        std::set<std::size_t> materials;
        std::size_t texels = 0;
        for (const Primitive& primitive : lod.primitives) {
            texels += materials.insert(primitive.materials[0]).second
                          ? model.materialOf(primitive).maps->color.cells().size()
                          : 0;
        }
        // Four bytes of colour, four of normal and a quarter as many of roughness, and a third more for mips.
        constexpr std::size_t bytesATexel = 12;
        const bool isImpostor = model.hasImpostor() && each == &model.lods.back();
        Silhouette silhouette = measureSilhouette(model, lod);
        if (isImpostor) {
            silhouette.overdraw = measureSilhouette(model, billboardToward(lod, {0, 0, 1}), 0).overdraw;
        }
        float change = model.fullArea > 0 ? silhouette.area / model.fullArea - 1 : 0;
        // A trunk is a small share of the outline, and the first thing that is missed.
        if (model.trunkArea > 0) {
            constexpr float tolerated = -0.3F;
            const float ofTrunk = measureFoot(model, lod).area / model.trunkArea - 1;
            change = ofTrunk < tolerated ? std::min(change, ofTrunk) : change;
        }
        figures.push_back({model.trianglesOf(lod), lod.primitives.size(), texels * bytesATexel, silhouette.overdraw,
                           change, lod.from,
                           isImpostor ? LodKind::Impostor : (each == &model.shadow ? LodKind::Shadow : LodKind::Mesh)});
    }
    return figures;
}

} // namespace coppice
