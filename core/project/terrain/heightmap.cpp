#include "core/project/terrain/heightmap.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/images/stored_image.h"

#include <QFileInfo>

namespace coppice {

TerrainFormat terrainFormatOf(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (file.isDir() || suffix == "ron") {
        return TerrainFormat::Chunks;
    }
    if (QStringList{"raw", "r8", "r16", "r32"}.contains(suffix)) {
        return TerrainFormat::Raw;
    }
    return suffix == "tif" || suffix == "tiff" ? TerrainFormat::Tiff : TerrainFormat::Picture;
}

Heightmap Heightmap::ofUnsigned(int columns, int rows, int bits) {
    const float fullScale = std::ldexp(1.0F, bits) - 1;
    return {.samples = {columns, rows, noData},
            .layout = {columns, rows, bits},
            .fullScale = fullScale,
            .metresPerStep = 255 / fullScale};
}

Heightmap Heightmap::ofMetres(const SampleLayout& layout) {
    return {.samples = {layout.columns, layout.rows, noData}, .layout = layout};
}

float heightOrNoData(float number) {
    const bool isMarker = number == -9999 || number == -32767 || number == -32768 || number == -99999;
    return std::abs(number) < 1e9F && !isMarker ? number : noData;
}

Status checkTerrainSize(const QString& path, qint64 columns, qint64 rows) {
    if (std::min(columns, rows) >= 2 && std::max(columns, rows) <= limits::imageSide) {
        return {};
    }
    return refusalOf(
        path, fill(translate("coppice", "it has %1 by %2 samples, and a terrain has from 2 to the limit of %3 a side"),
                   {std::to_string(columns), std::to_string(rows), std::to_string(limits::imageSide)}));
}

} // namespace coppice
