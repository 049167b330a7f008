#include "core/formats/images/png.h"

#include <QScopeGuard>
#include <png.h>
#include <zlib.h>

namespace coppice {
namespace {

template <class T>
std::string encodedAs(int colorType, const Grid<T>& image) {
    std::string bytes;
    // Writing to memory fails only when that runs out.
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp) { throw std::bad_alloc(); }, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto cleanUp = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    png_set_write_fn(
        png, &bytes,
        [](png_structp self, png_bytep data, std::size_t size) {
            static_cast<std::string*>(png_get_io_ptr(self))->append(reinterpret_cast<const char*>(data), size);
        },
        [](png_structp) {});
    // Textures are noise between flat gaps, so runs alone pack them better than Qt's search for repeats, and sooner.
    png_set_compression_strategy(png, Z_RLE);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH); // Trying all five on each row packs them no better.
    png_set_IHDR(png, info, static_cast<png_uint_32>(image.width()), static_cast<png_uint_32>(image.height()), 8,
                 colorType, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    if (colorType == PNG_COLOR_TYPE_RGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (int y = 0; y < image.height(); ++y) {
        png_write_row(png, reinterpret_cast<png_const_bytep>(&image(0, y)));
    }
    png_write_end(png, nullptr);
    return bytes;
}

} // namespace

QImage borrowedQImage(const Image& image) {
    return {image.cells().front().data(), image.width(), image.height(), QImage::Format_RGBA8888};
}

std::string encodePng(const Image& image, PngAlpha alpha) {
    return encodedAs(alpha == PngAlpha::Keep ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, image);
}

std::string encodePng(const Grid<std::uint8_t>& greys) {
    return encodedAs(PNG_COLOR_TYPE_GRAY, greys);
}

} // namespace coppice
