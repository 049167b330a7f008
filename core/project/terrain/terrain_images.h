#pragma once

#include "core/base/result.h"
#include "core/image/image.h"

#include <QString>

namespace coppice {

/// An image whose bytes are numbers and not colours, at the nearest texel for each of `columns` by `rows` samples.
/// A format that would change them is refused.
Result<Image> readDataImage(const QString& path, int columns, int rows, bool mayBeLossy = false);

} // namespace coppice
