#include "core/formats/images/image_files.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QFileInfo>

#include <bit>
#include <list>
#include <mutex>

namespace coppice {
namespace {

constexpr qsizetype bytesKept = qsizetype{512} << 20U; // Two whole scans at the largest size.

const QStringList& extensions() {
    static const QStringList all{"png", "jpg", "jpeg", "tif", "tiff", "tga", "webp", "exr", "bmp"};
    return all;
}

} // namespace

QSize textureSizeFor(const QImage& image) {
    const auto sideFor = [](int side) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(side, 4, largestTextureSide))));
    };
    return {sideFor(image.width()), sideFor(image.height())};
}

std::string fileStamp(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return path.empty() ? ""
                        : fill("%1 %2 %3\n", {path, std::to_string(file.size()),
                                              std::to_string(file.lastModified().toMSecsSinceEpoch())});
}

Result<QImage> loadImage(const QString& path, ImageUse use, int side) {
    struct Kept {
        std::tuple<QString, ImageUse, int> key;
        std::string stamp;
        QImage image;
    };
    static std::mutex mutex;
    static std::list<Kept> kept; // The last used comes first.
    const std::tuple key(path, use, side);
    const std::string stamp = fileStamp(path.toStdString());
    const std::scoped_lock lock(mutex);
    kept.remove_if([&](const Kept& other) { return other.key == key && other.stamp != stamp; });
    if (const auto found = std::ranges::find(kept, key, &Kept::key); found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
        return found->image;
    }
    Result<QImage> stored = readStoredImage(path);
    if (!stored) {
        return stored;
    }
    QImage image = workingCopyOf(std::move(*stored), use, side);
    kept.push_front({key, stamp, image});
    qsizetype bytes = 0;
    kept.remove_if([&](const Kept& other) { return (bytes += other.image.sizeInBytes()) > bytesKept; });
    return image;
}

QImage loadImageOrWarn(const std::string& path, std::vector<std::string>& warnings, ImageUse use, int side) {
    const Result<QImage> image = path.empty() ? QImage() : loadImage(QString::fromStdString(path), use, side);
    if (!image) {
        warnings.push_back(image.error().message);
    }
    return image ? *image : QImage();
}

bool hasImageExtension(const QString& path) {
    return extensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString imagePatterns() {
    return "*." + extensions().join(" *.");
}

} // namespace coppice
