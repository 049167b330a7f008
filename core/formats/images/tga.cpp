#include "core/formats/images/tga.h"

#include <QIODevice>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace coppice {
namespace {

/// stb_image takes what is past the end for zeros, and reports success.
struct TgaSource {
    QIODevice& file;
    const char* buffer = nullptr; ///< Its own, which it fills first.
    bool isCutShort = false;
};

int readBytes(void* user, char* into, int wanted) {
    auto& source = *static_cast<TgaSource*>(user);
    const auto count = static_cast<int>(std::max<qint64>(source.file.read(into, wanted), 0));
    source.buffer = source.buffer == nullptr ? into : source.buffer;
    // It fills its buffer with whatever is left, and asks again only if it needs more. A row it reads directly.
    source.isCutShort = source.isCutShort || count < (into == source.buffer ? 1 : wanted);
    return count;
}

constexpr stbi_io_callbacks callbacks{
    readBytes, [](void* user, int count) { static_cast<TgaSource*>(user)->file.skip(count); },
    [](void* user) { return static_cast<int>(static_cast<TgaSource*>(user)->file.atEnd()); }};

/// stb_image heeds only the flag for rows.
bool runsFromTheRight(QIODevice& file) {
    constexpr int descriptorAt = 17;
    constexpr unsigned fromRight = 0x10;
    const QByteArray header = file.peek(descriptorAt + 1);
    return header.size() > descriptorAt && (static_cast<uchar>(header[descriptorAt]) & fromRight) != 0;
}

} // namespace

QSize sizeOfTga(QIODevice& device) {
    TgaSource source{device};
    QSize size;
    const bool isTga =
        device.seek(0) && stbi_info_from_callbacks(&callbacks, &source, &size.rwidth(), &size.rheight(), nullptr) != 0;
    return isTga ? size : QSize();
}

QImage readTga(QIODevice& device) {
    TgaSource source{device};
    if (!device.seek(0)) {
        return {};
    }
    const bool isMirrored = runsFromTheRight(source.file);
    QSize size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&callbacks, &source, &size.rwidth(), &size.rheight(), nullptr, 4), stbi_image_free);
    if (!pixels || source.isCutShort) {
        return {};
    }
    return QImage(pixels.get(), size.width(), size.height(), QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32)
        .mirrored(isMirrored, false);
}

std::string encodeTga(const Image& image, PngAlpha alpha) {
    const int channels = alpha == PngAlpha::Keep ? 4 : 3;
    std::vector<std::uint8_t> pixels;
    pixels.reserve(image.cells().size() * channels);
    for (const Pixel& pixel : image.cells()) {
        pixels.insert(pixels.end(), pixel.begin(), pixel.begin() + channels);
    }
    std::string bytes;
    const auto append = [](void* into, void* data, int size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(data), size);
    };
    stbi_write_tga_to_func(append, &bytes, image.width(), image.height(), channels, pixels.data());
    return bytes;
}

} // namespace coppice
