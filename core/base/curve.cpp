#include "core/base/curve.h"

namespace coppice {
namespace {

std::vector<Vec2> levelPoints() {
    return {{0, 1}, {1, 1}};
}

} // namespace

Curve::Curve(std::vector<Vec2> points) {
    if (points == levelPoints()) {
        return;
    }
    m_points = std::move(points);
    m_slopes.resize(m_points.size());
    const auto chord = [this](std::size_t i) {
        return (m_points[i + 1].y - m_points[i].y) / std::max(m_points[i + 1].x - m_points[i].x, 1e-6F);
    };
    for (std::size_t i = 0; i < m_points.size() && m_points.size() > 1; ++i) {
        const float before = chord(i == 0 ? 0 : i - 1);
        const float after = chord(std::min(i, m_points.size() - 2));
        // The harmonic mean keeps each piece monotone.
        m_slopes[i] = before * after > 0 ? 2 * before * after / (before + after) : 0;
    }
}

std::vector<Vec2> Curve::points() const {
    return m_points.empty() ? levelPoints() : m_points;
}

float Curve::peak() const {
    return m_points.empty() ? 1 : std::ranges::max(m_points, {}, [](const Vec2& point) { return point.y; }).y;
}

float Curve::interpolate(float x) const {
    if (x <= m_points.front().x) {
        return m_points.front().y;
    }
    if (x >= m_points.back().x) {
        return m_points.back().y;
    }
    std::size_t i = 0;
    while (m_points[i + 1].x <= x) {
        ++i;
    }
    const float width = m_points[i + 1].x - m_points[i].x;
    const float rise = m_points[i + 1].y - m_points[i].y;
    const float t = (x - m_points[i].x) / width;
    const float bow = (1 - t) * (m_slopes[i] * width - rise) - t * (m_slopes[i + 1] * width - rise);
    return m_points[i].y + t * rise + t * (1 - t) * bow;
}

} // namespace coppice
