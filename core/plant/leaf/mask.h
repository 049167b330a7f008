#pragma once

#include "core/base/contour.h"
#include "core/image/image.h"

#include <QImage>
#include <QPainterPath>

// Between shapes and pixels, both ways.

namespace coppice {

/// Coverage from 0 to 255.
using Mask = Grid<std::uint8_t>;

inline QPointF toQt(Vec2 point) {
    return {static_cast<qreal>(point.x), static_cast<qreal>(point.y)};
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}

QPainterPath toQt(const std::vector<Contour>& contours, Qt::FillRule rule = Qt::WindingFill);
QPainterPath toQt(const std::vector<Ring>& rings, Qt::FillRule rule = Qt::OddEvenFill);

/// Shares the pixels of `mask` as an alpha channel to paint on.
QImage borrowedQImage(Mask& mask);

/// Square pixels that cover a box, with a clear border.
struct PixelFrame {
    PixelFrame(const Bounds& box, int longestSide);

    [[nodiscard]] Vec2 toPixels(Vec2 point) const { return (point - origin) * scale; }
    [[nodiscard]] Vec2 fromPixels(Vec2 pixel) const { return pixel / scale + origin; }
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] Mask paint(const QPainterPath& path) const;

    float scale;
    Vec2 origin;
    glm::ivec2 size;
};

/// The lines where coverage crosses a half, in pixels. Shapes have a positive area and holes a negative one, and
/// each ring comes after the one that holds it.
std::vector<Ring> traceMask(const Mask& mask);

/// How deep each place lies inside a shape.
class DepthField {
public:
    DepthField(const std::vector<Ring>& rings, int resolution, Qt::FillRule rule = Qt::OddEvenFill);

    /// 0 outside.
    [[nodiscard]] float at(Vec2 point) const {
        const Vec2 pixel = glm::clamp(m_frame.toPixels(point), Vec2(0), Vec2(m_frame.size - 1));
        return m_depths(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }
    /// How far a ray stays inside, once it has got in within `grace`.
    [[nodiscard]] float reach(Vec2 from, Vec2 direction, float grace = 0) const;
    [[nodiscard]] float pixelSize() const { return 1 / m_frame.scale; }

private:
    PixelFrame m_frame;
    Grid<float> m_depths;
};

Bounds boundsOf(const std::vector<Ring>& rings);

} // namespace coppice
