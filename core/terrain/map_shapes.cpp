#include "core/terrain/map_shapes.h"

namespace coppice {

std::vector<Vec2> curveThrough(std::span<const Vec2> points, bool isClosed) {
    const auto count = static_cast<int>(points.size());
    if (count < 3) {
        return {points.begin(), points.end()};
    }
    const auto at = [&](int i) { return points[isClosed ? (i + count) % count : std::clamp(i, 0, count - 1)]; };
    // Tangents are scaled to each span, so that a short span beside a long one makes no loop.
    const auto heading = [&](int i) {
        const float around = glm::distance(at(i - 1), at(i)) + glm::distance(at(i), at(i + 1));
        return (at(i + 1) - at(i - 1)) / std::max(around, 1e-6F);
    };
    std::vector<Vec2> curve;
    for (int i = 0; i < (isClosed ? count : count - 1); ++i) {
        const float length = glm::distance(at(i), at(i + 1));
        const auto steps = static_cast<int>(std::clamp(length / 5, 4.0F, 16.0F));
        for (int step = 0; step < steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            curve.push_back(lerp(at(i), at(i + 1), smoothStep(0, 1, t)) +
                            (heading(i) * (1 - t) - heading(i + 1) * t) * (length * t * (1 - t)));
        }
    }
    if (!isClosed) {
        curve.push_back(points.back());
    }
    return curve;
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 place) {
    const Vec2 span = to - from;
    return from + span * saturate(glm::dot(place - from, span) / std::max(glm::dot(span, span), 1e-12F));
}

float distanceToLine(std::span<const Vec2> line, Vec2 place) {
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec2 offset = place - nearestOnSegment(line[i], line[std::min(i + 1, line.size() - 1)], place);
        least = std::min(least, glm::dot(offset, offset));
    }
    return std::sqrt(least);
}

float distanceToPolygon(std::span<const Vec2> polygon, Vec2 place) {
    float least = std::numeric_limits<float>::max();
    bool isInside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[i + 1 == polygon.size() ? 0 : i + 1];
        const Vec2 offset = place - nearestOnSegment(from, to, place);
        least = std::min(least, glm::dot(offset, offset));
        if ((from.y > place.y) != (to.y > place.y) &&
            place.x < lerp(from.x, to.x, (place.y - from.y) / (to.y - from.y))) {
            isInside = !isInside;
        }
    }
    return isInside ? -std::sqrt(least) : std::sqrt(least);
}

} // namespace coppice
