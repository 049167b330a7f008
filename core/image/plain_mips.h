#pragma once

#include "core/image/image.h"

namespace coppice {

/// Reshapes alpha so that an engine's plain mip filter gives the coverage of `coverageAtMip`, for as many as `levels`
/// halvings. No texel changes sides of the cutoff.
Image withAlphaForPlainMips(Image image, std::size_t levels = 7, bool hasThinLines = false);

} // namespace coppice
