#include "nodes/graph_painting.h"

#include "nodes/node_painting.h"
#include "nodes/node_style.h"

#include <QPainter>

#include <algorithm>

namespace coppice {
namespace {

/// Qt draws lines of one pixel many times faster than wider ones.
constexpr double leastZoomForWideWires = 0.45;

void paintGrid(QPainter& painter, const QRectF& seen, double zoom) {
    double step = 24;
    while (step * zoom < 16) {
        step *= 2;
    }
    QPolygonF dots;
    const QPointF first(std::ceil(seen.left() / step) * step, std::ceil(seen.top() / step) * step);
    for (int row = 0; row * step <= seen.height(); ++row) {
        for (int column = 0; column * step <= seen.width(); ++column) {
            dots << first + QPointF(column, row) * step;
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(QColor(66, 71, 78), 0));
    painter.drawPoints(dots);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintFrame(QPainter& painter, const RuleFrame& frame, bool isSelected) {
    const QRectF rect = rectOf(frame);
    painter.setPen(QPen(isSelected ? nodeColors::selection : QColor(255, 255, 255, 30), isSelected ? 1.6 : 1));
    painter.setBrush(QColor(150, 175, 200, 16));
    painter.drawRoundedRect(rect, 8, 8);
    painter.setPen(QPen(QColor(255, 255, 255, 70), 1));
    for (const double size : {9.0, 14.0}) {
        painter.drawLine(rect.bottomRight() - QPointF(size, 4), rect.bottomRight() - QPointF(4, size));
    }
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(16);
    painter.setFont(font);
    painter.setPen(nodeColors::text);
    painter.drawText(titleRectOf(frame).adjusted(16, 2, -16, 0), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     QString::fromStdString(frame.label));
    painter.restore();
}

} // namespace

void paintWire(QPainter& painter, QPointF from, QPointF to, const QColor& color) {
    const QPainterPath path = wirePath(from, to);
    if (painter.transform().m11() < leastZoomForWideWires) {
        painter.strokePath(path, QPen(color, 0));
        return;
    }
    painter.strokePath(path, QPen(QColor(12, 13, 15, 190), 4.4));
    painter.strokePath(path, QPen(color, 2.2));
}

void paintGraph(QPainter& painter, const GraphModel& model, const QRectF& seen, double zoom, const NodeRow* hovered) {
    paintGrid(painter, seen, zoom);
    const GraphSelection& selection = model.selection();
    const std::vector<RuleFrame>& frames = model.graph().frames;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (rectOf(frames[i]).intersects(seen)) {
            paintFrame(painter, frames[i], selection.frames.contains(i));
        }
    }
    for (const Wire& wire : model.layout().wires()) {
        if (QRectF(wire.from, wire.to).normalized().adjusted(-50, -3, 50, 3).intersects(seen)) {
            const bool isLit = selection.nodes.contains(wire.link->from) || selection.nodes.contains(wire.link->to);
            paintWire(painter, wire.from, wire.to,
                      wire.isMuted ? QColor(140, 70, 64) : colorOf(wire.type).lighter(isLit ? 135 : 90));
        }
    }
    for (const NodeBox& box : model.layout().boxes()) {
        if (box.rect.adjusted(-8, -24, 8, 8).intersects(seen)) {
            paintNode(painter, model, box, hovered, zoom);
        }
    }
}

void paintRefusal(QPainter& painter, const QRectF& area, QPointF pointer, const QString& reason) {
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    const QString text = reason.left(1).toUpper() + reason.mid(1);
    QRectF box = painter.boundingRect(QRectF(0, 0, std::min(300.0, area.width() - 32), 1000), flags, text);
    box.moveLeft(std::max(std::min(pointer.x() + 22, area.right() - box.width() - 16), 16.0));
    box.moveTop(pointer.y() + 40 + box.height() < area.bottom() ? pointer.y() + 28
                                                                : std::max(pointer.y() - 24 - box.height(), 10.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(150, 52, 38));
    painter.drawRoundedRect(box.adjusted(-10, -6, 10, 6), 6, 6);
    painter.setPen(Qt::white);
    painter.drawText(box, flags, text);
}

} // namespace coppice
