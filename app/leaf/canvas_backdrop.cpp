#include "app/leaf/canvas_backdrop.h"

#include "app/leaf/leaf_picture.h"
#include "core/formats/images/image_files.h"
#include "core/plant/leaf/mask.h"

#include <QPainter>

namespace coppice {

CanvasBackdrop::CanvasBackdrop() {
    m_leaf.outlines.clear(); // Unlike any leaf, so that the first one is painted.
    m_refine.setSingleShot(true);
    m_refine.setInterval(300);
    connect(&m_refine, &QTimer::timeout, this, [this] { request(true); });
}

void CanvasBackdrop::setLeaf(const LeafSpec& leaf, int index) {
    // One blade, lying exactly under its nodes.
    LeafSpec single = leaf;
    single.outlines = {leaf.outlines[static_cast<std::size_t>(index)]};
    single.width = 1;
    single.stalk = leaf.form == LeafForm::Simple ? leaf.stalk : 0;
    single.form = LeafForm::Simple;
    if (single != m_leaf) {
        m_leaf = std::move(single);
        request(false);
        m_refine.start();
    }
}

void CanvasBackdrop::reload() {
    if (!m_leaf.outlines.empty()) {
        request(true);
    }
}

CanvasBackdrop::Layers CanvasBackdrop::make(const LeafSpec& leaf, bool fine) {
    std::vector<std::string> warnings; // The viewport shows these.
    Layers layers{leaf, fine, loadImageOrWarn(leaf.scan.color, warnings)};
    if (layers.picture.isNull()) {
        const LeafPicture picture = pictureOfLeaf(leaf, fine ? 900 : 360);
        const auto place = [&](Vec2 share) {
            const Bounds& box = picture.bounds;
            return toQt(leaf.outlines.front().fromLeafSpace(
                {lerp(box.low.x, box.high.x, share.x), lerp(box.high.y, box.low.y, share.y)}));
        };
        const QPointF origin = place({0, 0});
        const QPointF x = (place({1, 0}) - origin) / picture.image.width();
        const QPointF y = (place({0, 1}) - origin) / picture.image.height();
        layers.blade = picture.image;
        layers.bladeToDrawing = {x.x(), x.y(), y.x(), y.y(), origin.x(), origin.y()};
    }
    return layers;
}

void CanvasBackdrop::request(bool fine) {
    m_thread.post([this, leaf = m_leaf, fine] {
        QMetaObject::invokeMethod(this, [this, layers = make(leaf, fine)] {
            const bool isOtherPicture = layers.leaf.scan.color != m_shown.leaf.scan.color;
            m_shown = layers;
            emit changed();
            if (isOtherPicture) {
                emit pictureChanged();
            }
        });
    });
}

QRectF CanvasBackdrop::pictureRect() const {
    const QImage& picture = m_shown.picture;
    return picture.isNull() ? QRectF()
                            : QRectF({}, QSizeF(picture.size()) * static_cast<qreal>(pictureWidth) / picture.width());
}

void CanvasBackdrop::paintPicture(QPainter& painter) const {
    if (!m_shown.picture.isNull()) {
        painter.drawImage(pictureRect(), m_shown.picture);
    }
}

void CanvasBackdrop::paintBlade(QPainter& painter, const QPainterPath& shape) const {
    painter.save();
    const QColor color(m_leaf.color.red, m_leaf.color.green, m_leaf.color.blue, m_shown.picture.isNull() ? 255 : 60);
    if (!m_shown.picture.isNull() && m_leaf.wearsPicture) {
        painter.setClipPath(shape);
        paintPicture(painter);
    } else if (m_shown.blade.isNull() || m_shown.leaf.outlines != m_leaf.outlines) {
        painter.fillPath(shape, color);
        painter.setClipPath(shape);
    }
    if (!m_shown.blade.isNull()) {
        painter.setTransform(m_shown.bladeToDrawing, true);
        painter.drawImage(QPointF(), m_shown.blade);
    }
    painter.restore();
}

} // namespace coppice
