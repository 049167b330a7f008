#include "core/io/images/tga.h"

#include <QIODevice>
#include <array>

namespace coppice {
namespace {

// Places in the header.
constexpr int nameLengthAt = 0;
constexpr int paletteAt = 1;
constexpr int typeAt = 2;
constexpr int widthAt = 12;
constexpr int heightAt = 14;
constexpr int depthAt = 16;
constexpr int originAt = 17;
constexpr int headerLength = 18;

constexpr int trueColor = 2;
constexpr int grey = 3;
constexpr int compressedFlag = 8;
constexpr int fromRightFlag = 0x10;
constexpr int fromTopFlag = 0x20;
constexpr int runFlag = 0x80;

} // namespace

TgaReader::TgaReader(QIODevice& file)
    : m_file(file), m_header(file.isOpen() ? file.read(headerLength) : QByteArray()) {}

bool TgaReader::canRead() const {
    if (m_header.size() != headerLength || byte(paletteAt) != 0 || size().isEmpty()) {
        return false;
    }
    const int type = byte(typeAt) & ~compressedFlag;
    return type == grey ? byte(depthAt) == 8 : type == trueColor && (byte(depthAt) == 24 || byte(depthAt) == 32);
}

QSize TgaReader::size() const {
    return {byte(widthAt) + 256 * byte(widthAt + 1), byte(heightAt) + 256 * byte(heightAt + 1)};
}

QImage TgaReader::read() {
    const int step = byte(depthAt) / 8;
    const bool isCompressed = (byte(typeAt) & compressedFlag) != 0;
    QImage image(size(), QImage::Format_ARGB32);
    if (image.isNull() || !m_file.seek(headerLength + byte(nameLengthAt))) {
        return {};
    }
    auto* next = reinterpret_cast<QRgb*>(image.bits());
    for (qint64 left = qint64{image.width()} * image.height(); left > 0;) {
        // A plain file reads as the longest packets of unlike pixels.
        char packet = runFlag - 1;
        if (isCompressed && !m_file.getChar(&packet)) {
            return {};
        }
        const bool isRun = (packet & runFlag) != 0;
        const qint64 count = std::min<qint64>((packet & (runFlag - 1)) + 1, left);
        std::array<uchar, 4 * runFlag> bytes{};
        if (const qint64 length = (isRun ? 1 : count) * step;
            m_file.read(reinterpret_cast<char*>(bytes.data()), length) != length) {
            return {};
        }
        for (qint64 i = 0; i < count; ++i) {
            const uchar* const pixel = &bytes[isRun ? 0 : i * step];
            *next++ = step == 1 ? qRgb(pixel[0], pixel[0], pixel[0])
                                : qRgba(pixel[2], pixel[1], pixel[0], step == 4 ? pixel[3] : 255);
        }
        left -= count;
    }
    image.mirror((byte(originAt) & fromRightFlag) != 0, (byte(originAt) & fromTopFlag) == 0);
    return image;
}

} // namespace coppice
