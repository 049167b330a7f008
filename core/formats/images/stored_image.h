#pragma once

#include "core/formats/files.h"

#include <QImage>

namespace coppice {

/// A stack of textures may be taller than other images, if it has no more pixels than the largest of those.
enum class ImageShape { Single, Stack };

/// At the size, and in the depth, that the file has.
Result<QImage> readStoredImage(const QString& path, ImageShape shape = ImageShape::Single);

} // namespace coppice
