#include "app/leaf/canvas_view.h"

#include "core/plant/leaf/mask.h"

#include <QPainter>

namespace coppice {

QTransform CanvasView::transform() const {
    const QPointF shift = toQt(origin);
    return QTransform::fromTranslate(shift.x(), shift.y()).scale(static_cast<qreal>(scale), static_cast<qreal>(scale));
}

float CanvasView::gridStep() const {
    const float least = 14 / scale;
    const float power = std::pow(10.0F, std::floor(std::log10(least)));
    return power * (least <= 2 * power ? 2.0F : (least <= 5 * power ? 5.0F : 10.0F));
}

Vec2 CanvasView::snapped(Vec2 point, const LeafOutline& outline, const NodeSet& moving) const {
    for (const NodeId id : snaps ? allNodes(outline) : NodeSet()) {
        if (isNear(point, pointOf(outline, id)) && !moving.contains(id)) {
            return pointOf(outline, id);
        }
    }
    const Vec2 onGrid = snaps ? glm::round(point / gridStep()) * gridStep() : point;
    const auto ontoAxis = [&](Vec2 near) { return outline.fromLeafSpace(outline.toLeafSpace(near) * Vec2(0, 1)); };
    return (snaps || outline.isMirrored) && isNear(point, ontoAxis(point)) ? ontoAxis(onGrid) : onGrid;
}

Vec2 atWholeAngle(Vec2 from, Vec2 to) {
    const float step = radians(15.0F);
    const float angle = std::round(std::atan2(to.y - from.y, to.x - from.x) / step) * step;
    const Vec2 direction(std::cos(angle), std::sin(angle));
    return from + direction * glm::dot(to - from, direction);
}

void marks::drawNode(QPainter& painter, Vec2 at, bool isSmooth, const QColor& color, float radius) {
    painter.setPen(QPen(shadow, 1));
    painter.setBrush(color);
    const QRectF box(toQt(at - radius), toQt(at + radius));
    if (isSmooth) {
        painter.drawEllipse(box.adjusted(-0.5, -0.5, 0.5, 0.5));
    } else {
        painter.drawRect(box);
    }
}

void marks::drawHandle(QPainter& painter, Vec2 node, Vec2 at) {
    painter.setPen(QPen(handle, 1));
    painter.drawLine(toQt(node), toQt(at));
    drawNode(painter, at, true, handle, 3);
}

} // namespace coppice
