#include "core/formats/images/image_files.h"

#include "core/base/text.h"
#include "core/formats/images/stored_image.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <deque>
#include <mutex>

#include <bit>

namespace coppice {
namespace {

constexpr int largestSide = 2048;
constexpr std::size_t imagesKept = 8;

const QStringList& extensions() {
    static const QStringList all{"png", "jpg", "jpeg", "tif", "tiff", "tga", "webp", "bmp"};
    return all;
}

Result<QImage> readImage(const QString& path) {
    Result<QImage> stored = readStoredImage(path);
    if (!stored) {
        return stored;
    }
    QImage& image = *stored;
    if (std::max(image.width(), image.height()) > largestSide) {
        image = image.scaled(image.size().scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_ARGB32);
}

enum class Role { Color, Opacity, Normal, Other };

/// What a file's name says that it is, and the name without those words, which the maps of one scan share.
std::pair<Role, QString> roleOf(const QString& path) {
    static const QRegularExpression words(
        R"((?:^|[-_ .])(?:(base_?colou?r|colou?r|albedo|diffuse|diff|col)|(opacity|alpha|mask))"
        R"(|((?:normal|nor|nrm)[-_ ]?(?:gl|dx|opengl|directx)?)|(roughness|rough|displacement|disp|height|ao))(?=$|[-_ .]))");
    QString name = QFileInfo(path).completeBaseName().toLower();
    Role role = Role::Color;
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : words.globalMatch(name)) {
        last = match;
        role = static_cast<Role>(match.lastCapturedIndex() - 1);
    }
    return {role, last.hasMatch() ? name.remove(last.capturedStart(), last.capturedLength()) : name};
}

} // namespace

QSize textureSizeFor(const QImage& image) {
    const auto sideFor = [](int side) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(side, 4, 2048))));
    };
    return {sideFor(image.width()), sideFor(image.height())};
}

std::string fileStamp(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return path.empty() ? ""
                        : fill("%1 %2 %3\n", {path, std::to_string(file.size()),
                                              std::to_string(file.lastModified().toMSecsSinceEpoch())});
}

Result<QImage> loadImage(const QString& path) {
    static std::mutex mutex;
    static std::deque<std::pair<std::string, QImage>> kept;
    const std::string stamp = fileStamp(path.toStdString());
    const std::scoped_lock lock(mutex);
    if (const auto found = std::ranges::find(kept, stamp, &std::pair<std::string, QImage>::first);
        found != kept.end()) {
        return found->second;
    }
    Result<QImage> image = readImage(path);
    if (image) {
        kept.emplace_front(stamp, *image);
        kept.resize(std::min(kept.size(), imagesKept));
    }
    return image;
}

QImage loadImageOrWarn(const std::string& path, std::vector<std::string>& warnings) {
    const Result<QImage> image = path.empty() ? QImage() : loadImage(QString::fromStdString(path));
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

ScanFiles identifyScanFiles(const QStringList& paths) {
    ScanFiles files;
    const auto isDirectX = [](const QString& path) {
        return QFileInfo(path).completeBaseName().contains(
            QRegularExpression("(nor|normal|nrm)[-_ ]?(dx|directx)", QRegularExpression::CaseInsensitiveOption));
    };
    const auto take = [&](const QString& path) {
        const Role role = roleOf(path).first;
        QString& slot = role == Role::Color ? files.color : (role == Role::Opacity ? files.opacity : files.normal);
        if (role != Role::Other && slot.isEmpty()) {
            slot = QFileInfo(path).absoluteFilePath();
        }
    };
    std::ranges::for_each(paths, take);
    const QFileInfo first(files.color.isEmpty() ? paths.value(0) : files.color);
    for (const QFileInfo& neighbour : first.dir().entryInfoList(QDir::Files, QDir::Name)) {
        if (hasImageExtension(neighbour.fileName()) &&
            roleOf(neighbour.fileName()).second == roleOf(first.fileName()).second) {
            take(neighbour.filePath());
        }
    }
    if (files.color.isEmpty()) {
        files = {first.absoluteFilePath(), {}, {}};
    }
    files.normalsAreDirectX = isDirectX(files.normal);
    return files;
}

} // namespace coppice
