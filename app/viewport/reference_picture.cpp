#include "app/viewport/reference_picture.h"

#include <QPainter>

namespace coppice {

void showBehind(Image& picture, const QImage& reference, const ReferenceSpec& spec, const Camera& camera) {
    QImage layer(picture.width(), picture.height(), QImage::Format_RGBA8888);
    layer.fill(Qt::transparent);
    if (const Projection view(camera, layer.size()); view.isInFront(camera.target * Vec3(0, 1, 0))) {
        const Vec3 right = directionAt(camera.yaw + 90, 0);
        const Vec3 above = glm::cross(-view.forward(), right);
        const Vec3 foot = right * spec.x + (camera.pitch > 60 ? above : up) * spec.y;
        const QPointF bottom = view.pixelOf(foot);
        const qreal height = bottom.y() - view.pixelOf(foot + (camera.pitch > 60 ? above : up) * spec.height).y();
        const qreal width = height * reference.width() / reference.height();
        QPainter painter(&layer);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(bottom.x() - width / 2, bottom.y() - height, width, height), reference);
    }
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(layer.constScanLine(y), 4 * static_cast<std::size_t>(picture.width()));
        for (int x = 0; x < picture.width(); ++x) {
            Pixel& pixel = picture(x, y);
            const std::span behind = row.subspan(4 * static_cast<std::size_t>(x), 4);
            const float share = spec.opacity * fromByte(behind[3]) * (1 - fromByte(pixel[3]));
            for (std::size_t channel = 0; channel < 3; ++channel) {
                pixel[channel] = toByte(lerp(fromByte(pixel[channel]), fromByte(behind[channel]), share));
            }
            pixel[3] = 255;
        }
    }
}

} // namespace coppice
