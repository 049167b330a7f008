#pragma once

#include "core/image/image.h"

#include <functional>

namespace coppice::test {

inline bool isGreen(const Pixel& pixel) {
    return pixel[1] > 1.15 * pixel[0] && pixel[1] > 1.15 * pixel[2];
}

inline bool isOrange(const Pixel& pixel) {
    return pixel[0] > 1.2 * pixel[1] && pixel[0] > 2.2 * pixel[2] && pixel[0] > 90;
}

inline bool isPink(const Pixel& pixel) {
    return pixel[0] > 1.12 * pixel[1] && pixel[2] > pixel[1] && pixel[0] > 130;
}

inline float shareOf(const Image& image, const std::function<bool(const Pixel&)>& test) {
    return static_cast<float>(std::ranges::count_if(image.cells(), test)) / static_cast<float>(image.cells().size());
}

} // namespace coppice::test
