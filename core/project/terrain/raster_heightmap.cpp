#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/formats/images/exr.h"
#include "core/formats/images/tiff.h"
#include "core/project/terrain/geo_tags.h"
#include "core/project/terrain/heightmap.h"

#include <QFile>
#include <QFileInfo>

namespace coppice {
namespace {

Error damagedRaster(const QString& path) {
    return refusalOf(path,
                     QFileInfo(path).isFile()
                         ? translate("coppice", "the image is damaged, and may have been cut short; save it again")
                         : translate("coppice", "the image is missing"));
}

Result<Heightmap> heightmapOf(const QString& path, const Raster& raster, float none, const CancelToken& cancel) {
    TRY(checkTerrainSize(path, raster.size.width(), raster.size.height()));
    const SampleLayout layout{raster.size.width(), raster.size.height(), raster.bits, raster.kind == NumberKind::Float};
    Heightmap map = raster.kind == NumberKind::Unsigned
                        ? Heightmap::ofUnsigned(layout.columns, layout.rows, layout.bits)
                        : Heightmap::ofMetres(layout);
    const bool isRead = raster.read(1, [&](QPoint start, int, std::span<const float> numbers) {
        std::ranges::transform(numbers, &map.samples(start.x(), start.y()), [&](float number) {
            return number == none ? noData : (map.fullScale > 0 ? number : heightOrNoData(number));
        });
        return !cancel.isCancelled();
    });
    if (!isRead) {
        return cancel.isCancelled() ? Error::cancelled() : damagedRaster(path);
    }
    return map;
}

} // namespace

Result<Heightmap> readTiffHeightmap(const TerrainSpec& spec, const CancelToken& cancel) {
    const QString path = QString::fromStdString(spec.file);
    QFile device(path);
    if (!QFileInfo(path).isFile() || !device.open(QIODevice::ReadOnly)) {
        return damagedRaster(path);
    }
    const TiffFile file(device);
    if (!file.size().isValid()) {
        return damagedRaster(path);
    }
    TRY(checkTerrainSize(path, file.size().width(), file.size().height()));
    const std::optional<Raster> raster = file.raster();
    const GeoTags tags = geoTagsOf(file);
    // A palette, some other picture's encoding, or the colours of a map tile.
    const bool mayBeTile = raster && raster->channels > 2 && raster->bits == 8 && spec.encoding != HeightEncoding::Grey;
    Result<Heightmap> map = !raster || mayBeTile ? readImageHeightmap(path, spec.encoding) : Heightmap();
    if (raster && map && !map->isSurvey) {
        map = heightmapOf(path, *raster, tags.noData, cancel);
    }
    if (map && tags.spacing != Vec2(0) && spec.usesGeoTags) {
        map->spacing = tags.spacing;
        if (raster && !std::exchange(map->isSurvey, true)) {
            std::ranges::transform(map->samples.cells(), &map->samples(0, 0),
                                   [&](float number) { return heightOrNoData(number * tags.scale + tags.offset); });
            map->fullScale = 0;
            map->metresPerStep = 1;
        }
    }
    return map;
}

Result<Heightmap> readExrHeightmap(const QString& path, const CancelToken& cancel) {
    QFile device(path);
    const std::optional<Raster> raster =
        QFileInfo(path).isFile() && device.open(QIODevice::ReadOnly) ? openExr(device) : std::nullopt;
    return raster ? heightmapOf(path, *raster, noData, cancel) : damagedRaster(path);
}

} // namespace coppice
