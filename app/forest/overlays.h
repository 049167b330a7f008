#pragma once

#include "app/forest/map_view.h"

#include <QColor>

class QPainter;

namespace coppice {

constexpr QColor selectionColor(255, 214, 92);
/// Of a correction whose plant the rules no longer grow.
constexpr QColor goneColor(255, 130, 100);
constexpr QColor brushColor(255, 255, 255);
/// How far above its foot the middle of a marker's head is drawn, in pixels.
constexpr double pinHeight = 22;

/// Over a dark rim, so that it shows on snow and on leaves alike.
void paintLine(QPainter& painter, const QPainterPath& line, const QColor& color, double width = 1.6);
void paintHandle(QPainter& painter, QPointF at, const QColor& color, double radius = 4);
/// Both edges of a road of `width` along `line`.
QPainterPath roadEdges(const MapView& view, std::span<const Vec2> line, float width);

/// The roads, areas and things of `forest`, which may be newer than the picture. Unless `showsAll`, only the markers
/// and the selection.
void paintItems(QPainter& painter, const MapView& view, const ForestSpec& forest, ForestItem selection, bool showsAll);
/// A dot for each pinned plant and a cross for each removed one.
void paintCorrections(QPainter& painter, const MapView& view);
void paintSectors(QPainter& painter, const MapView& view);

} // namespace coppice
