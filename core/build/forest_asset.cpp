#include "core/build/forest_asset.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/prototype_builder.h"
#include "core/forest/lost_strokes.h"
#include "core/forest/scatter/live_bake.h"
#include "core/formats/images/image_files.h"
#include "core/project/placements/props_files.h"
#include "core/project/terrain/terrain_files.h"
#include "core/terrain/landforms.h"
#include "core/terrain/shaping.h"

#include "core/base/limits.h"
#include "core/build/mask_images.h"
#include "core/build/playground.h"
#include "core/forest/ground_layers.h"
#include "core/forest/rules/terrain_fields.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/formats/images/scan_images.h"
#include "core/play/aftermath.h"
#include "core/project/forests/biome_files.h"
#include <chrono>

namespace coppice {
namespace {

constexpr std::chrono::milliseconds progressInterval(700);
constexpr std::chrono::milliseconds sectorsInterval(250);

/// The last result of one stage, with what it was made from.
template <class Input, class Output>
class Stage {
public:
    using Shared = std::shared_ptr<const Output>;

    /// `make(warnings)` runs only if `input` has changed.
    template <class Make>
    Result<Shared> get(Input input, std::vector<std::string>& warnings, const CancelToken& cancel, const Make& make) {
        if (!m_output || !(input == m_input)) {
            std::vector<std::string> own;
            auto output = make(own);
            if (cancel.isCancelled()) {
                return Error::cancelled();
            }
            if constexpr (std::is_same_v<decltype(output), Output>) {
                m_output = std::make_shared<const Output>(std::move(output));
            } else {
                TRY(output);
                m_output = std::make_shared<const Output>(std::move(*output));
            }
            m_input = std::move(input);
            m_warnings = std::move(own);
        }
        warnings.insert(warnings.end(), m_warnings.begin(), m_warnings.end());
        return m_output;
    }

private:
    Input m_input;
    Shared m_output;
    std::vector<std::string> m_warnings;
};

/// At most.
std::size_t groundCountOf(const ForestSpec& forest) {
    return forest.cover.stack.empty() ? forest.grounds.size() : limits::grounds;
}

Terrain baseTerrainOf(const ForestSpec& forest, std::vector<std::string>& warnings, const CancelToken& cancel) {
    TerrainSpec spec = forest.terrain;
    Result<Terrain> terrain =
        spec.file.empty() ? generateTerrain(spec, forest.seed, cancel) : readTerrain(spec, warnings, cancel);
    if (!terrain) {
        warnings.push_back(terrain.error().message);
        terrain = generateTerrain(spec, forest.seed, cancel);
    }
    if (!spec.splatFile.empty()) {
        Result<Grid<Splat>> splats =
            readSplats(QString::fromStdString(spec.splatFile), terrain->heights.width(), terrain->heights.height(),
                       orientationOf(spec, spec.splatFlip), {spec.splatType, groundCountOf(forest)});
        if (splats) {
            terrain->splats = std::move(*splats);
        } else {
            warnings.push_back(splats.error().message);
        }
    }
    return std::move(*terrain);
}

Dressing dressingOf(const ForestSpec& forest) {
    Dressing dressing{.cover = forest.cover, .roads = forest.roads, .rivers = forest.rivers};
    for (const Area& area : forest.areas) {
        if (area.kind == AreaKind::Lake) {
            dressing.lakes.push_back({area.points, area.bed, area.rise});
        }
    }
    std::ranges::transform(forest.grounds, std::back_inserter(dressing.kinds), &Ground::kind);
    std::ranges::copy_if(forest.strokes, std::back_inserter(dressing.strokes),
                         [](const Stroke& stroke) { return stroke.brush < Brush::Density; });
    return dressing;
}

std::string terrainStampsOf(const TerrainSpec& terrain) {
    std::string stamps = fileStamp(terrain.splatFile);
    if (!terrain.file.empty()) {
        for (const FilePart& part : partsOfTerrain(QString::fromStdString(terrain.file))) {
            stamps += fileStamp(part.source.toStdString());
        }
    }
    return stamps;
}

std::string groundStampsOf(const ForestSpec& forest) {
    std::string stamps = fileStamp(forest.cover.stack);
    std::ranges::for_each(forest.grounds, [&](const Ground& ground) { stamps += scanStamp(ground.scan); });
    return stamps;
}

Placements withoutHidden(Placements placements, const ForestSpec& forest, const std::set<std::string>& hidden) {
    for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
        if (hidden.contains(forest.layers[layer].name) || hidden.contains(forest.layers[layer].biome)) {
            std::ranges::for_each(placements.sectors, [layer](Sector& sector) { sector.layers[layer].clear(); });
        }
    }
    return placements;
}

using SharedTerrain = std::shared_ptr<const Terrain>;
using Images = decltype(RuleSources::images);

} // namespace

struct ForestAssetBuilder::Kept {
    Stage<std::tuple<TerrainSpec, int, std::string, std::size_t>, Terrain> base;
    Sculptor sculptor;
    Stage<std::tuple<ForestSpec, Vec2, Images>, Images> biomeShares;
    Stage<std::tuple<SharedTerrain, Dressing, ForestSpec, Images>, Terrain> terrain;
    std::pair<SharedTerrain, std::shared_ptr<const TerrainFields>> fields;
    MaskImages masks;
    LiveBake placements;
    Stage<std::tuple<LiveBake::Shared, Vec2>, Placements> nearCover;
    Stage<std::tuple<LiveBake::Shared, std::set<std::string>>, Placements> unhidden;
    Stage<std::tuple<std::vector<Ground>, std::string, int, float, std::string>, GroundTextures> grounds;
    std::array<PrototypeBuilder, 2> prototypeBuilders; ///< For drawing, and for export.
    std::shared_ptr<const Prototypes> prototypes;
    std::shared_ptr<const LazyStand> stand;

    Status addImages(ForestAsset& asset, Vec2 size, const Request& request, const CancelToken& cancel) {
        Images& images = asset.ruleSources.images = masks.of(asset.spec, asset.warnings);
        if (asset.spec.biomes.empty()) {
            return {};
        }
        std::vector<std::string> missing;
        const ForestSpec layout = biomeLayoutOf(asset.spec);
        const auto all = biomeShares.get({layout, size, images}, missing, cancel, [&](auto& warnings) {
            Images withShares = images;
            warnings = addBiomeShares(layout, size, withShares, cancel);
            return withShares;
        });
        TRY(all);
        images = **all;
        return request.lack(missing, asset.warnings);
    }

    Status addTerrain(ForestAsset& asset, const Request& request, const CancelToken& cancel) {
        const ForestSpec& forest = asset.spec;
        std::vector<std::string> missing;
        const auto bare =
            base.get({forest.terrain, forest.terrain.file.empty() ? forest.seed : 0, terrainStampsOf(forest.terrain),
                      forest.terrain.splatFile.empty() ? 0 : groundCountOf(forest)},
                     missing, cancel, [&](auto& warnings) { return baseTerrainOf(forest, warnings, cancel); });
        TRY(bare);
        TRY(request.lack(missing, asset.warnings));
        const Dressing dressing = dressingOf(forest);
        const ForestSpec painters = groundLayoutOf(forest);
        if (request.use >= ForestUse::Placements || !painters.layers.empty()) {
            TRY(addImages(asset, (*bare)->size(), request, cancel));
        }
        const Images& images = asset.ruleSources.images;
        const auto dressed = terrain.get({*bare, dressing, painters, painters.layers.empty() ? Images() : images},
                                         asset.warnings, cancel, [&](auto& warnings) {
                                             Terrain shaped = sculptor.sculpted(*bare, forest.strokes, cancel);
                                             warnings = dress(shaped, dressing, cancel, [&](Terrain& ground) {
                                                 paintGroundLayers(painters, ground, {images, nullptr}, cancel);
                                             });
                                             return shaped;
                                         });
        TRY(dressed);
        asset.terrain = *dressed;
        return {};
    }

    void adoptCache(ForestAsset& asset, const std::string& path, const ScatterOptions& options,
                    const CancelToken& cancel) {
        Result<Placements> cached =
            readFreshCache(asset.spec, *asset.terrain, QString::fromStdString(path), options.thinTo, cancel);
        if (cached) {
            placements.adopt(asset.spec, asset.terrain, options, std::move(*cached));
        } else if (!cancel.isCancelled()) {
            asset.warnings.push_back(
                fill(translate("coppice", "%1. The plants are placed afresh for now"), {cached.error().message}));
        }
    }

    Status addPlacements(ForestAsset& asset, const Request& request, const CancelToken& cancel) {
        TRY(request.lack(describeLostStrokes(asset.spec), asset.warnings));
        if (fields.first != asset.terrain) {
            fields = {asset.terrain, std::make_shared<const TerrainFields>()};
        }
        asset.ruleSources.fields = fields.second;
        const ScatterOptions options{request.sector,
                                     request.use == ForestUse::Drawing ? std::optional(mostDrawnPlants) : std::nullopt,
                                     asset.ruleSources};
        if (!request.cache.empty() && !request.sector) {
            adoptCache(asset, request.cache, options, cancel);
        }
        const LiveBake::Held held =
            request.holdsPlacements ? placements.hold(asset.spec, asset.terrain, options) : LiveBake::Held();
        auto shown = std::chrono::steady_clock::now();
        const auto report = [&](float share, const std::function<LiveBake::Shared()>& soFar) {
            if (request.showProgress && prototypes && std::chrono::steady_clock::now() - shown > sectorsInterval) {
                ForestAsset some = asset;
                some.placements = soFar();
                if (addGrounds(some, request, cancel) && addPrototypes(some, request, cancel)) {
                    request.showProgress(some, share);
                }
                shown = std::chrono::steady_clock::now();
            }
        };
        const Result<LiveBake::Shared> baked =
            held.placements ? held.placements
                            : placements.bake(asset.spec, asset.terrain, options, {request.focus, report}, cancel);
        if (!baked) {
            return baked.error();
        }
        asset.placements = *baked;
        asset.isStale = held.isStale;
        std::ranges::copy(asset.placements->warnings, std::back_inserter(asset.warnings));
        return request.lack(asset.placements->missing, asset.warnings);
    }

    Status addCover(ForestAsset& asset, Vec2 around, const CancelToken& cancel) {
        const auto covered = nearCover.get({asset.placements, around}, asset.warnings, cancel, [&](auto&) {
            return withCoverAround(asset.spec, *asset.terrain, asset.ruleSources, *asset.placements, around, cancel);
        });
        TRY(covered);
        asset.placements = *covered;
        return {};
    }

    /// After the prototypes, so that what is hidden need not grow again.
    Status hide(ForestAsset& asset, const Request& request, const CancelToken& cancel) {
        const auto shown = unhidden.get({asset.placements, request.hidden}, asset.warnings, cancel, [&](auto&) {
            return withoutHidden(*asset.placements, asset.spec, request.hidden);
        });
        TRY(shown);
        asset.placements = *shown;
        setPrototypes(asset, asset.prototypes);
        return {};
    }

    Status addGrounds(ForestAsset& asset, const Request& request, const CancelToken& cancel) {
        const ForestSpec& forest = asset.spec;
        const CoverSpec& cover = forest.cover;
        std::vector<std::string> missing;
        const auto made = grounds.get(
            {forest.grounds, cover.stack, cover.stackCount, cover.stackSize, groundStampsOf(forest)}, missing, cancel,
            [&](auto& warnings) { return makeGroundTextures(forest.grounds, cover, warnings, cancel); });
        TRY(made);
        asset.grounds = *made;
        return request.lack(missing, asset.warnings);
    }

    void setPrototypes(ForestAsset& asset, std::shared_ptr<const Prototypes> plants) {
        asset.prototypes = std::move(plants);
        if (!stand || !stand->isOf(asset)) {
            stand = std::make_shared<const LazyStand>(asset);
        }
        asset.stand = stand;
    }

    Status addPrototypes(ForestAsset& asset, const Request& request, const CancelToken& cancel) {
        auto shown = std::chrono::steady_clock::now();
        const auto showProgress = [&](const Prototypes& some, float share) {
            if (request.showProgress && std::chrono::steady_clock::now() - shown > progressInterval) {
                setPrototypes(asset, std::make_shared<const Prototypes>(some));
                request.showProgress(asset, share);
                shown = std::chrono::steady_clock::now();
            }
        };
        Result<Prototypes> built = prototypeBuilders[request.use == ForestUse::Drawing ? 0 : 1].build(
            asset.spec, *asset.placements, request, showProgress, asset.warnings, cancel);
        if (!built) {
            return built.error();
        }
        if (!prototypes || prototypes->plants != built->plants || prototypes->indices != built->indices) {
            prototypes = std::make_shared<const Prototypes>(std::move(*built));
        }
        setPrototypes(asset, prototypes);
        return {};
    }
};

ForestAssetBuilder::ForestAssetBuilder() : m_kept(std::make_unique<Kept>()) {}

ForestAssetBuilder::~ForestAssetBuilder() = default;

Result<ForestAsset> ForestAssetBuilder::build(const ForestSpec& forest, const Request& request,
                                              const CancelToken& cancel) {
    std::vector<std::string> missing;
    ForestAsset asset{withBiomes(forest, missing)};
    TRY(request.lack(missing, asset.warnings));
    TRY(m_kept->addTerrain(asset, request, cancel));
    if (request.use >= ForestUse::Placements) {
        TRY(m_kept->addPlacements(asset, request, cancel));
    }
    if (request.coverAround && hasNearCover(asset.spec) && request.use >= ForestUse::Placements) {
        TRY(m_kept->addCover(asset, *request.coverAround, cancel));
    }
    if (request.showsAftermath && hasAftermath(forest)) {
        Placements altered = *asset.placements;
        withAftermath(asset.spec, asset.terrain, altered);
        asset.placements = std::make_shared<const Placements>(std::move(altered));
    }
    if (request.use >= ForestUse::Package) {
        TRY(m_kept->addGrounds(asset, request, cancel));
    }
    if (request.use >= ForestUse::Export) {
        TRY(m_kept->addPrototypes(asset, request, cancel));
        TRY(request.hidden.empty() ? Status() : m_kept->hide(asset, request, cancel));
    }
    return asset;
}

Status ForestAssetBuilder::Request::lack(std::span<const std::string> causes,
                                         std::vector<std::string>& warnings) const {
    for (const std::string& cause : causes) {
        if (std::ranges::count(warnings, cause) == 0) {
            warnings.push_back(cause);
        }
    }
    return missing != nullptr ? missing->add(causes) : Status();
}

} // namespace coppice
