#include "core/build/lod_chain.h"

#include "core/build/live_model.h"
#include "core/build/playground.h"
#include "core/lod/baked_trunk.h"
#include "core/lod/impostor.h"
#include "core/lod/lod_table.h"
#include "core/lod/overdraw.h"
#include "core/lod/packing.h"

namespace coppice {
namespace {

/// Fewer would no longer be a plant.
constexpr std::size_t leastTriangles = 32;
constexpr std::size_t leastFacets = 1000;

/// A LOD costs memory and a switch, so it must have a fifth less than the one before.
bool savesEnough(std::size_t triangles, std::size_t before) {
    return 5 * triangles <= 4 * before;
}

class LodChain {
public:
    LodChain(const PlantAsset& asset, MaterialBaker& baker, const StateCutter* cutter, Shaders shaders, Model& model)
        : m_asset(asset), m_lighting{shaders, asset.spec.foliage.translucency}, m_settings(asset.spec.exporting),
          m_cutter(cutter), m_model(model), m_full(model.lods[0]),
          m_palette(model, shaders == Shaders::Ours ? asset.spec.foliages[asset.leadingFoliage].undersideOfCards() : 0),
          m_side(std::min(asset.model->isBaked() || (asset.mesh->skeleton.cards.empty() && hasGrownTimber(asset))
                              ? 1024
                              : pixelsOf(asset.spec.foliages[asset.leadingFoliage].twig.textureSize),
                          longestSideOf(m_settings))) {
        if (hasGrownTimber(asset)) {
            m_tubes.emplace(asset.spec, *asset.mesh);
            m_wood.emplace(WoodSource{*m_tubes, [&](Mesh mesh) {
                                          return baker.bake(liveModelOf(
                                              asset, PlantMesh{.wood = std::move(mesh), .barks = asset.mesh->barks}));
                                      }});
        }
        if (m_wood && asset.mesh->plainWelds && bakedShareOfTrunk(asset.spec, asset.mesh->skeleton) > 0) {
            m_trunk.emplace(asset.spec, asset.mesh->skeleton, m_full, std::min(1024, longestSideOf(m_settings)));
        }
        for (const Lod& lod : asset.model->authored) {
            m_authored.push_back({baker.bake({.materials = asset.model->materials, .lods = {lod}})});
        }
    }

    void addMeshes(bool withLods, BoughStore& boughs, const CancelToken& cancel) {
        const auto budget = static_cast<std::size_t>(m_settings.triangles);
        const std::size_t whole = m_model.trianglesOf(inState(m_full));
        const std::size_t finest = budget > 0 ? std::min(budget, whole) : whole;
        const std::size_t count =
            withLods ? std::max(static_cast<std::size_t>(m_settings.lodCount), m_authored.size() + 1) : 1;
        Reducer reducer(m_model, m_palette, m_full, m_wood ? &*m_wood : nullptr,
                        {boughs, m_side, count > 1 ? budgetOf(count - 1, count, finest) : finest});
        m_model.lods[0] = finest < whole ? within(finest, m_model.fullArea, reducer) : m_full;
        std::vector<bool> areReduced{finest < whole};
        const float area = measureSilhouette(m_model, m_model.lods[0]).area;
        for (std::size_t i = 1; i < count && !cancel.isCancelled(); ++i) {
            const std::size_t before = m_model.trianglesOf(m_model.lods.back());
            const std::size_t limit = budgetOf(i, count, m_model.trianglesOf(m_model.lods[0]));
            // A budget may have left the LOD before it with fewer.
            const bool isAuthored = i <= m_authored.size() && m_model.trianglesOf(m_authored[i - 1]) < before &&
                                    (chosenBudgetOf(i) == 0 || m_model.trianglesOf(m_authored[i - 1]) <= limit);
            const bool followsAuthored = m_model.lods.size() > 1 && !areReduced.back() && chosenBudgetOf(i) == 0;
            Lod lod = isAuthored ? m_authored[i - 1]
                                 : coarser(followsAuthored ? before / 2 : limit, chosenBudgetOf(i) > 0, area, reducer);
            if (!inState(lod).primitives.empty()) {
                lod.from = lodDistance(i, count);
                m_model.lods.push_back(std::move(lod));
                areReduced.push_back(!isAuthored);
            }
        }
        if (const auto limit = static_cast<std::size_t>(m_settings.shadowTriangles);
            withLods && limit > 0 && savesEnough(limit, finest)) {
            m_model.shadow = inState(within(limit, area, reducer));
        }
        const Vec3 litColor =
            std::ranges::count(areReduced, true) > 0 ? litColorOf(m_palette, m_full, m_lighting) : Vec3(0);
        for (std::size_t i = 0; i < m_model.lods.size() && !cancel.isCancelled(); ++i) {
            if (areReduced[i] && m_trunk) {
                m_trunk->dress(m_model.lods[i], m_model, m_palette);
            }
            if (areReduced[i]) {
                matchColor(m_model.lods[i], litColor);
            }
            m_model.lods[i] = inState(m_model.lods[i]);
        }
    }

    void addImpostor(std::size_t sharing) {
        const std::size_t before = m_model.trianglesOf(m_model.lods.back());
        const bool isTiny = !savesEnough(impostorTriangles, before);
        if ((m_settings.hasImpostor && (!isTiny || (m_settings.drawsBillboardAlone && before > 8))) ||
            m_settings.lod == LodChoice::Impostor) {
            const int side = isTiny && m_settings.drawsBillboardAlone ? std::min(m_side, 512) : m_side;
            Lod lod = bakeImpostor(m_model, m_palette, inState(m_full),
                                   impostorSizeFor(sharing, side, longestSideOf(m_settings)), m_lighting.shaders);
            lod.from = lodDistance(1, 1);
            m_model.lods.insert(m_model.lods.end(), lod.primitives.empty() ? 0 : 1, lod);
        }
    }

private:
    [[nodiscard]] Lod inState(const Lod& lod) const { return m_cutter == nullptr ? lod : m_cutter->cut(lod); }

    [[nodiscard]] std::size_t chosenBudgetOf(std::size_t lod) const {
        const std::array budgets{m_settings.lod1Triangles, m_settings.lod2Triangles, m_settings.lod3Triangles,
                                 m_settings.lod4Triangles};
        return static_cast<std::size_t>(budgets[lod - 1]);
    }

    /// A house of a few hundred triangles has none to spare, and in a forest it need not have fewer than a tree's last
    /// mesh.
    [[nodiscard]] std::size_t floorOfScenery() const {
        const bool isScenery = m_asset.model->isBaked() &&
                               std::ranges::count(m_asset.model->materials, Role::Foliage, &Material::role) == 0;
        return isScenery ? static_cast<std::size_t>(m_settings.mostInLods[1]) : 0;
    }

    /// A low-poly plant's facets are its shape.
    [[nodiscard]] std::size_t floorOfFacets() const {
        const auto isFaceted = [](const Part& part) { return part.skin == Skin::Mesh && part.mesh.isFaceted; };
        return m_asset.spec.wood.isFaceted && std::ranges::any_of(m_asset.spec.parts, isFaceted) ? leastFacets : 0;
    }

    [[nodiscard]] std::size_t budgetOf(std::size_t lod, std::size_t count, std::size_t finest) const {
        const auto usual =
            static_cast<std::size_t>(static_cast<double>(lodShare(lod, count)) * static_cast<double>(finest));
        const auto most = static_cast<std::size_t>(m_settings.mostInLods[lod + 1 == count && lod > 1 ? 1 : 0]);
        return chosenBudgetOf(lod) > 0 ? chosenBudgetOf(lod)
                                       : std::max({most > 0 ? std::min(usual, most) : usual, leastTriangles,
                                                   floorOfScenery(), floorOfFacets()});
    }

    /// The finest that keeps to `budget` even after the cuts of its state, which add triangles.
    Lod within(std::size_t budget, float area, Reducer& reducer) const {
        Lod lod;
        for (std::size_t standing = budget, round = 0; round < 5; ++round) {
            lod = reducer.reduce(standing, area);
            const std::size_t triangles = m_model.trianglesOf(inState(lod));
            if (triangles <= budget) {
                break;
            }
            standing = m_model.trianglesOf(lod) * budget / triangles * (99 - 4 * round) / 100;
        }
        return lod;
    }

    /// Empty if it would save nothing.
    Lod coarser(std::size_t limit, bool isStrict, float area, Reducer& reducer) const {
        const Lod& before = m_model.lods.back();
        if (!savesEnough(limit, m_model.trianglesOf(before))) {
            return {};
        }
        const float mostOverdraw = measureSilhouette(m_model, before).overdraw;
        const auto reducedTo = [&](std::size_t triangles) {
            Lod lod = isStrict ? within(triangles, area, reducer) : reducer.reduce(triangles, area);
            const Silhouette silhouette = limitOverdraw(m_model, lod, mostOverdraw, area);
            return std::pair(std::move(lod), silhouette);
        };
        auto [lod, silhouette] = reducedTo(limit);
        // Where no bough can be spared, fewer and larger ones may still overlap less.
        for (std::size_t eighths = 7; eighths >= 6 && silhouette.overdraw > 1.03F * mostOverdraw; --eighths) {
            auto [sparser, its] = reducedTo(limit * eighths / 8);
            if (its.overdraw < silhouette.overdraw && its.area > std::min(0.99F * silhouette.area, 0.97F * area)) {
                lod = std::move(sparser);
                silhouette = its;
            }
        }
        return m_cutter == nullptr ||
                       savesEnough(m_model.trianglesOf(inState(lod)), m_model.trianglesOf(inState(before)))
                   ? lod
                   : Lod();
    }

    void matchColor(Lod& lod, const Vec3& litColor) {
        const auto isNew = [&](const Primitive& primitive) {
            return std::ranges::count(m_full.primitives, primitive.materials, &Primitive::materials) == 0;
        };
        if (m_asset.mesh->instanced && !m_wood && std::ranges::none_of(lod.primitives, isNew)) {
            matchEachMaterial(m_palette, lod, m_full, m_lighting);
        } else {
            matchLitColor(m_model, m_palette, lod, m_lighting, litColor);
        }
    }

    const PlantAsset& m_asset;
    Lighting m_lighting;
    const ExportSpec& m_settings;
    const StateCutter* m_cutter;
    Model& m_model;
    Lod m_full;
    Palette m_palette;
    int m_side; // Of the images that are baked.
    std::optional<CoarseWood> m_tubes;
    std::optional<WoodSource> m_wood;
    std::optional<BakedTrunk> m_trunk;
    std::vector<Lod> m_authored;
};

} // namespace

int longestSideOf(const ExportSpec& settings) {
    return settings.textureSize == TextureBudget::Own ? 4096 : 128 << static_cast<int>(settings.textureSize);
}

void addLods(const PlantAsset& asset, bool withLods, MaterialBaker& baker, const StateCutter* cutter,
             SharedBakes& shared, Model& model, const CancelToken& cancel) {
    LodChain chain(asset, baker, cutter, shared.shaders, model);
    chain.addMeshes(withLods, shared.boughs, cancel);
    if (withLods && !cancel.isCancelled()) {
        chain.addImpostor(shared.impostors);
    }
}

} // namespace coppice
