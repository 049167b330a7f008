#include "core/build/plant_model.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/build/coat_materials.h"
#include "core/build/plant_states.h"
#include "core/lod/imported_model.h"
#include "core/lod/impostor.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/packing.h"
#include "core/lod/reducer.h"
#include "core/lod/sunlight.h"
#include "core/plant/instancer/instanced.h"
#include "core/weather/burn_rules.h"

#include <set>

namespace coppice {
namespace {

/// Of the finest level's triangles, in hundredths.
constexpr std::array<std::size_t, 2> levelShares{44, 14};
/// Fewer would no longer be a plant.
constexpr std::size_t leastTriangles = 32;
/// Where each level takes over, in the plant's own sizes. At the last, the plant is about 90 pixels of 1080.
constexpr std::array<float, 4> levelDistances{0, 2.5F, 5, 10};

int longestSideOf(const ExportSpec& settings) {
    return settings.textureSize == TextureBudget::Own ? 4096 : 128 << static_cast<int>(settings.textureSize);
}

/// Turns a grown plant's meshes into pieces, and bakes each coat's materials once.
class Dresser {
public:
    Dresser(const PlantAsset& asset, Model& model) : m_asset(asset), m_model(model) {
        const PlantSpec& plant = asset.spec;
        if (plant.exporting.state == PlantState::Burnt) {
            m_charrer.emplace(model, plant.exporting.burn);
        }
        if (!plant.exporting.hasAllSeasons || asset.model) {
            addSeason(plant.environment);
            return;
        }
        auto named = namedSeasons();
        std::swap(named[0], named[1]); // Summer is the default.
        for (const NamedSeason& season : named) {
            model.variants.emplace_back(season.key);
            addSeason({.year = season.year, .wet = plant.environment.wet});
        }
    }

    std::vector<Piece> dress(const PlantMesh& mesh) {
        std::vector<Piece> pieces;
        for (CoatedMesh& coated : coatedMeshes(m_asset, mesh, m_seasons)) {
            std::vector<std::size_t>& materials = m_materials[coated.coat];
            if (materials.empty()) {
                materials = m_model.addForEachVariant(
                    [&](std::size_t variant) { return materialOf(m_asset, coated.coat, m_seasons[variant]); });
            }
            pieces.push_back({std::move(coated.mesh), materials});
        }
        return m_charrer ? m_charrer->charred(std::move(pieces), false) : std::move(pieces);
    }

    /// For those that come with their materials.
    std::vector<Piece> finish(std::vector<Piece> pieces) {
        return m_charrer ? m_charrer->charred(std::move(pieces), true) : std::move(pieces);
    }

private:
    void addSeason(const Environment& environment) {
        Season& season = m_seasons.emplace_back(seasonOf(m_asset.spec, environment));
        if (m_charrer) {
            season.fallen = std::max(season.fallen, rules::leavesBurnt(m_asset.spec.exporting.burn, 0.5F));
            season.blossom = season.fruit = 0;
        }
    }

    const PlantAsset& m_asset;
    Model& m_model;
    std::optional<Charrer> m_charrer;
    std::vector<Season> m_seasons;
    std::map<Coat, std::vector<std::size_t>> m_materials;
};

/// The finest level within `budget`, even after `inState`.
Level finestWithin(std::size_t budget, Reducer& reducer, float area, int side,
                   const std::function<Level(const Level&)>& inState) {
    Level level;
    for (std::size_t standing = budget, round = 0; round < 5; ++round) { // Cuts add triangles.
        level = reducer.reduce(standing, area, side);
        const std::size_t triangles = inState(level).triangles();
        if (triangles <= budget) {
            break;
        }
        standing = level.triangles() * budget / triangles * (99 - 4 * round) / 100;
    }
    return level;
}

/// Levels are made from the standing plant and then cut, so that the faces of each are closed.
void addLevels(const PlantAsset& asset, bool withLevels, Dresser& dresser, const StateCutter* cutter, Model& model,
               const CancelToken& cancel) {
    const ExportSpec& settings = asset.spec.exporting;
    const auto inState = [cutter](const Level& level) { return cutter == nullptr ? level : cutter->cut(level); };
    const Level full = model.levels[0];
    std::optional<CoarseWood> tubes;
    std::optional<WoodSource> wood;
    // Meshes on segments can only be decimated, and the wood then goes with them.
    if (!asset.model && !asset.instanced) {
        tubes.emplace(asset.spec, *asset.mesh, 1 / (asset.spec.wood.barkSize * asset.barkTallness));
        wood.emplace(WoodSource{*tubes, [&](Mesh mesh) { return dresser.dress({{}, std::move(mesh), {}}); }});
    }
    Palette palette(model);
    Reducer reducer(model, palette, full, wood ? &*wood : nullptr);
    const int side = std::min(asset.model ? 1024 : pixelsOf(asset.spec.twig.textureSize), longestSideOf(settings));
    if (const auto budget = static_cast<std::size_t>(settings.triangles);
        budget > 0 && budget < inState(full).triangles()) {
        model.levels[0] = finestWithin(budget, reducer, model.fullArea, side, inState);
    }
    const std::size_t finest = model.levels[0].triangles();
    const float area = measureSilhouette(model, model.levels[0]).area;
    for (std::size_t i = 0; i < levelShares.size() && withLevels && !cancel.isCancelled(); ++i) {
        model.levels.push_back(
            reducer.reduce(std::max(finest * levelShares[i] / 100, std::min(finest, leastTriangles)), area, side / 2));
    }
    const float translucency = asset.spec.foliage.translucency;
    const Vec3 litColor = litColorOf(model, palette, full, translucency);
    for (Level& level : model.levels) {
        const bool isReduced = &level != model.levels.data() || level.triangles() < full.triangles();
        // Among petals and leaves the mean follows the mix of pieces, and a tint would stain the petals to match it.
        if (isReduced && (reducer.areSprigsAlike() || !asset.instanced) && !cancel.isCancelled()) {
            matchLitColor(model, palette, level, translucency, litColor);
        }
        if (cutter != nullptr) {
            level = cutter->cut(level);
        }
    }
    // A cut can take all that was left of a coarse level, and the plant would vanish at that distance.
    for (std::size_t i = 1; i < model.levels.size(); ++i) {
        if (model.levels[i].pieces.empty()) {
            model.levels[i] = model.levels[i - 1];
        }
    }
    if (withLevels && !cancel.isCancelled()) {
        const Level cut = cutter == nullptr ? Level() : cutter->cut(full);
        const Level& whole = cutter == nullptr ? full : cut;
        model.levels.push_back(bakeImpostor(model, palette, whole, side));
        matchImpostorColor(model, palette, model.levels.back(), whole, translucency);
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

void pack(const ExportSpec& settings, Mips mips, Model& model) {
    packMaterials(model, {longestSideOf(settings), mips == Mips::Plain});
    const Vec3 size = model.levels[0].bounds().size();
    for (std::size_t i = 0; i < model.levels.size(); ++i) {
        model.levels[i].from = levelDistances[i] * settings.distance * std::max({size.x, size.y, size.z});
        std::ranges::for_each(model.levels[i].pieces, [](Piece& piece) { optimiseOrder(piece.mesh); });
    }
}

} // namespace

PlantSpec withExportTextures(PlantSpec plant) {
    if (const int budget = static_cast<int>(plant.exporting.textureSize); budget > 0) {
        const bool hasLeaves =
            std::ranges::any_of(plant.parts, [](const Part& part) { return part.skin == Skin::Cards && part.visible; });
        plant.twig.textureSize = static_cast<TextureSize>(budget - 1);
        plant.bark.textureSize = static_cast<TextureSize>(std::max(budget - (hasLeaves ? 2 : 1), 0));
    }
    return plant;
}

bool exportsLevels(const ExportSpec& settings) {
    return settings.level == LevelChoice::ByProfile ? settings.profile != Profile::Generic || settings.usesLodExtension
                                                    : settings.level != LevelChoice::Level0;
}

const Level& chosenLevel(const Model& model, const ExportSpec& settings) {
    const int wanted = std::max(static_cast<int>(settings.level) - 1, 0);
    return model.levels[std::min(static_cast<std::size_t>(wanted), model.levels.size() - 1)];
}

Result<Model> modelOf(const PlantAsset& asset, bool withLevels, const CancelToken& cancel, Mips mips) {
    const PlantSpec& plant = asset.spec;
    if (const Status fits = asset.instanced ? checkVertices(plant, *asset.instanced) : Status(); !fits) {
        return fits.error();
    }
    Model model = asset.model ? *asset.model : Model();
    model.name = plant.name.empty() ? "Plant" : plant.name;
    model.height = asset.mesh->height();
    model.response = plant.response;
    model.response.pace = windOn(plant, 0).pace;
    Dresser dresser(asset, model);
    if (asset.model) {
        model.levels[0].pieces = dresser.finish(std::move(model.levels[0].pieces));
    } else {
        model.levels.push_back({dresser.dress(*asset.mesh)});
        model.colliders = collidersOf(*asset.mesh, plant.exporting.limbRadius);
        model.lines = asset.mesh->lines;
        if (asset.instanced) {
            std::ranges::move(dresser.finish(piecesOf(plant, *asset.instanced, model)),
                              std::back_inserter(model.levels[0].pieces));
            if (model.colliders.proxies.empty()) {
                model.colliders = collidersOf(solidsOf(model), never);
            }
        }
    }
    if (model.levels[0].pieces.empty() && !model.lines.indices.empty()) {
        return withLevels ? Result<Model>(Error::badInput(
                                translate("coppice", "lines alone have no levels of detail; use the generic profile")))
                          : model;
    }
    if (model.levels[0].pieces.empty()) {
        return Error::badInput(
            translate("coppice", "the plant has nothing to export; add a part, or show a hidden one"));
    }
    std::optional<StateCutter> cutter;
    if (StateCutter::cuts(plant.exporting.state)) {
        cutter.emplace(asset, model);
    }
    Level cut = cutter ? cutter->cut(model.levels[0]) : Level();
    if (cutter && (cut.pieces.empty() || !cutter->hasWood())) {
        return Error::badInput(
            translate("coppice", "the plant has no wood that is stout enough for that state; choose another"));
    }
    model.fullArea = measureSilhouette(model, model.levels[0]).area;
    const float cutArea = cutter ? measureSilhouette(model, cut).area : 0;
    const auto budget = static_cast<std::size_t>(plant.exporting.triangles);
    if (withLevels || (budget > 0 && budget < (cutter ? cut : model.levels[0]).triangles())) {
        cut = {};
        addLevels(asset, withLevels, dresser, cutter ? &*cutter : nullptr, model, cancel);
    } else if (cutter) {
        model.levels[0] = std::move(cut);
    }
    if (cutter) {
        model.fullArea = cutArea;
        cutter->describe();
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    if (const std::size_t left = model.levels[0].triangles(); budget > 0 && (left == 0 || left > budget)) {
        return Error::badInput(
            fill(translate("coppice", "nothing of the plant fits into %1 triangles; raise the limit"),
                 {std::to_string(budget)}));
    }
    pack(plant.exporting, mips, model);
    return model;
}

void showModel(PlantAsset& asset, std::shared_ptr<const Model> model) {
    asset.model = std::move(model);
    if (asset.spec.exporting.state != PlantState::Standing) {
        asset.mesh = std::make_shared<const PlantMesh>(plantMeshOf(*asset.model));
        asset.lifelong = nullptr;
        asset.growth = nullptr;
        asset.instanced = nullptr;
        asset.spec.response.lean = asset.model->response.lean;
    }
}

std::vector<LevelFigures> figuresOf(const Model& model) {
    std::vector<LevelFigures> figures;
    for (const Level& level : model.levels) {
        std::set<std::size_t> materials;
        std::size_t texels = 0;
        for (const Piece& piece : level.pieces) {
            texels +=
                materials.insert(piece.materials[0]).second ? model.materialOf(piece).maps->color.cells().size() : 0;
        }
        // Four bytes of colour, four of normal and a quarter as many of roughness, and a third more for mips.
        constexpr std::size_t bytesATexel = 12;
        const Silhouette silhouette = measureSilhouette(model, level);
        figures.push_back({level.triangles(), level.pieces.size(), texels * bytesATexel, silhouette.overdraw,
                           model.fullArea > 0 ? silhouette.area / model.fullArea - 1 : 0, level.from});
    }
    return figures;
}

} // namespace coppice
