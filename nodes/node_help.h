#pragma once

#include "nodes/graph_model.h"

namespace coppice {

/// A tooltip as rich text, or empty.
QString helpFor(const GraphModel& model, const GraphHit& hit);
Qt::CursorShape cursorFor(const GraphModel& model, const GraphHit& hit);
/// Whether the hit is on a number that a drag changes.
bool isOnNumber(const GraphModel& model, const GraphHit& hit);

} // namespace coppice
