#include "core/io/placements/placement_export.h"

#include "core/io/files.h"
#include "core/io/placements/depfc_writer.h"
#include "core/io/placements/placements_csv.h"
#include "core/io/placements/props_files.h"

#include <QDir>

namespace coppice {

bool namesPlacementFormat(const QString& path) {
    return isCacheFile(path) || path.endsWith(u".csv"_qs, Qt::CaseInsensitive) ||
           path.endsWith(u".depfc"_qs, Qt::CaseInsensitive);
}

Status writePlacements(const ForestAsset& asset, std::optional<glm::ivec2> sector, const QString& path,
                       std::vector<std::string>& warnings, const CancelToken& cancel) {
    if (isCacheFile(path)) {
        return writeCache(asset.spec, *asset.terrain, *asset.placements, path, cancel);
    }
    if (path.endsWith(u".csv"_qs, Qt::CaseInsensitive)) {
        return writePlacementsCsv(asset.spec, *asset.placements, path, cancel);
    }
    const float side = sector ? asset.spec.sectorSize : std::max(asset.terrain->size().x, asset.terrain->size().y);
    const Vec2 corner = Vec2(sector.value_or(glm::ivec2(0))) * side;
    const Result<std::string> bytes =
        encodePropFields(asset.spec, *asset.placements, {corner, corner + side}, warnings, cancel);
    return bytes ? writeFile(path, *bytes) : bytes.error().at(QDir::toNativeSeparators(path).toStdString());
}

Result<bool> refreshCache(const ForestSpec& forest, const QString& path, const CancelToken& cancel) {
    constexpr std::size_t mostPlants = 1'000'000;
    ForestAssetBuilder builder;
    const Result<ForestAsset> ground = builder.build(forest, {.use = ForestUse::Terrain}, cancel);
    const Result<CacheFigures> old = ground ? examineCache(path, cancel) : ground.error();
    if (!old) {
        return old.error();
    }
    const Status fresh = checkFreshness(forest, *ground->terrain, path);
    // With a warning, generated hills may be standing in for the terrain.
    if (fresh || !old->isWhole() || old->plants > mostPlants || forest.updatesManually || !ground->warnings.empty()) {
        return fresh ? Result<bool>(false) : fresh.error();
    }
    const Result<ForestAsset> asset = builder.build(forest, {.use = ForestUse::Placements}, cancel);
    const Status written =
        asset ? writeCache(forest, *asset->terrain, *asset->placements, path, cancel) : asset.error();
    return written ? Result<bool>(true) : written.error();
}

} // namespace coppice
