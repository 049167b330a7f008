#pragma once

#include "core/plant/edit/outline_editing.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace coppice {

/// Where a drawing lies on the canvas, and what draws a dragged point to itself.
struct CanvasView {
    static constexpr float grip = 8; ///< How near in pixels the pointer takes hold of a thing.

    float scale = 4;
    Vec2 origin{0}; ///< The pixel of the drawing's (0, 0).
    bool snaps = false;

    [[nodiscard]] Vec2 toPixel(Vec2 point) const { return origin + point * scale; }
    [[nodiscard]] Vec2 toDrawing(Vec2 pixel) const { return (pixel - origin) / scale; }
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] bool isNear(Vec2 a, Vec2 b) const { return glm::distance(a, b) * scale <= grip; }
    /// 1, 2 or 5 times a power of ten.
    [[nodiscard]] float gridStep() const;

    /// A mirror's axis always draws points in. While snapping is on, so do the grid and the nodes that are not
    /// `moving`.
    [[nodiscard]] Vec2 snapped(Vec2 point, const LeafOutline& outline, const NodeSet& moving = {}) const;
};

/// `to`, turned about `from` to the nearest multiple of 15°.
Vec2 atWholeAngle(Vec2 from, Vec2 to);

// The marks that all tools share. Places are in pixels.
namespace marks {

constexpr QColor line(0xf2, 0xf5, 0xf7);
constexpr QColor selected(0xff, 0xb4, 0x47);
constexpr QColor handle(0x7c, 0xc4, 0xff);
constexpr QColor shadow(0x10, 0x12, 0x14, 170);

/// Round if smooth, and square if a corner.
void drawNode(QPainter& painter, Vec2 at, bool isSmooth, const QColor& color, float radius = 4);
void drawHandle(QPainter& painter, Vec2 node, Vec2 at);

} // namespace marks
} // namespace coppice
