#include "core/image/cutout.h"
#include "core/base/contour.h"

#include <optional>

namespace coppice {
namespace {

/// Drops the edge whose neighbours, extended to meet inside the box, add the least area. False if none can go.
bool dropCheapestEdge(std::vector<Vec2>& polygon, Vec2 low, Vec2 high) {
    const std::size_t count = polygon.size();
    std::optional<std::pair<std::size_t, Vec2>> cheapest;
    float leastArea = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 from = polygon[i];
        const Vec2 edge = polygon[(i + 1) % count] - from;
        const Vec2 before = from - polygon[(i + count - 1) % count];
        const Vec2 after = polygon[(i + 2) % count] - polygon[(i + 1) % count];
        if (cross(before, after) <= 0) {
            continue;
        }
        const Vec2 meeting = from + before * (cross(edge, after) / cross(before, after));
        const float area = std::abs(cross(meeting - from, edge));
        if (area < leastArea && meeting == glm::clamp(meeting, low, high)) {
            leastArea = area;
            cheapest = {i, meeting};
        }
    }
    if (cheapest) {
        polygon[cheapest->first] = cheapest->second;
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>((cheapest->first + 1) % count));
    }
    return cheapest.has_value();
}

/// The bounding box, with up to `cuts` of its corners cut off as far as the hull allows.
std::vector<Vec2> trimmedBox(const std::vector<Vec2>& hull, int cuts, Vec2 low, Vec2 high) {
    if (!hull.empty()) {
        low = high = hull.front();
    }
    for (const Vec2 point : hull) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const std::vector<Vec2> box{low, {high.x, low.y}, high, {low.x, high.y}};
    std::vector<float> depths(4, hull.empty() ? 0 : std::numeric_limits<float>::max());
    for (std::size_t i = 0; i < 4; ++i) {
        for (const Vec2 point : hull) {
            depths[i] = std::min(depths[i], std::abs(point.x - box[i].x) + std::abs(point.y - box[i].y));
        }
    }
    std::vector<Vec2> polygon;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto deeper = std::ranges::count_if(depths, [&](const float& depth) {
            return std::pair(depth, &depth) > std::pair<float, const float*>(depths[i], &depths[i]);
        });
        const float depth = deeper < cuts ? depths[i] : 0;
        polygon.push_back(box[i] + glm::sign(box[(i + 3) % 4] - box[i]) * depth);
        polygon.push_back(box[i] + glm::sign(box[(i + 1) % 4] - box[i]) * depth);
    }
    return convexHull(polygon).size() >= 3 ? convexHull(polygon) : box;
}

} // namespace

std::vector<Vec2> enclosingPolygon(std::vector<Vec2> points, int corners, Vec2 low, Vec2 high) {
    const std::vector<Vec2> hull = convexHull(std::move(points));
    std::vector<Vec2> polygon = hull;
    const auto budget = static_cast<std::size_t>(corners);
    while (polygon.size() > budget && dropCheapestEdge(polygon, low, high)) {
    }
    return polygon.size() >= 3 && polygon.size() <= budget ? polygon : trimmedBox(hull, corners - 4, low, high);
}

} // namespace coppice
