#pragma once

#include "core/base/contour.h"

#include <optional>
#include <string_view>

namespace coppice {

struct TracedImage {
    std::vector<Contour> contours; ///< In its pixels.
    Vec2 size;
};

/// The outline of what an image in a `data:` address shows, or as a mask of what is light in it. An image with no clear
/// or plain ground is its rectangle. None if it is linked, or cannot be read.
std::optional<TracedImage> traceEmbeddedImage(std::string_view address, bool isMask);

} // namespace coppice
