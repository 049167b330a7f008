#include "core/io/placements/placement_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/io/files.h"
#include "core/io/forests/forest_links.h"
#include "core/io/placements/depfc_writer.h"
#include "core/io/placements/placements_csv.h"
#include "core/io/placements/props_files.h"
#include "core/io/used_files.h"

namespace coppice {
namespace {

bool isCsvFile(const QString& path) {
    return path.endsWith(u".csv"_qs, Qt::CaseInsensitive);
}

/// The side of the square that a `.depfc` of the whole forest covers.
float wholeSideOf(const Terrain& terrain) {
    return std::max(terrain.size().x, terrain.size().y);
}

bool holdsSeveralSectors(const QString& path, float sectorSize) {
    if (isCacheFile(path)) {
        return sectorsHeldBy(path) > 1;
    }
    constexpr float rounding = 1.01F;
    return (isCsvFile(path) ? extentOfPlacementsCsv(path) : sideOfPropFields(path)) > rounding * sectorSize;
}

Status addPlacements(const ForestAsset& asset, std::optional<glm::ivec2> sector, const QString& path, ExportJob& job) {
    if (isCacheFile(path)) {
        return exportCache(asset.spec, *asset.terrain, *asset.placements, path, job);
    }
    if (isCsvFile(path)) {
        return exportPlacementsCsv(asset.spec, *asset.placements, path, job);
    }
    const float side = sector ? asset.spec.sectorSize : wholeSideOf(*asset.terrain);
    const Vec2 corner = Vec2(sector.value_or(glm::ivec2(0))) * side;
    const Result<std::string> bytes =
        encodePropFields(asset.spec, *asset.placements, {corner, corner + side}, job.missing, job.cancel);
    TRY(blaming(shownPath(path), bytes ? Status() : bytes.error()));
    return job.files.add(path, *bytes);
}

} // namespace

bool namesPlacementFormat(const QString& path) {
    return isCacheFile(path) || isCsvFile(path) || path.endsWith(u".depfc"_qs, Qt::CaseInsensitive);
}

Result<ForestAsset> exportPlacements(const ForestSpec& forest, std::optional<glm::ivec2> sector, const QString& path,
                                     ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    TRY(job.files.check(path));
    if (sector && holdsSeveralSectors(path, forest.sectorSize)) {
        return refusalOf(path, translate("coppice", "this file holds several sectors, and one would take their place; "
                                                    "bake the sector under another name"));
    }
    TRY(job.missing.add(missingPlants(forest)));
    Result<ForestAsset> asset = ForestAssetBuilder().build(
        forest, {.use = ForestUse::Placements, .sector = sector, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    TRY(addPlacements(*asset, sector, path, job));
    return asset;
}

Result<bool> refreshCache(const ForestSpec& forest, const QString& path, const CancelToken& cancel) {
    constexpr std::size_t mostPlants = 1'000'000;
    ExportJob job{.cancel = cancel};
    const Result<ForestAsset> ground =
        ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &job.missing}, cancel);
    TRY(ground);
    const Result<CacheFigures> old = examineCache(path, cancel);
    TRY(old);
    const Status fresh = checkFreshness(forest, *ground->terrain, path);
    if (fresh) {
        return false;
    }
    if (!old->isWhole() || old->plants > mostPlants || forest.updatesManually) {
        return fresh.error();
    }
    TRY(exportPlacements(forest, {}, path, job));
    TRY(job.files.commit());
    return true;
}

} // namespace coppice
