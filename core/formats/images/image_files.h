#pragma once

#include "core/base/result.h"

#include <QImage>

namespace coppice {

/// As ARGB32, shrunk if need be to the 2048 pixels a side that the largest texture has. The last few are kept, and
/// read again only when their file changes. For any thread.
Result<QImage> loadImage(const QString& path);

/// Null for an empty path, and for an image that cannot be read, whose error joins `warnings`.
QImage loadImageOrWarn(const std::string& path, std::vector<std::string>& warnings);

/// The powers of two that a texture of this image has as its sides. Mip chains and snapshots need them.
QSize textureSizeFor(const QImage& image);

/// Changes whenever the file does, or comes or goes.
std::string fileStamp(const std::string& path);

bool hasImageExtension(const QString& path);

/// As "*.png *.jpg", for file dialogs.
QString imagePatterns();

/// The images of one scan. A path is empty where there is no such map.
struct ScanFiles {
    QString color;
    QString opacity;
    QString normal;
    bool normalsAreDirectX = false;
};

/// Sorts files by words in their names, such as Color, Opacity and NormalGL, and looks beside the colour image for
/// the maps that are not among them.
ScanFiles identifyScanFiles(const QStringList& paths);

} // namespace coppice
