#pragma once

#include "core/formats/files.h"

#include <QImage>

namespace coppice {

/// A stack of textures may be taller than other images, if it has no more pixels than the largest of those.
enum class ImageShape { Single, Stack };

/// A colour profile applies to colours, and not to normals, heights or masks.
enum class ImageUse { Color, Numbers };

/// At the size, and in the depth, that the file has.
Result<QImage> readStoredImage(const QString& path, ImageShape shape = ImageShape::Single);

/// The same for an image inside a model. The error names no file.
Result<QImage> decodeImage(const QByteArray& bytes);

/// A copy of at most `side` pixels either way, as ARGB32, or as 8-bit grey if it is stored as grey numbers. Colours go
/// from the image's profile to sRGB.
QImage workingCopyOf(QImage stored, ImageUse use, int side);

} // namespace coppice
