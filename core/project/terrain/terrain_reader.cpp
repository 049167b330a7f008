#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/stored_image.h"
#include "core/project/terrain/heightmap.h"
#include "core/project/terrain/terrain_files.h"
#include "core/terrain/resampling.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

Result<Heightmap> readHeightmap(const TerrainSpec& spec, TerrainFormat format, std::vector<std::string>& warnings,
                                const CancelToken& cancel) {
    switch (format) {
    case TerrainFormat::Chunks:
        return readChunkedHeightmap(spec, warnings, cancel);
    case TerrainFormat::Raw:
        return readRawHeightmap(spec, cancel);
    case TerrainFormat::Tiff:
        return readTiffHeightmap(spec, cancel);
    case TerrainFormat::Exr:
        return readExrHeightmap(QString::fromStdString(spec.file), cancel);
    case TerrainFormat::AsciiGrid:
        return readAsciiGrid(QString::fromStdString(spec.file), cancel);
    case TerrainFormat::Srtm:
        return readSrtmTile(QString::fromStdString(spec.file), cancel);
    case TerrainFormat::Picture:
        break;
    }
    return readImageHeightmap(QString::fromStdString(spec.file), spec.encoding);
}

Grid<std::uint8_t> holesOf(const Heightmap& map, bool zeroIsHole) {
    const auto isHole = [&](float sample) { return !(sample >= map.holesBelow) || (zeroIsHole && sample == 0); };
    Grid<std::uint8_t> holes;
    if (std::ranges::any_of(map.samples.cells(), isHole)) {
        holes = {map.samples.width(), map.samples.height()};
        std::ranges::transform(map.samples.cells(), &holes(0, 0), isHole);
    }
    return holes;
}

/// Gives samples without data the height of ground nearby, so that no cliff forms at a hole's rim. False if there is
/// no ground at all.
bool fillGaps(Grid<float>& samples) {
    const auto isGap = [](float sample) { return std::isnan(sample); };
    const auto sweep = [&](auto&& take) {
        for (int y = 0; y < samples.height(); ++y) {
            for (int x = 0; x < samples.width(); ++x) {
                take(x, y);
            }
        }
    };
    if (std::ranges::none_of(samples.cells(), isGap)) {
        return true;
    }
    // First the rims, from real ground alone, and then whatever lies within them.
    const Grid<float> real = samples;
    sweep([&](int x, int y) {
        for (int i = 0; i < 9 && isGap(samples(x, y)); ++i) {
            samples(x, y) = real.clamped(x + i % 3 - 1, y + i / 3 - 1);
        }
    });
    for (const int way : {1, -1}) {
        sweep([&](int column, int row) {
            const int x = way > 0 ? column : samples.width() - 1 - column;
            const int y = way > 0 ? row : samples.height() - 1 - row;
            if (isGap(samples(x, y))) {
                const float beside = samples.clamped(x - way, y);
                samples(x, y) = isGap(beside) ? samples.clamped(x, y - way) : beside;
            }
        });
    }
    return !isGap(samples(0, 0));
}

/// With square cells, and the columns and the extent that `spec` asks for. `spacing` is the file's own, or 0.
Result<Terrain> inItsLastShape(Terrain terrain, Vec2 spacing, const TerrainSpec& spec) {
    const glm::dvec2 steps(terrain.heights.width() - 1, terrain.heights.height() - 1);
    const glm::dvec2 size = steps * (spacing == Vec2(0) ? glm::dvec2(1) : glm::dvec2(spacing));
    // Cells that are oblong on the ground, as those of degrees are, take their longer side.
    const double across = spec.resampled > 0 ? std::max(spec.resampled - 1, 1)
                                             : std::max(std::round(std::min(steps.x, size.x / size.y * steps.y)), 1.0);
    const double down = std::clamp(std::round(across * size.y / size.x), 1.0, 1e9);
    const glm::ivec2 samples = glm::dvec2(across, down) + 1.0;
    if (glm::dvec2(across, down) != steps) {
        TRY(checkTerrainSize(QString::fromStdString(spec.file), samples.x, samples.y));
        terrain = {resampled(std::move(terrain.heights), samples.x, samples.y),
                   withSize(terrain.holes, samples.x, samples.y), withSize(terrain.splats, samples.x, samples.y)};
    }
    terrain.spacing = spec.extent > 0 ? spec.extent / static_cast<float>(across) : static_cast<float>(size.x / across);
    return terrain;
}

} // namespace

ImageOrientation orientationOf(const TerrainSpec& spec, ImageFlip flip) {
    if (flip != ImageFlip::AsTerrain || spec.file.empty()) {
        return {.isFlipped = flip == ImageFlip::On};
    }
    // Chunks are transposed each within itself, as they are read.
    const bool isChunked = terrainFormatOf(QString::fromStdString(spec.file)) == TerrainFormat::Chunks;
    return {spec.isTransposed && !isChunked,
            spec.isFlipped,
            {spec.cropLeft, spec.cropRight, spec.cropTop, spec.cropBottom}};
}

Result<TerrainReading> examineTerrain(const TerrainSpec& spec, std::vector<std::string>& warnings,
                                      const CancelToken& cancel) {
    const QString path = QString::fromStdString(spec.file);
    const TerrainFormat format = terrainFormatOf(path);
    Result<Heightmap> map = readHeightmap(spec, format, warnings, cancel);
    if (!map || cancel.isCancelled()) {
        return map ? Error::cancelled() : map.error();
    }
    if (spec.cropLeft + spec.cropRight >= 1 || spec.cropTop + spec.cropBottom >= 1) {
        return refusalOf(path, translate("coppice", "the crop leaves nothing; cut off less"));
    }
    const ImageOrientation orientation = orientationOf(spec, ImageFlip::AsTerrain);
    map->samples = oriented(std::move(map->samples), orientation);
    map->splats = oriented(std::move(map->splats), orientation);
    Grid<std::uint8_t> holes = holesOf(*map, spec.zeroIsHole);
    const std::span samples(&map->samples(0, 0), map->samples.cells().size());
    if (spec.zeroIsHole && map->fullScale == 0) {
        std::ranges::replace(samples, 0.0F, noData); // Or holes would stretch the range of high ground down to 0.
    }
    if (!fillGaps(map->samples)) {
        return refusalOf(path, translate("coppice", "no sample holds a height"));
    }

    const auto [lowest, highest] = std::ranges::minmax(samples);
    constexpr float overshoot = 1e-3F; // Filters leave a little.
    const bool isShare = map->layout.isFloat && !map->isSurvey && lowest >= -overshoot && highest <= 1 + overshoot;
    const bool isMetres = map->fullScale == 0 && !isShare;
    const glm::dvec2 span = isMetres ? Vec2(lowest, highest) : Vec2(0, isShare ? 1 : map->fullScale);
    auto scale = static_cast<double>(map->metresPerStep);
    double offset = 0;
    if (spec.low != spec.high) {
        scale =
            span.y > span.x ? (static_cast<double>(spec.high) - static_cast<double>(spec.low)) / (span.y - span.x) : 0;
        offset = static_cast<double>(spec.low) - span.x * scale;
    }
    for (float& sample : samples) {
        sample = static_cast<float>(static_cast<double>(sample) * scale + offset);
    }
    Result<Terrain> terrain =
        inItsLastShape({std::move(map->samples), std::move(holes), std::move(map->splats)},
                       orientation.isTransposed ? Vec2(map->spacing.y, map->spacing.x) : map->spacing, spec);
    TRY(terrain);
    const bool isChunked = format == TerrainFormat::Chunks;
    return TerrainReading{std::move(*terrain),     map->layout, isMetres || isChunked, map->isSurvey,
                          map->spacing != Vec2(0), span};
}

Result<Terrain> readTerrain(const TerrainSpec& spec, std::vector<std::string>& warnings, const CancelToken& cancel) {
    Result<TerrainReading> reading = examineTerrain(spec, warnings, cancel);
    if (!reading) {
        return reading.error();
    }
    return std::move(reading->terrain);
}

std::vector<FilePart> partsOfTerrain(const QString& path) {
    const TerrainFormat format = terrainFormatOf(path);
    if (format == TerrainFormat::Chunks) {
        return partsOfChunkedTerrain(path);
    }
    std::vector<FilePart> parts{{path, QFileInfo(path).fileName()}};
    if (const QFileInfo side(sideFileOf(path)); format == TerrainFormat::Raw && side.isFile()) {
        parts.push_back({side.filePath(), side.fileName()});
    }
    return parts;
}

bool looksLikeHeightmap(const QString& path) {
    const Result<QImage> image = readStoredImage(path);
    if (!image) {
        return isTerrainFile(path);
    }
    if (image->format() == QImage::Format_Grayscale16 ||
        (isTerrainFile(path) && image->depth() != 32 && image->allGray())) {
        return true;
    }
    const Result<Heightmap> map = readImageHeightmap(path, HeightEncoding::Guess);
    return map && map->isSurvey;
}

QString terrainPatterns() {
    return u"*.png *.tif *.tiff *.exr *.webp *.asc *.hgt *.raw *.r16 *.r32 *.r8 "_s + terrainConfigName;
}

bool isTerrainFile(const QString& path) {
    const TerrainFormat format = terrainFormatOf(path);
    if (format != TerrainFormat::Chunks) {
        return format != TerrainFormat::Picture;
    }
    return QFileInfo(path).isDir() ? QDir(path).exists(terrainConfigName)
                                   : path.endsWith(terrainConfigName, Qt::CaseInsensitive);
}

} // namespace coppice
