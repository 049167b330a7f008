#include "core/formats/images/png.h"

#include <QBuffer>

namespace coppice {

QImage borrowedQImage(const Image& image) {
    return {image.cells().front().data(), image.width(), image.height(), QImage::Format_RGBA8888};
}

std::string encodePng(const Image& image, PngAlpha alpha) {
    QImage view = borrowedQImage(image);
    if (alpha == PngAlpha::Drop) {
        view.convertTo(QImage::Format_RGB888);
    }
    // The default resolution comes from the screen, and would make the editor's bytes differ from a script's.
    view.setDotsPerMeterX(3780);
    view.setDotsPerMeterY(3780);
    QBuffer buffer;
    constexpr int quickCompression = 70; // zlib's level 2: noisy textures gain little from more.
    view.save(&buffer, "PNG", quickCompression);
    return buffer.data().toStdString();
}

} // namespace coppice
