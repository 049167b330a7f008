#include "app/cli/forest_commands.h"

#include "app/cli/forest_options.h"
#include "app/cli/printing.h"
#include "app/cli/writing.h"
#include "core/base/try.h"
#include "core/build/forest_asset.h"
#include "core/export/placement_export.h"
#include "core/forest/forest_schema.h"
#include "core/forest/scatter/scatter.h"
#include "core/formats/images/image_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/placements/props_files.h"
#include "core/project/terrain/terrain_files.h"

#include "core/formats/file_batch.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_format.h"
#include "core/project/forests/forest_merge.h"
#include <QFileInfo>

namespace coppice::cli {
namespace {

double rounded(float number) {
    return std::round(shortest(number) * 1e4) / 1e4;
}

/// With `--at`, those of that place too.
Result<QJsonObject> figuresOf(const Terrain& terrain, const Options& options) {
    const Vec2 heights = terrain.heightRange();
    QJsonObject figures{{"kind", "terrain"},
                        {"samples", static_cast<qint64>(terrain.heights.cells().size())},
                        {"holes", static_cast<qint64>(std::ranges::count(terrain.holes.cells(), 1))},
                        {"columns", terrain.heights.width()},
                        {"rows", terrain.heights.height()},
                        {"extent", rounded(terrain.size().x)},
                        {"low", rounded(heights.x)},
                        {"high", rounded(heights.y)}};
    if (options.at.empty()) {
        return figures;
    }
    const Result<Vec2> place = parsePair(options.at, "--at");
    if (!place) {
        return place.error();
    }
    // The far edge is a product of floats, and may fall a hair short of the extent that was typed.
    if (!terrain.contains(*place * 0.999999F)) {
        return Error::badInput(
                   fill(translate("coppice", "%1 is off the terrain; use 0,0 to %2,%3"),
                        {inQuotes(options.at), formatNumber(terrain.size().x), formatNumber(terrain.size().y)}))
            .at("--at");
    }
    const Splat splat = terrain.splatAt(*place);
    figures["height"] = rounded(terrain.heightAt(*place));
    figures["hole"] = terrain.isHole(*place);
    figures["textures"] = QJsonArray{splat.first, splat.second};
    figures["blend"] = rounded(fromByte(splat.blend));
    return figures;
}

QJsonObject figuresOfLayer(const std::string& name, std::size_t plants, float spacing) {
    return {{"name", QString::fromStdString(name)},
            {"plants", static_cast<qint64>(plants)},
            {"spacing", shortest(spacing)}};
}

void printWithLayers(const QJsonObject& figures, bool asJson) {
    printFigures(figures, asJson);
    for (const auto layer : asJson ? QJsonArray() : figures["layers"].toArray()) {
        printRow("plants in " + layer.toObject()["name"].toString().toStdString(),
                 std::to_string(layer.toObject()["plants"].toInteger()));
    }
}

Result<QJsonObject> figuresOfCache(const QString& path) {
    const Result<CacheFigures> cache = examineCache(path);
    TRY(cache);
    QJsonArray layers;
    for (const CacheFigures::Layer& layer : cache->layers) {
        layers.append(figuresOfLayer(layer.name, layer.plants, layer.spacing));
    }
    return QJsonObject{{"kind", "cache"},
                       {"plants", static_cast<qint64>(cache->plants)},
                       {"bytes", QFileInfo(path).size()},
                       {"sectors", QJsonArray{cache->sectors.x, cache->sectors.y}},
                       {"sectors_held", static_cast<qint64>(cache->sectorsHeld)},
                       {"sector_size", shortest(cache->sectorSize)},
                       {"digest", QString::fromStdString(cache->digest)},
                       {"layers", layers}};
}

QJsonArray figuresOfLayers(const ForestSpec& forest, const Placements& placements) {
    QJsonArray layers;
    const auto add = [&](const std::string& name, float spacing) {
        layers.append(figuresOfLayer(name, placements.count(layers.size()), spacing));
    };
    for (const ForestLayer& layer : forest.layers) {
        add(layer.name, layer.spacing);
    }
    if (!forest.props.empty()) {
        add(placedLayerName, 0);
    }
    return layers;
}

/// Nothing without `--sector`.
Result<std::optional<glm::ivec2>> sectorFrom(const Options& options, const ForestSpec& forest, MissingInputs& missing) {
    if (options.sector.empty()) {
        return {};
    }
    const Result<Vec2> pair = parsePair(options.sector, "--sector");
    TRY(pair);
    const Result<ForestAsset> ground =
        ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &missing});
    TRY(ground);
    const glm::ivec2 last = sectorCounts(forest, *ground->terrain) - 1;
    const glm::ivec2 sector(*pair);
    if (Vec2(glm::clamp(sector, glm::ivec2(0), last)) != *pair) {
        return Error::badInput(fill(translate("coppice", "there is no sector %1; use whole numbers from 0,0 to %2,%3"),
                                    {inQuotes(options.sector), std::to_string(last.x), std::to_string(last.y)}))
            .at("--sector");
    }
    return std::optional(sector);
}

/// The forest with its plants placed but not grown. Prints its warnings.
Result<ForestAsset> placedForestFrom(const Options& options) {
    const Result<ForestSpec> forest = forestFrom(options);
    TRY(forest);
    // A cache cannot tell which corrected plants are gone.
    const std::string cache =
        forest->corrections.empty() ? cacheBeside(QString::fromStdString(options.plant)).toStdString() : "";
    Result<ForestAsset> asset =
        blaming(options.plant, ForestAssetBuilder().build(*forest, {.use = ForestUse::Placements, .cache = cache}));
    TRY(asset);
    printWarnings(asset->warnings);
    printWarnings(missingPlants(*forest));
    return asset;
}

} // namespace

bool namesCache(const Options& options) {
    return isCacheFile(QString::fromStdString(options.plant));
}

bool namesTerrain(const Options& options) {
    const QString path = QString::fromStdString(options.plant);
    if (!hasImageExtension(path)) {
        return isTerrainFile(path);
    }
    return options.extent || !options.heights.empty() || !options.at.empty() || looksLikeHeightmap(path);
}

Status printTerrainInfo(const Options& options) {
    // A forest carries the terrain's settings, so that --set reaches them.
    ForestSpec carrier;
    carrier.terrain = {.file = options.plant, .extent = 0, .low = 0, .high = 0};
    if (Status applied = applyOverrides(options, carrier); !applied) {
        return applied;
    }
    std::vector<std::string> warnings;
    const Result<Terrain> terrain = readTerrain(carrier.terrain, warnings);
    printWarnings(warnings);
    const Result<QJsonObject> figures = terrain ? figuresOf(*terrain, options) : terrain.error();
    if (!figures) {
        return figures.error();
    }
    printFigures(*figures, options.json);
    return {};
}

Status printForestInfo(const Options& options) {
    const Result<ForestAsset> asset = placedForestFrom(options);
    Result<QJsonObject> figures = asset ? figuresOf(*asset->terrain, options) : asset.error();
    if (!figures) {
        return figures.error();
    }
    const glm::ivec2 sectors = sectorCounts(asset->spec, *asset->terrain);

    figures->insert("kind", "forest");
    figures->insert("name", QString::fromStdString(asset->spec.name));
    figures->insert("seed", asset->spec.seed);
    figures->insert("sectors", QJsonArray{sectors.x, sectors.y});
    figures->insert("plants", static_cast<qint64>(asset->placements->count()));
    if (!asset->spec.corrections.empty()) {
        figures->insert("corrections", static_cast<qint64>(asset->spec.corrections.size()));
        figures->insert("corrections_gone", static_cast<qint64>(asset->placements->orphans.size()));
    }
    figures->insert("layers", figuresOfLayers(asset->spec, *asset->placements));
    printWithLayers(*figures, options.json);
    return {};
}

Status printCacheInfo(const Options& options) {
    const Result<QJsonObject> figures = figuresOfCache(QString::fromStdString(options.plant));
    TRY(figures);
    printWithLayers(*figures, options.json);
    return {};
}

Status mergeCacheFiles(const Options& options) {
    const QString output = QString::fromStdString(options.output);
    if (!isCacheFile(output)) {
        return Error::badInput(translate("coppice", "caches merge into a cache; use .props")).at(options.output);
    }
    QStringList parts;
    std::ranges::transform(options.plants, std::back_inserter(parts), QString::fromStdString);
    return runAndReport(options, [&](ExportJob& job, QJsonObject& figures) -> Status {
        TRY(mergeCaches(parts, output, job.files));
        TRY(job.files.commit());
        const Result<QJsonObject> merged = options.json ? figuresOfCache(output) : QJsonObject();
        TRY(merged);
        figures = *merged;
        return {};
    });
}

Status mergeForestFiles(const Options& options) {
    // Git's copies lie in another folder than the forest, so their paths must stay as they are written.
    std::vector<ForestSpec> forests;
    for (const std::string& path : options.plants) {
        const Result<std::string> text = readTextFile(QString::fromStdString(path));
        Result<ForestSpec> forest = text ? parseForest(*text, path) : text.error();
        TRY(forest);
        forests.push_back(std::move(*forest));
    }
    const Result<ForestSpec> merged = mergeForests(forests[0], forests[1], forests[2]);
    TRY(merged);
    TRY(writeFile(QString::fromStdString(options.plants[1]), formatForest(*merged)));
    if (options.json) {
        printFigures({{"files", QJsonArray{QString::fromStdString(options.plants[1])}}}, true);
    }
    return {};
}

Status bakeForest(const Options& options) {
    const QString output = QString::fromStdString(options.output);
    TRY(checkTakesPlacements(output));
    const Result<ForestSpec> forest = forestFrom(options);
    TRY(forest);
    return runAndReport(options, [&](ExportJob& job, QJsonObject& figures) -> Status {
        const Result<std::optional<glm::ivec2>> sector = sectorFrom(options, *forest, job.missing);
        TRY(sector);
        const Result<ForestAsset> asset = exportPlacements(*forest, *sector, output, job);
        TRY(asset);
        figures = {{"plants", static_cast<qint64>(asset->placements->count())},
                   {"layers", figuresOfLayers(asset->spec, *asset->placements)}};
        return {};
    });
}

} // namespace coppice::cli
