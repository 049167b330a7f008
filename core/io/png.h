#pragma once

#include "core/texture/image.h"

#include <string>

namespace coppice {

enum class PngAlpha { Keep, Drop };

std::string encodePng(const Image& image, PngAlpha alpha);

} // namespace coppice
