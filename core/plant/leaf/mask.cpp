#include "core/plant/leaf/mask.h"

#include <QPainter>

namespace coppice {
namespace {

constexpr int maskBorder = 2;
constexpr int halfCovered = 128;

/// Walks the cracks between pixels with the inside on its right, and notes where each crack's two pixels cross a half.
Ring traceRing(const Mask& mask, glm::ivec2 firstPixel, Mask& visited) {
    const auto coverage = [&](glm::ivec2 at) -> int {
        return at.x < 0 || at.y < 0 || at.x >= mask.width() || at.y >= mask.height() ? 0 : mask(at.x, at.y);
    };
    const auto rightOf = [](glm::ivec2 step) { return glm::ivec2(-step.y, step.x); };
    const glm::ivec2 upward(0, -1);
    Ring ring;
    glm::ivec2 inside = firstPixel;
    glm::ivec2 step = upward;
    do {
        const glm::ivec2 outside = inside - rightOf(step);
        const auto within = static_cast<float>(coverage(inside));
        const float share = (within - 127.5F) / (within - static_cast<float>(coverage(outside)));
        ring.push_back(lerp(Vec2(inside), Vec2(outside), share) + 0.5F);
        if (step == upward) {
            visited(inside.x, inside.y) = 1;
        }
        if (coverage(outside + step) >= halfCovered) {
            inside = outside + step;
            step = -rightOf(step);
        } else if (coverage(inside + step) >= halfCovered) {
            inside += step;
        } else {
            step = rightOf(step);
        }
    } while (inside != firstPixel || step != upward);
    return ring;
}

} // namespace

QPainterPath toQt(const std::vector<Contour>& contours, Qt::FillRule rule) {
    QPainterPath path;
    path.setFillRule(rule);
    for (const Contour& contour : contours) {
        path.moveTo(toQt(contour.nodes.front().point));
        for (std::size_t i = 0; i + (contour.isOpen ? 1 : 0) < contour.nodes.size(); ++i) {
            const PathNode& node = contour.nodes[i];
            const QPointF end = toQt(contour.nodes[contour.after(i)].point);
            if (node.segment == Segment::Cubic) {
                path.cubicTo(toQt(node.first), toQt(node.second), end);
            } else if (node.segment == Segment::Quadratic) {
                path.quadTo(toQt(node.first), end);
            } else {
                path.lineTo(end);
            }
        }
    }
    return path;
}

QPainterPath toQt(const std::vector<Ring>& rings, Qt::FillRule rule) {
    QPainterPath path;
    path.setFillRule(rule);
    for (const Ring& ring : rings) {
        QPolygonF polygon(static_cast<qsizetype>(ring.size()));
        std::ranges::transform(ring, polygon.begin(), [](Vec2 point) { return toQt(point); });
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

QImage borrowedQImage(Mask& mask) {
    return {&mask(0, 0), mask.width(), mask.height(), mask.width(), QImage::Format_Alpha8};
}

Bounds boundsOf(const std::vector<Ring>& rings) {
    Bounds bounds;
    for (const Ring& ring : rings) {
        for (const Vec2 point : ring) {
            bounds.add(Vec3(point, 0));
        }
    }
    return bounds;
}

PixelFrame::PixelFrame(const Bounds& box, int longestSide)
    : scale(static_cast<float>(longestSide) / std::max({box.size().x, box.size().y, 1e-12F})),
      origin(Vec2(box.centre() - box.size() / 2.0F) - maskBorder / scale),
      size(Vec2(box.size()) * scale + (2.0F * maskBorder + 1)) {}

QTransform PixelFrame::transform() const {
    const auto factor = static_cast<qreal>(scale);
    return QTransform::fromScale(factor, factor).translate(-toQt(origin).x(), -toQt(origin).y());
}

Mask PixelFrame::paint(const QPainterPath& path) const {
    Mask mask(size.x, size.y);
    QImage canvas = borrowedQImage(mask);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(transform().map(path), Qt::black);
    return mask;
}

std::vector<Ring> traceMask(const Mask& mask) {
    std::vector<Ring> rings;
    Mask visited(mask.width(), mask.height());
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask(x, y) >= halfCovered && (x == 0 || mask(x - 1, y) < halfCovered) && visited(x, y) == 0) {
                rings.push_back(traceRing(mask, {x, y}, visited));
            }
        }
    }
    return rings;
}

DepthField::DepthField(const std::vector<Ring>& rings, int resolution, Qt::FillRule rule)
    : m_frame(boundsOf(rings), resolution), m_depths(m_frame.size.x, m_frame.size.y) {
    const Mask mask = m_frame.paint(toQt(rings, rule));
    const float straight = pixelSize();
    const float slanting = 1.414F * straight;
    // A chamfer distance: one sweep down and one back up.
    for (const int way : {1, -1}) {
        for (int row = 1; row + 1 < mask.height(); ++row) {
            for (int column = 1; column + 1 < mask.width(); ++column) {
                const int x = way > 0 ? column : mask.width() - 1 - column;
                const int y = way > 0 ? row : mask.height() - 1 - row;
                const float nearest = std::min(std::min(m_depths(x - way, y), m_depths(x, y - way)) + straight,
                                               std::min(m_depths(x - 1, y - way), m_depths(x + 1, y - way)) + slanting);
                m_depths(x, y) =
                    way < 0 ? std::min(m_depths(x, y), nearest) : (mask(x, y) >= halfCovered / 2 ? nearest : 0);
            }
        }
    }
}

float DepthField::reach(Vec2 from, Vec2 direction, float grace) const {
    float distance = 0;
    for (float depth = at(from); depth > 0 || distance < grace; depth = at(from + direction * distance)) {
        distance += std::max(0.8F * depth, pixelSize());
    }
    return distance;
}

} // namespace coppice
