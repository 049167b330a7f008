#include "core/build/plant_model.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/live_model.h"
#include "core/build/material_baker.h"
#include "core/build/plant_states.h"
#include "core/build/playground.h"
#include "core/forest/forms.h"
#include "core/lod/imported_model.h"
#include "core/lod/impostor.h"
#include "core/lod/lod_table.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/packing.h"
#include "core/lod/reducer.h"
#include "core/lod/sunlight.h"
#include "core/plant/instancer/instanced.h"
#include "core/weather/burn_rules.h"

#include <set>

namespace coppice {
namespace {

/// Fewer would no longer be a plant.
constexpr std::size_t leastTriangles = 32;
int longestSideOf(const ExportSpec& settings) {
    return settings.textureSize == TextureBudget::Own ? 4096 : 128 << static_cast<int>(settings.textureSize);
}

/// The finest LOD within `budget`, even after `inState`.
Lod finestWithin(std::size_t budget, Reducer& reducer, float area, int side,
                 const std::function<Lod(const Lod&)>& inState) {
    Lod lod;
    for (std::size_t standing = budget, round = 0; round < 5; ++round) { // Cuts add triangles.
        lod = reducer.reduce(standing, area, side);
        const std::size_t triangles = inState(lod).triangles();
        if (triangles <= budget) {
            break;
        }
        standing = lod.triangles() * budget / triangles * (99 - 4 * round) / 100;
    }
    return lod;
}

/// LODs are made from the standing plant and then cut, so that the faces of each are closed.
void addLods(const PlantAsset& asset, bool withLods, MaterialBaker& baker, const StateCutter* cutter, Model& model,
             const CancelToken& cancel) {
    const ExportSpec& settings = asset.spec.exporting;
    const auto inState = [cutter](const Lod& lod) { return cutter == nullptr ? lod : cutter->cut(lod); };
    const Lod full = model.lods[0];
    std::optional<CoarseWood> tubes;
    std::optional<WoodSource> wood;
    if (hasGrownTimber(asset)) {
        tubes.emplace(asset.spec, *asset.mesh);
        wood.emplace(WoodSource{*tubes, [&](Mesh mesh) {
                                    return baker.bake(liveModelOf(
                                        asset, PlantMesh{.wood = std::move(mesh), .barks = asset.mesh->barks}));
                                }});
    }
    std::vector<Lod> authored;
    for (const Lod& lod : asset.model->authored) {
        authored.push_back({baker.bake({.materials = asset.model->materials, .lods = {lod}})});
    }
    Palette palette(model);
    Reducer reducer(model, palette, full, wood ? &*wood : nullptr);
    const int side =
        std::min(asset.model->isBaked() ? 1024 : pixelsOf(asset.spec.foliages[asset.leadingFoliage].twig.textureSize),
                 longestSideOf(settings));
    if (const auto budget = static_cast<std::size_t>(settings.triangles);
        budget > 0 && budget < inState(full).triangles()) {
        model.lods[0] = finestWithin(budget, reducer, model.fullArea, side, inState);
    }
    std::array<bool, meshLods> isAuthored{};
    const std::size_t finest = model.lods[0].triangles();
    const float area = measureSilhouette(model, model.lods[0]).area;
    for (std::size_t i = 1; i < meshLods && withLods && !cancel.isCancelled(); ++i) {
        // A budget may have left the LOD before it with fewer.
        isAuthored[i] = i <= authored.size() && authored[i - 1].triangles() <= model.lods.back().triangles();
        const std::size_t share =
            isAuthored[i - 1] ? model.lods.back().triangles() / 2 : finest * lodTable[i].trianglePercent / 100;
        model.lods.push_back(
            isAuthored[i]
                ? authored[i - 1]
                : reducer.reduce(std::max(share, std::min(isAuthored[i - 1] ? 2 * share : finest, leastTriangles)),
                                 area, side / 2));
    }
    const float translucency = asset.spec.foliage.translucency;
    const Vec3 litColor = litColorOf(model, palette, full, translucency);
    for (Lod& lod : model.lods) {
        const bool isReduced = &lod != model.lods.data() || lod.triangles() < full.triangles();
        if (isReduced && !isAuthored[&lod - model.lods.data()] && !cancel.isCancelled()) {
            const auto isNew = [&](const Primitive& primitive) {
                return std::ranges::count(full.primitives, primitive.materials, &Primitive::materials) == 0;
            };
            if (asset.mesh->instanced && !hasGrownTimber(asset) && std::ranges::none_of(lod.primitives, isNew)) {
                matchEachMaterial(model, palette, lod, full, translucency);
            } else {
                matchLitColor(model, palette, lod, translucency, litColor);
            }
        }
        if (cutter != nullptr) {
            lod = cutter->cut(lod);
        }
    }
    // A cut can take all that was left of a coarse LOD, and the plant would vanish at that distance.
    for (std::size_t i = 1; i < model.lods.size(); ++i) {
        if (model.lods[i].primitives.empty()) {
            model.lods[i] = model.lods[i - 1];
        }
    }
    if (withLods && !cancel.isCancelled()) {
        const Lod cut = cutter == nullptr ? Lod() : cutter->cut(full);
        const Lod& whole = cutter == nullptr ? full : cut;
        model.lods.push_back(bakeImpostor(model, palette, whole, side));
        matchImpostorColor(model, palette, model.lods.back(), whole, translucency);
    }
}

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

/// A budget makes the wood anew from the skeleton, which ends at the ground.
void keepFootSunk(Model& model, const PlantAsset& plant) {
    std::vector<Primitive*> wood;
    Bounds bounds;
    for (Primitive& primitive : model.lods[0].primitives) {
        if (const Material& material = model.materialOf(primitive); material.role == Role::Wood && material.isGrown) {
            wood.push_back(&primitive);
            bounds.add(primitive.mesh->bounds);
        }
    }
    if (bounds.low.y > plant.mesh->wood.bounds.low.y + 0.001F) {
        const float tallness = std::get<BarkShading>(plant.materials.barks.front().material.shading).tallness;
        for (Primitive* primitive : wood) {
            sinkFoot(primitive->mesh.edit(), 1 / (plant.spec.wood.barkSize * tallness));
        }
    }
}

void pack(const ExportSpec& settings, Mips mips, Model& model) {
    packMaterials(model, {longestSideOf(settings), mips == Mips::Plain});
    const Vec3 size = model.lods[0].bounds().size();
    for (std::size_t i = 0; i < model.lods.size(); ++i) {
        model.lods[i].from = lodTable[i].distance * settings.distance * std::max({size.x, size.y, size.z});
        std::ranges::for_each(model.lods[i].primitives,
                              [](Primitive& primitive) { optimiseOrder(primitive.mesh.edit()); });
    }
}

} // namespace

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
    return settings.lod == LodChoice::ByProfile ? settings.profile != Profile::Generic || settings.usesLodExtension
                                                : settings.lod != LodChoice::Lod0;
}

const Lod& chosenLod(const Model& model, const ExportSpec& settings) {
    const int wanted = std::max(static_cast<int>(settings.lod) - 1, 0);
    return model.lods[std::min(static_cast<std::size_t>(wanted), model.lods.size() - 1)];
}

Result<Model> modelOf(const PlantAsset& asset, bool withLods, const CancelToken& cancel, Mips mips) {
    const PlantSpec& plant = asset.spec;
    if (asset.mesh->instanced) {
        TRY(checkVertices(plant, *asset.mesh->instanced));
    }
    const bool isBaked = asset.model->isBaked();
    Model model = isBaked ? *asset.model : Model();
    model.authored.clear();
    model.name = plant.name.empty() ? "Plant" : plant.name;
    model.height = asset.mesh->height();
    model.response = plant.response;
    model.response.pace = windOn(plant, 0).pace;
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
    if (withLods || (budget > 0 && budget < (cutter ? cut : model.lods[0]).triangles())) {
        cut = {};
        addLods(asset, withLods, baker, cutter ? &*cutter : nullptr, model, cancel);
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
    if (const std::size_t left = model.lods[0].triangles(); budget > 0 && (left == 0 || left > budget)) {
        return Error::badInput(
            fill(translate("coppice", "nothing of the plant fits into %1 triangles; raise the limit"),
                 {std::to_string(budget)}));
    }
    pack(plant.exporting, mips, model);
    return model;
}

Result<Model> shippedModelOf(PlantAsset asset, int triangles, const CancelToken& cancel, Mips mips) {
    asset.spec.exporting = {.triangles = triangles};
    Result<Model> model = modelOf(asset, false, cancel, mips);
    TRY(model);
    if (!asset.model->isBaked()) {
        keepFootSunk(*model, asset);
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
    for (const Lod& lod : model.lods) {
        std::set<std::size_t> materials;
        std::size_t texels = 0;
        for (const Primitive& primitive : lod.primitives) {
            texels += materials.insert(primitive.materials[0]).second
                          ? model.materialOf(primitive).maps->color.cells().size()
                          : 0;
        }
        // Four bytes of colour, four of normal and a quarter as many of roughness, and a third more for mips.
        constexpr std::size_t bytesATexel = 12;
        const Silhouette silhouette = measureSilhouette(model, lod);
        float change = model.fullArea > 0 ? silhouette.area / model.fullArea - 1 : 0;
        // A trunk is a small share of the outline, and the first thing that is missed.
        if (model.trunkArea > 0) {
            constexpr float tolerated = -0.3F;
            const float ofTrunk = measureFoot(model, lod).area / model.trunkArea - 1;
            change = ofTrunk < tolerated ? std::min(change, ofTrunk) : change;
        }
        figures.push_back(
            {lod.triangles(), lod.primitives.size(), texels * bytesATexel, silhouette.overdraw, change, lod.from});
    }
    return figures;
}

} // namespace coppice
