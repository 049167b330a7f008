#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/formats/images/png.h"
#include "core/formats/images/tiff.h"
#include "core/project/terrain/terrain_files.h"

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
Status addRaw(const std::vector<T>& samples, const QString& path, FileBatch& files) {
    std::string bytes(samples.size() * sizeof(T), 0);
    qToLittleEndian<T>(samples.data(), std::ssize(samples), bytes.data());
    return files.add(path, bytes);
}

Status addImage(const Terrain& terrain, const QString& path, const char* format, FileBatch& files) {
    std::vector<quint16> steps = sixteenBitHeights(terrain);
    QImage image(reinterpret_cast<uchar*>(steps.data()), terrain.heights.width(), terrain.heights.height(),
                 qsizetype{2} * terrain.heights.width(), QImage::Format_Grayscale16);
    // The default resolution comes from the screen, and would make the editor's bytes differ from a script's.
    image.setDotsPerMeterX(3780);
    image.setDotsPerMeterY(3780);
    QBuffer buffer;
    if (format == std::string_view("TIFF")) {
        buffer.setData(encodeTiff(image));
    } else {
        image.save(&buffer, format);
    }
    return files.add(path, std::string_view(buffer.data().constData(), static_cast<std::size_t>(buffer.size())));
}

} // namespace

Status exportHeights(const Terrain& terrain, const QString& path, FileBatch& files) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "r32") {
        return addRaw(terrain.heights.cells(), path, files);
    }
    if (suffix == "r16" || suffix == "raw") {
        return addRaw(sixteenBitHeights(terrain), path, files);
    }
    if (suffix == "png" || suffix == "tif" || suffix == "tiff") {
        return addImage(terrain, path, suffix == "png" ? "PNG" : "TIFF", files);
    }
    return refusalOf(path, translate("coppice", "heights are written as .png, .tif, .r16, .raw or .r32"));
}

Status exportSplats(const Terrain& terrain, const QString& path, FileBatch& files) {
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        return refusalOf(path, translate("coppice", "a splat map is written as .png"));
    }
    Image image(terrain.heights.width(), terrain.heights.height(), {0, 0, 0, 255});
    std::ranges::transform(terrain.splats.cells(), &image(0, 0), [](const Splat& splat) {
        return Pixel{splat.first, splat.second, splat.blend, 255};
    });
    return files.add(path, encodePng(image, PngAlpha::Keep));
}

} // namespace coppice
