#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/images/png.h"
#include "core/io/images/stored_image.h"
#include "core/io/terrain/terrain_files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QtEndian>

namespace coppice {
namespace {

std::vector<quint16> sixteenBitHeights(const Terrain& terrain) {
    const glm::dvec2 range = terrain.heightRange();
    const double scale = range.y > range.x ? 65535 / (range.y - range.x) : 0;
    std::vector<quint16> steps(terrain.heights.cells().size());
    std::ranges::transform(terrain.heights.cells(), steps.begin(), [&](double height) {
        return static_cast<quint16>(std::lround((height - range.x) * scale));
    });
    return steps;
}

template <class T>
Status writeRaw(const std::vector<T>& samples, const QString& path) {
    std::string bytes(samples.size() * sizeof(T), 0);
    qToLittleEndian<T>(samples.data(), std::ssize(samples), bytes.data());
    return writeFile(path, bytes);
}

Status writeImage(const Terrain& terrain, const QString& path, const char* format) {
    std::vector<quint16> steps = sixteenBitHeights(terrain);
    QImage image(reinterpret_cast<uchar*>(steps.data()), terrain.heights.width(), terrain.heights.height(),
                 qsizetype{2} * terrain.heights.width(), QImage::Format_Grayscale16);
    // The default resolution comes from the screen, and would make the editor's bytes differ from a script's.
    image.setDotsPerMeterX(3780);
    image.setDotsPerMeterY(3780);
    QBuffer buffer;
    if (!image.save(&buffer, format)) {
        return Error::failure(fill(translate("coppice", "Qt's plugin for %1 is not installed"), {format}))
            .at(path.toStdString());
    }
    return writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace

Status writeHeights(const Terrain& terrain, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "r32") {
        return writeRaw(terrain.heights.cells(), path);
    }
    if (suffix == "r16" || suffix == "raw") {
        return writeRaw(sixteenBitHeights(terrain), path);
    }
    if (suffix == "png" || suffix == "tif" || suffix == "tiff") {
        return writeImage(terrain, path, suffix == "png" ? "PNG" : "TIFF");
    }
    return refusalOf(path, translate("coppice", "heights are written as .png, .tif, .r16, .raw or .r32"));
}

Status writeSplats(const Terrain& terrain, const QString& path) {
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        return refusalOf(path, translate("coppice", "a splat map is written as .png"));
    }
    Image image(terrain.heights.width(), terrain.heights.height(), {0, 0, 0, 255});
    std::ranges::transform(terrain.splats.cells(), &image(0, 0), [](const Splat& splat) {
        return Pixel{splat.first, splat.second, splat.blend, 255};
    });
    return writeFile(path, encodePng(image, PngAlpha::Keep));
}

} // namespace coppice
