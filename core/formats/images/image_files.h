#pragma once

#include "core/formats/images/stored_image.h"

namespace coppice {

constexpr int usualImageSide = 2048;
constexpr int largestTextureSide = 4096;

/// As `workingCopyOf` gives it. The last few are kept, and read again only when their file changes. For any thread.
Result<QImage> loadImage(const QString& path, ImageUse use = ImageUse::Color, int side = usualImageSide);

/// Null for an empty path, and for an image that cannot be read, whose error joins `warnings`.
QImage loadImageOrWarn(const std::string& path, std::vector<std::string>& warnings, ImageUse use = ImageUse::Color,
                       int side = usualImageSide);

/// The powers of two that a texture of this image has as its sides. Mip chains and snapshots need them.
QSize textureSizeFor(const QImage& image);

/// Changes whenever the file does, or comes or goes.
std::string fileStamp(const std::string& path);

bool hasImageExtension(const QString& path);

/// As "*.png *.jpg", for file dialogs.
QString imagePatterns();

} // namespace coppice
