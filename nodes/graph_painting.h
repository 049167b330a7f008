#pragma once

#include "nodes/graph_model.h"

class QPainter;

namespace coppice {

/// The grid, the frames, the wires and the nodes that show in `seen`, in the graph's pixels.
void paintGraph(QPainter& painter, const GraphModel& model, const QRectF& seen, double zoom, const NodeRow* hovered);
void paintWire(QPainter& painter, QPointF from, QPointF to, const QColor& color);
/// On a plate beside `pointer`, and within `area`.
void paintRefusal(QPainter& painter, const QRectF& area, QPointF pointer, const QString& reason);

} // namespace coppice
