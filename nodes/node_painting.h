#pragma once

#include "nodes/graph_model.h"

class QPainter;

namespace coppice {

/// In the graph's pixels. Far out, a node is only its colours. `hovered` may be null.
void paintNode(QPainter& painter, const GraphModel& model, const NodeBox& box, const NodeRow* hovered, double zoom);

} // namespace coppice
