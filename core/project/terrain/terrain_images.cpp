#include "core/project/terrain/terrain_images.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/scan_images.h"
#include "core/formats/images/stored_image.h"
#include "core/project/terrain/heightmap.h"
#include "core/project/terrain/terrain_files.h"

#include <QFileInfo>

namespace coppice {
namespace {

bool hasSixteenBits(const QImage& image) {
    return image.format() == QImage::Format_Grayscale16 || image.depth() == 64;
}

/// Read straight from the bytes: Qt's conversions between formats may apply gamma or premultiply.
float greyAt(const QImage& image, int x, int y) {
    if (image.format() == QImage::Format_Grayscale16) {
        return reinterpret_cast<const quint16*>(image.constScanLine(y))[x];
    }
    if (image.depth() == 64) {
        const QRgba64 color = reinterpret_cast<const QRgba64*>(image.constScanLine(y))[x];
        return static_cast<float>(color.red() + color.green() + color.blue()) / 3;
    }
    const QRgb color = image.pixel(x, y);
    return static_cast<float>(qRed(color) + qGreen(color) + qBlue(color)) / 3;
}

/// A map tile counts in blue, carries into green and then into red. So its red is within the heights of the Earth, and
/// changes far less than the others do, as that of no tinted picture does.
HeightEncoding guessEncoding(const QImage& image) {
    glm::ivec2 reds(255, 0);
    glm::dvec3 changes(0);
    for (int y = 0; y < image.height() && !hasSixteenBits(image); y += std::max(image.height() / 256, 1)) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb here = image.pixel(x, y);
            for (const QRgb next : {image.pixel(std::max(x - 1, 0), y), image.pixel(x, std::max(y - 1, 0))}) {
                if (qAlpha(here) > 0 && qAlpha(next) > 0) {
                    reds = {std::min(reds.x, qRed(here)), std::max(reds.y, qRed(here))};
                    changes += glm::abs(
                        glm::ivec3(qRed(here) - qRed(next), qGreen(here) - qGreen(next), qBlue(here) - qBlue(next)));
                }
            }
        }
    }
    if (20 * changes.r >= changes.g + changes.b) {
        return HeightEncoding::Grey;
    }
    if (reds.y == 1 || reds.y == 2) {
        return HeightEncoding::TerrainRgb;
    }
    return reds.x >= 85 && reds.y <= 163 ? HeightEncoding::Terrarium : HeightEncoding::Grey;
}

float heightInTile(QRgb color, HeightEncoding encoding) {
    const double number = color & 0xFFFFFFU;
    return qAlpha(color) == 0
               ? noData
               : heightOrNoData(static_cast<float>(encoding == HeightEncoding::TerrainRgb ? number / 10 - 10000
                                                                                          : number / 256 - 32768));
}

/// The two channels that weigh most. A grey image has one weight, of the second ground over the first.
Splat splatOfWeights(Pixel weights, bool isGrey, bool hasAlpha) {
    if (isGrey) {
        return {0, 1, weights[0]};
    }
    weights[3] = hasAlpha ? weights[3] : 0;
    std::array<std::uint8_t, 4> order{0, 1, 2, 3};
    std::ranges::stable_sort(order, std::greater(), [&](std::uint8_t channel) { return weights[channel]; });
    const int both = std::max(weights[order[0]] + weights[order[1]], 1);
    return {order[0], order[weights[order[1]] > 0 ? 1 : 0],
            static_cast<std::uint8_t>((255 * weights[order[1]] + both / 2) / both)};
}

int nearestTexel(int sample, int samples, int texels) {
    return static_cast<int>((2 * qint64{sample} + 1) * texels / (2 * qint64{samples}));
}

} // namespace

Result<Heightmap> readImageHeightmap(const QString& path, HeightEncoding encoding) {
    const Result<QImage> image = readStoredImage(path);
    if (!image) {
        return image.error();
    }
    if (const Status fits = checkTerrainSize(path, image->width(), image->height()); !fits) {
        return fits.error();
    }
    encoding = encoding == HeightEncoding::Guess ? guessEncoding(*image) : encoding;
    const bool isTile = encoding != HeightEncoding::Grey;
    Heightmap map = isTile ? Heightmap::ofMetres({image->width(), image->height(), 24, false, false, encoding})
                           : Heightmap::ofUnsigned(image->width(), image->height(), hasSixteenBits(*image) ? 16 : 8);
    map.isSurvey = isTile;
    for (int y = 0; y < image->height(); ++y) {
        for (int x = 0; x < image->width(); ++x) {
            map.samples(x, y) = isTile ? heightInTile(image->pixel(x, y), encoding) : greyAt(*image, x, y);
        }
    }
    return map;
}

Result<Image> readDataImage(const QString& path, int columns, int rows, bool mayBeLossy) {
    const Result<QImage> stored = readStoredImage(path);
    if (!stored) {
        return stored.error();
    }
    const bool isLossy = QStringList{"jpg", "jpeg", "webp"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    if (!mayBeLossy && (isLossy || stored->pixelFormat().premultiplied() == QPixelFormat::Premultiplied)) {
        return refusalOf(path, translate("coppice", "this format changes a splat map's indices; save it as a PNG"));
    }
    Image image(columns, rows);
    for (int y = 0; y < rows; ++y) {
        const int row = nearestTexel(y, rows, stored->height());
        for (int x = 0; x < columns; ++x) {
            const auto byte = [texel = stored->pixel(nearestTexel(x, columns, stored->width()), row)](unsigned shift) {
                return static_cast<std::uint8_t>(texel >> shift);
            };
            image(x, y) = {byte(16), byte(8), byte(0), byte(24)};
        }
    }
    return image;
}

Result<Grid<Splat>> readSplats(const QString& path, int columns, int rows, ImageOrientation orientation,
                               SplatReading reading) {
    // What a crop leaves of it must still have a texel for each sample.
    const auto uncropped = [](int count, float before, float after) {
        return std::min(roundToInt(static_cast<float>(count - 1) / std::max(1 - before - after, 1e-3F)) + 1,
                        std::max(count, 8193));
    };
    const glm::ivec2 whole(uncropped(columns, orientation.crop[0], orientation.crop[1]),
                           uncropped(rows, orientation.crop[2], orientation.crop[3]));
    const int across = orientation.isTransposed ? 1 : 0;
    const Result<Image> image =
        readDataImage(path, whole[across], whole[1 - across], reading.type != SplatType::Indices);
    TRY(image);
    const std::vector<Pixel>& texels = image->cells();
    if (reading.type == SplatType::Guess) {
        const auto isIndex = [&](const Pixel& texel) {
            return std::max(texel[0], texel[1]) < std::max<std::size_t>(reading.grounds, 32);
        };
        if (!std::ranges::all_of(texels, isIndex)) {
            return refusalOf(
                path,
                translate(
                    "coppice",
                    "this looks like a map of weights, and not of indices; say which it holds in terrain.splat_type"));
        }
        return readSplats(path, columns, rows, orientation, {SplatType::Indices});
    }
    const bool hasAlpha = std::ranges::any_of(texels, [](const Pixel& texel) { return texel[3] < 255; });
    const bool isGrey = !hasAlpha && std::ranges::all_of(texels, [](const Pixel& texel) {
        return texel[0] == texel[1] && texel[1] == texel[2];
    });
    Grid<Splat> splats(image->width(), image->height());
    std::ranges::transform(texels, &splats(0, 0), [&](const Pixel& texel) {
        return reading.type == SplatType::Weights ? splatOfWeights(texel, isGrey, hasAlpha)
                                                  : Splat{texel[0], texel[1], texel[2]};
    });
    return withSize(oriented(std::move(splats), orientation), columns, rows);
}

Result<Grid<std::uint8_t>> readMask(const QString& path, MaskChannel channel, ImageOrientation orientation) {
    Result<QImage> image = readStoredImage(path);
    TRY(image);
    // One channel is taken before the image shrinks, which would premultiply it.
    const QImage small = workingCopyOf(
        channel == MaskChannel::Brightness
            ? std::move(*image)
            : ScanChannel{image->convertToFormat(QImage::Format_ARGB32), {static_cast<int>(channel) - 1}}.grey(),
        ImageUse::Numbers, usualImageSide);
    return oriented(texelsOf({small, {}}, small.size()), orientation);
}

} // namespace coppice
