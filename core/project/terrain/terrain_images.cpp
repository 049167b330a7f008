#include "core/project/terrain/terrain_images.h"

#include "core/base/text.h"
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

int nearestTexel(int sample, int samples, int texels) {
    return static_cast<int>((2 * qint64{sample} + 1) * texels / (2 * qint64{samples}));
}

} // namespace

Result<Heightmap> readImageHeightmap(const QString& path) {
    const Result<QImage> image = readStoredImage(path);
    if (!image) {
        return image.error();
    }
    if (const Status fits = checkTerrainSize(path, image->width(), image->height()); !fits) {
        return fits.error();
    }
    Heightmap map = Heightmap::ofUnsigned(image->width(), image->height(), hasSixteenBits(*image) ? 16 : 8);
    for (int y = 0; y < image->height(); ++y) {
        for (int x = 0; x < image->width(); ++x) {
            map.samples(x, y) = greyAt(*image, x, y);
        }
    }
    return map;
}

Result<Image> readDataImage(const QString& path, int columns, int rows) {
    const Result<QImage> stored = readStoredImage(path);
    if (!stored) {
        return stored.error();
    }
    const bool isLossy = QStringList{"jpg", "jpeg", "webp"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    if (isLossy || stored->pixelFormat().premultiplied() == QPixelFormat::Premultiplied) {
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

Result<Grid<Splat>> readSplats(const QString& path, int columns, int rows, ImageOrientation orientation) {
    if (orientation.isTransposed) {
        std::swap(columns, rows);
    }
    const Result<Image> image = readDataImage(path, columns, rows);
    if (!image) {
        return image.error();
    }
    Grid<Splat> splats(columns, rows);
    std::ranges::transform(image->cells(), &splats(0, 0), [](const Pixel& texel) {
        return Splat{texel[0], texel[1], texel[2]};
    });
    return oriented(std::move(splats), orientation);
}

} // namespace coppice
