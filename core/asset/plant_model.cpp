#include "core/asset/plant_model.h"

#include "core/asset/coat_materials.h"
#include "core/asset/instanced.h"
#include "core/base/text.h"
#include "core/lod/imported_model.h"
#include "core/lod/impostor.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/packing.h"
#include "core/lod/reducer.h"
#include "core/lod/sunlight.h"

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
        if (!plant.exporting.hasAllSeasons || asset.model) {
            m_seasons.push_back(seasonOf(plant, plant.environment));
            return;
        }
        auto named = namedSeasons();
        std::swap(named[0], named[1]); // Summer is the default.
        for (const NamedSeason& season : named) {
            model.variants.emplace_back(season.key);
            m_seasons.push_back(seasonOf(plant, {.year = season.year, .wet = plant.environment.wet}));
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
        return pieces;
    }

private:
    const PlantAsset& m_asset;
    Model& m_model;
    std::vector<Season> m_seasons;
    std::map<Coat, std::vector<std::size_t>> m_materials;
};

void addLevels(const PlantAsset& asset, bool withLevels, Dresser& dresser, Model& model, const CancelToken& cancel) {
    const ExportSpec& settings = asset.spec.exporting;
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
    if (settings.triangles > 0) {
        model.levels[0] = reducer.reduce(static_cast<std::size_t>(settings.triangles), model.fullArea, side);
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
    }
    if (withLevels && !cancel.isCancelled()) {
        model.levels.push_back(bakeImpostor(model, palette, full, side));
        matchImpostorColor(model, palette, model.levels.back(), full, translucency);
    }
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

Result<Model> modelOf(const PlantAsset& asset, bool withLevels, const CancelToken& cancel, Mips mips) {
    const PlantSpec& plant = asset.spec;
    Model model = asset.model ? *asset.model : Model();
    model.name = plant.name.empty() ? "Plant" : plant.name;
    model.height = asset.mesh->height();
    model.response = plant.response;
    model.response.pace = windOn(plant, 0).pace;
    Dresser dresser(asset, model);
    if (!asset.model) {
        model.levels = {{dresser.dress(*asset.mesh)}};
        model.colliders = collidersOf(*asset.mesh, plant.exporting.limbRadius);
        model.lines = asset.mesh->lines;
        if (asset.instanced) {
            std::ranges::move(piecesOf(plant, *asset.instanced, model), std::back_inserter(model.levels[0].pieces));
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
    model.fullArea = measureSilhouette(model, model.levels[0]).area;
    const auto budget = static_cast<std::size_t>(plant.exporting.triangles);
    if (withLevels || (budget > 0 && budget < model.levels[0].triangles())) {
        addLevels(asset, withLevels, dresser, model, cancel);
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    pack(plant.exporting, mips, model);
    return model;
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
