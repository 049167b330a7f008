#include "core/formats/images/stored_image.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/formats/images/tga.h"

#include <QFileInfo>
#include <QImageReader>

namespace coppice {
namespace {

/// The JPEG library paints what is missing grey, and reports success.
bool isCutShortJpeg(QImageReader& reader) {
    if (reader.format() != "jpeg") {
        return false;
    }
    QFile file(reader.fileName());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
}

bool passesLimit(QSize size, ImageShape shape) {
    if (shape == ImageShape::Stack) {
        return qint64{size.width()} * size.height() > qint64{limits::imageSide} * limits::imageSide;
    }
    return std::max(size.width(), size.height()) > limits::imageSide;
}

} // namespace

Result<QImage> readStoredImage(const QString& path, ImageShape shape) {
    if (!QFileInfo(path).isFile()) {
        return refusalOf(path, translate("coppice", "the image is missing"));
    }
    const QSize tgaSize = path.endsWith(".tga", Qt::CaseInsensitive) ? sizeOfTga(path) : QSize();
    const bool isTga = tgaSize.isValid();
    QImageReader reader(path);
    reader.setAutoTransform(true);
    // Qt would draw an SVG too, and follow its links.
    if (!isTga && !hasImageExtension("." + QString::fromLatin1(reader.format()))) {
        return refusalOf(path, translate("coppice", "this is not an image; use PNG, JPEG, TIFF, TGA, WebP or BMP"));
    }
    if (passesLimit(isTga ? tgaSize : reader.size(), shape)) {
        return refusalOf(path,
                         fill(translate("coppice", "the image passes the limit of %1 pixels a side; scale it down"),
                              {std::to_string(limits::imageSide)}));
    }
    constexpr int megabytesAtTheLimit = 2100;
    QImageReader::setAllocationLimit(megabytesAtTheLimit);
    QImage image = isTga ? readTga(path) : (isCutShortJpeg(reader) ? QImage() : reader.read());
    if (image.isNull()) {
        return refusalOf(path,
                         translate("coppice", "the image is damaged, and may have been cut short; save it again"));
    }
    return image;
}

} // namespace coppice
