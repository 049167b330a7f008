#include "core/base/contour.h"

namespace coppice {

Vec2 Contour::pointAt(std::size_t node, float t) const {
    const PathNode& from = nodes[node];
    const Vec2 to = nodes[after(node)].point;
    if (from.segment == Segment::Line) {
        return lerp(from.point, to, t);
    }
    const Vec2 early = lerp(from.point, from.first, t);
    const Vec2 late = lerp(from.second, to, t);
    if (from.segment == Segment::Quadratic) {
        return lerp(early, late, t);
    }
    const Vec2 middle = lerp(from.first, from.second, t);
    return lerp(lerp(early, middle, t), lerp(middle, late, t), t);
}

Ring flatten(const Contour& contour, float tolerance) {
    Ring ring;
    for (std::size_t i = 0; i < contour.nodes.size(); ++i) {
        const PathNode& node = contour.nodes[i];
        ring.push_back(node.point);
        if (node.segment == Segment::Line) {
            continue;
        }
        // Wang's bound on the steps, from the second differences of the control polygon.
        const Vec2 end = contour.nodes[contour.after(i)].point;
        const float bend = node.segment == Segment::Quadratic
                               ? glm::length(node.point - 2.0F * node.first + end) / 4
                               : 0.75F * std::max(glm::length(node.point - 2.0F * node.first + node.second),
                                                  glm::length(node.first - 2.0F * node.second + end));
        const int steps = 1 + static_cast<int>(std::min(std::sqrt(bend / (tolerance + 1e-20F)), 63.0F));
        for (int step = 1; step < steps; ++step) {
            ring.push_back(contour.pointAt(i, static_cast<float>(step) / static_cast<float>(steps)));
        }
    }
    return ring;
}

float signedArea(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += static_cast<double>(cross(ring[i - 1] - ring[0], ring[i] - ring[0]));
    }
    return static_cast<float>(twice / 2);
}

float signedArea(const Contour& contour) {
    return signedArea(flatten(contour, 0));
}

// Andrew's monotone chain.
Ring convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Ring hull;
    for (int pass = 0; pass < 2 && !points.empty(); ++pass) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Bounds boundsOf(const std::vector<Contour>& contours) {
    Bounds bounds;
    for (const Contour& contour : contours) {
        for (std::size_t i = 0; i < contour.nodes.size(); ++i) {
            const int steps = contour.nodes[i].segment == Segment::Line ? 1 : 16;
            for (int step = 0; step < steps; ++step) {
                bounds.add(Vec3(contour.pointAt(i, static_cast<float>(step) / 16), 0));
            }
        }
    }
    return bounds;
}

void transform(Contour& contour, const std::function<Vec2(Vec2)>& map) {
    for (PathNode& node : contour.nodes) {
        node.point = map(node.point);
        if (node.segment != Segment::Line) {
            node.first = map(node.first);
            node.second = map(node.second);
        }
    }
}

void reverse(Contour& contour) {
    const Contour old = contour;
    for (std::size_t i = 0; i < old.nodes.size(); ++i) {
        const std::size_t same = (old.nodes.size() - i) % old.nodes.size();
        const PathNode& arriving = old.nodes[old.before(same)];
        contour.nodes[i] = {old.nodes[same].point, arriving.segment, arriving.second, arriving.first};
    }
}

void splitSegment(Contour& contour, std::size_t node, float t) {
    PathNode& from = contour.nodes[node];
    PathNode added{contour.pointAt(node, t), from.segment};
    const Vec2 early = lerp(from.point, from.first, t);
    const Vec2 middle = lerp(from.first, from.second, t);
    const Vec2 late = lerp(from.second, contour.nodes[contour.after(node)].point, t);
    if (from.segment != Segment::Line) {
        const bool cubic = from.segment == Segment::Cubic;
        from.first = early;
        from.second = cubic ? lerp(early, middle, t) : early;
        added.first = cubic ? lerp(middle, late, t) : late;
        added.second = late;
    }
    contour.nodes.insert(contour.nodes.begin() + static_cast<std::ptrdiff_t>(node) + 1, added);
}

} // namespace coppice
