#include "core/export/placement_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/formats.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/placements/props_files.h"
#include "core/project/used_files.h"

namespace coppice {

Status checkTakesPlacements(const QString& path) {
    if (formatOf(path).takesPlacements()) {
        return {};
    }
    return refusalOf(path, fill(translate("coppice", "the extension names no format for placements; use %1"),
                                {listExtensions(&ExportFormat::takesPlacements)}));
}

Result<ForestAsset> exportPlacements(const ForestSpec& forest, std::optional<glm::ivec2> sector, const QString& path,
                                     ExportJob& job) {
    const ExportFormat& format = formatOf(path);
    TRY(checkTakesPlacements(path));
    job.files.protect(filesReadBy(forest));
    TRY(job.files.check(path));
    if (sector && format.holdsSeveralSectors(path, forest.sectorSize)) {
        return refusalOf(path, translate("coppice", "this file holds several sectors, and one would take their place; "
                                                    "bake the sector under another name"));
    }
    TRY(job.missing.add(missingPlants(forest)));
    Result<ForestAsset> asset = ForestAssetBuilder().build(forest,
                                                           {.use = ForestUse::Placements,
                                                            .sector = sector,
                                                            .showsAftermath = format.showsAftermath,
                                                            .missing = &job.missing},
                                                           job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    TRY(format.writePlacements(*asset, sector, path, job));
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
    const Status fresh = checkFreshness(ground->spec, *ground->terrain, path);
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
