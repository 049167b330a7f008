#include "core/formats/images/webp.h"

#include <QColorSpace>

#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

namespace coppice {
namespace {

WebPData webpDataOf(const QByteArray& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size())};
}

} // namespace

QSize sizeOfWebp(const QByteArray& head) {
    const WebPData data = webpDataOf(head);
    QSize size;
    return WebPGetInfo(data.bytes, data.size, &size.rwidth(), &size.rheight()) != 0 ? size : QSize();
}

QImage readWebp(const QByteArray& bytes) {
    const WebPData data = webpDataOf(bytes);
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) {
        return {};
    }
    QImage image(features.width, features.height,
                 features.has_alpha != 0 ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (WebPDecodeRGBAInto(data.bytes, data.size, image.bits(), static_cast<std::size_t>(image.sizeInBytes()),
                           static_cast<int>(image.bytesPerLine())) == nullptr) {
        return {};
    }
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemux(&data), WebPDemuxDelete);
    if (WebPChunkIterator profile{}; chunks && WebPDemuxGetChunk(chunks.get(), "ICCP", 1, &profile) != 0) {
        image.setColorSpace(QColorSpace::fromIccProfile(
            {reinterpret_cast<const char*>(profile.chunk.bytes), static_cast<qsizetype>(profile.chunk.size)}));
        WebPDemuxReleaseChunkIterator(&profile);
    }
    return image;
}

} // namespace coppice
