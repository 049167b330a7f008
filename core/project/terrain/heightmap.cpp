#include "core/project/terrain/heightmap.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/images/stored_image.h"

#include <QFileInfo>

#include <glm/trigonometric.hpp>

#include <map>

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
    static const std::map<QString, TerrainFormat> formats{{"tif", TerrainFormat::Tiff},
                                                          {"tiff", TerrainFormat::Tiff},
                                                          {"exr", TerrainFormat::Exr},
                                                          {"asc", TerrainFormat::AsciiGrid},
                                                          {"hgt", TerrainFormat::Srtm}};
    const auto found = formats.find(suffix);
    return found == formats.end() ? TerrainFormat::Picture : found->second;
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

Vec2 metresOfDegrees(glm::dvec2 degrees, double latitude) {
    // The radii of curvature of WGS 84, along the parallel and along the meridian.
    constexpr double equator = 6378137;
    constexpr double eccentricitySquared = 0.00669438;
    const double angle = glm::radians(std::clamp(latitude, -89.9, 89.9));
    const double flattened = 1 - eccentricitySquared * std::sin(angle) * std::sin(angle);
    const glm::dvec2 radii =
        glm::dvec2(std::cos(angle), (1 - eccentricitySquared) / flattened) * (equator / std::sqrt(flattened));
    return Vec2(glm::radians(degrees) * radii);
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
