#pragma once

#include "core/image/image.h"

#include <QImage>

#include <string>

namespace coppice {

/// Shares the pixels of `image`, which must outlive it.
QImage borrowedQImage(const Image& image);

enum class PngAlpha { Keep, Drop };

std::string encodePng(const Image& image, PngAlpha alpha);
std::string encodePng(const Grid<std::uint8_t>& greys);

} // namespace coppice
