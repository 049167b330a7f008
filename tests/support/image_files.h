#pragma once

#include "tests/support/files.h"

#include <ImfRgbaFile.h>
#include <QImage>
#include <tiffio.h>
#include <webp/encode.h>

#include <array>
#include <functional>

// Written by each format's own library, and not by Qt's plug-ins, which need not be there.

namespace coppice::test {

inline QByteArray webpOf(const QImage& image) {
    const QImage straight = image.convertToFormat(QImage::Format_RGBA8888);
    std::uint8_t* bytes = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGBA(straight.constBits(), image.width(), image.height(), 4 * image.width(), &bytes);
    QByteArray copy(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size));
    WebPFree(bytes);
    return copy;
}

inline QByteArray tgaOf(const QImage& image) {
    const QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    const std::array<quint16, 3> shape{static_cast<quint16>(image.width()), static_cast<quint16>(image.height()),
                                       0x2820};
    return QByteArray::fromHex("000002 0000000000 00000000") +
           QByteArray(reinterpret_cast<const char*>(shape.data()), 6) +
           QByteArray(reinterpret_cast<const char*>(straight.constBits()), straight.sizeInBytes());
}

inline void writeExr(const QString& path, QSize size, Imf::RgbaChannels channels,
                     const std::function<Imf::Rgba(int, int)>& at) {
    std::vector<Imf::Rgba> pixels(static_cast<std::size_t>(size.width()) * size.height());
    for (int i = 0; i < std::ssize(pixels); ++i) {
        pixels[i] = at(i % size.width(), i / size.width());
    }
    Imf::RgbaOutputFile file(qPrintable(path), size.width(), size.height(), channels);
    file.setFrameBuffer(pixels.data(), 1, size.width());
    file.writePixels(size.height());
}

/// `at` gets x, y and the channel. `describe` may set more tags.
template <class T>
void writeTiff(const QString& path, QSize size, int channels, const std::function<T(int, int, int)>& at,
               const std::function<void(TIFF*)>& describe = {}) {
    TIFF* const file = TIFFOpen(qPrintable(path), "w");
    const int format = std::is_floating_point_v<T> ? SAMPLEFORMAT_IEEEFP
                                                   : (std::is_signed_v<T> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT);
    for (const auto& [tag, value] : std::initializer_list<std::pair<std::uint32_t, int>>{
             {TIFFTAG_IMAGEWIDTH, size.width()},
             {TIFFTAG_IMAGELENGTH, size.height()},
             {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(T)},
             {TIFFTAG_SAMPLESPERPIXEL, channels},
             {TIFFTAG_SAMPLEFORMAT, format},
             {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
             {TIFFTAG_PHOTOMETRIC, channels > 2 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK}}) {
        TIFFSetField(file, tag, value);
    }
    if (describe) {
        describe(file);
    }
    std::vector<T> row(static_cast<std::size_t>(size.width()) * channels);
    for (int y = 0; y < size.height(); ++y) {
        for (int i = 0; i < std::ssize(row); ++i) {
            row[i] = at(i / channels, y, i % channels);
        }
        TIFFWriteScanline(file, row.data(), y);
    }
    TIFFClose(file);
}

} // namespace coppice::test
