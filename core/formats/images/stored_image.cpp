#include "core/formats/images/stored_image.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/exr.h"
#include "core/formats/images/tga.h"
#include "core/formats/images/tiff.h"
#include "core/formats/images/webp.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

#include <zlib.h>

#include <mutex>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// An image whose header has been read.
struct OpenImage {
    QSize size;
    std::function<QImage()> decode;
};

/// The JPEG library paints what is missing grey, and reports success.
bool isCutShortJpeg(QIODevice& device) {
    const QByteArray bytes = device.peek(device.size());
    return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
}

/// Qt lets the PNG library print its errors, so damage is found first.
bool isDamagedPng(QIODevice& device) {
    constexpr qsizetype signature = 8;
    constexpr qsizetype framing = 12; // A chunk's length, type and checksum.
    const QByteArray bytes = device.peek(device.size());
    for (QByteArrayView rest = QByteArrayView(bytes).sliced(std::min(signature, bytes.size())); rest.size() >= 8;) {
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        const QByteArrayView type = rest.sliced(4, 4);
        if (type == "IEND" || length + framing > rest.size()) {
            return type != "IEND";
        }
        const bool isCritical = type[0] >= 'A' && type[0] <= 'Z';
        if (isCritical &&
            crc32_z(0, reinterpret_cast<const Bytef*>(type.data()), static_cast<std::size_t>(length + 4)) !=
                qFromBigEndian<quint32>(rest.data() + 8 + length)) {
            return true;
        }
        rest = rest.sliced(length + framing);
    }
    return true;
}

OpenImage openWithQt(QIODevice& device, const QByteArray& format) {
    static std::once_flag isSetUp;
    std::call_once(isSetUp, [] {
        constexpr int megabytesAtTheLimit = 2100;
        QImageReader::setAllocationLimit(megabytesAtTheLimit);
        // They grumble about ordinary files, such as Photoshop's, and what does fail gets a message of ours.
        QLoggingCategory::setFilterRules(u"qt.gui.imageio*=false\nqt.gui.icc=false"_s);
    });
    const bool isDamaged = format == "png" ? isDamagedPng(device) : format == "jpeg" && isCutShortJpeg(device);
    const auto reader = std::make_shared<QImageReader>(&device, format);
    reader->setAutoTransform(true);
    return {reader->size(), [reader, isDamaged] { return isDamaged ? QImage() : reader->read(); }};
}

/// By its first bytes, since embedded images have no names. A TGA has no mark.
std::optional<OpenImage> openImage(QIODevice& device, bool mayBeTga) {
    const QByteArray head = device.peek(64);
    for (const auto& [mark, format] : {std::pair{"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"BM", "bmp"}}) {
        if (head.startsWith(mark)) {
            return openWithQt(device, format);
        }
    }
    if (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP") {
        return OpenImage{sizeOfWebp(head), [&device] { return readWebp(device.readAll()); }};
    }
    if (head.startsWith("II*") || head.startsWith("II+") || head.startsWith(QByteArrayView("MM\0", 3))) {
        const TiffFile file(device);
        return OpenImage{file.size(), [file] { return file.image(); }};
    }
    if (head.startsWith("v/1\x01")) {
        const std::optional<Raster> raster = openExr(device);
        return raster ? OpenImage{raster->size, [raster] { return imageOf(*raster); }} : OpenImage();
    }
    const QSize size = mayBeTga ? sizeOfTga(device) : QSize();
    return size.isValid() ? std::optional(OpenImage{size, [&device] { return readTga(device); }}) : std::nullopt;
}

bool passesLimit(QSize size, ImageShape shape) {
    if (shape == ImageShape::Stack) {
        return qint64{size.width()} * size.height() > qint64{limits::imageSide} * limits::imageSide;
    }
    return std::max(size.width(), size.height()) > limits::imageSide;
}

Result<QImage> decodeFrom(QIODevice& device, bool mayBeTga, ImageShape shape) {
    const std::optional<OpenImage> open = openImage(device, mayBeTga);
    if (!open) {
        return Error::badInput(
            translate("coppice", "this is not an image; use PNG, JPEG, TIFF, TGA, WebP, EXR or BMP"));
    }
    if (passesLimit(open->size, shape)) {
        return Error::badInput(
            fill(translate("coppice", "the image passes the limit of %1 pixels a side; scale it down"),
                 {std::to_string(limits::imageSide)}));
    }
    QImage image = open->size.isEmpty() ? QImage() : open->decode();
    if (image.isNull()) {
        return Error::badInput(
            translate("coppice", "the image is damaged, and may have been cut short; save it again"));
    }
    return image;
}

} // namespace

Result<QImage> readStoredImage(const QString& path, ImageShape shape) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return refusalOf(path, translate("coppice", "the image is missing"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return refusalOf(path,
                         fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    }
    return blaming(shownPath(path), decodeFrom(file, path.endsWith(".tga", Qt::CaseInsensitive), shape));
}

Result<QImage> decodeImage(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeFrom(buffer, true, ImageShape::Single);
}

QImage workingCopyOf(QImage stored, ImageUse use, int side) {
    const QColorSpace profile = stored.colorSpace();
    const bool isGrey = stored.format() == QImage::Format_Grayscale8 || stored.format() == QImage::Format_Grayscale16;
    stored.setColorSpace({});
    if (std::max(stored.width(), stored.height()) > side) {
        stored = stored.scaled(stored.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (use == ImageUse::Color && profile.isValid() && profile != QColorSpace(QColorSpace::SRgb)) {
        // Linear light in 8 bits would band in the shadows.
        stored.convertTo(stored.depth() == 16 || stored.depth() > 32 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        stored.applyColorTransform(profile.transformationToColorSpace(QColorSpace::SRgb));
    }
    if (!isGrey || use == ImageUse::Color) {
        return std::move(stored).convertToFormat(QImage::Format_ARGB32);
    }
    // Qt's own way to grey goes through linear light, and may be a step off. A mask's steps decide where plants stand.
    stored.convertTo(QImage::Format_ARGB32);
    QImage grey(stored.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        const auto* const row = reinterpret_cast<const QRgb*>(stored.constScanLine(y));
        std::transform(row, row + grey.width(), grey.scanLine(y),
                       [](QRgb texel) { return static_cast<uchar>(qGreen(texel)); });
    }
    return grey;
}

} // namespace coppice
