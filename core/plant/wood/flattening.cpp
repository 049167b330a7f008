#include "core/plant/wood/flattening.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <numeric>

namespace coppice {

std::size_t Flattening::add(const Vec3& position, Vec2 uv, bool isPinned) {
    m_positions.push_back(position);
    m_uvs.push_back(uv);
    m_isPinned.push_back(isPinned);
    return m_uvs.size() - 1;
}

void Flattening::addTriangle(const std::array<std::size_t, 3>& corners) {
    const Vec3 first = m_positions[corners[1]] - m_positions[corners[0]];
    const Vec3 second = m_positions[corners[2]] - m_positions[corners[0]];
    const float base = std::max(glm::length(first), 1e-6F);
    const float along = glm::dot(second, first) / base;
    // A sliver would be so stiff that the sweeps stalled.
    const float height =
        std::max(glm::length(glm::cross(first, second)) / base, 0.08F * std::max(base, std::abs(along)));
    const Vec2 ofThird(0, -1 / height); // An image's v runs down.
    const Vec2 ofSecond(1 / base, along / (base * height));
    m_triangles.push_back({corners, {-ofSecond - ofThird, ofSecond, ofThird}, base * height / 2});
}

void Flattening::relax(int sweeps, std::size_t rigid) {
    constexpr float overshoot = 1.5F;
    std::vector<std::size_t> starts(m_uvs.size() + 1);
    for (const Triangle& triangle : m_triangles) {
        std::ranges::for_each(triangle.corners, [&](std::size_t point) { ++starts[point]; });
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::pair<std::size_t, Vec2>> uses(starts.back()); // By point: its triangles, and its slope in each.
    for (std::size_t i = 0; i < 3 * m_triangles.size(); ++i) {
        uses[--starts[m_triangles[i / 3].corners[i % 3]]] = {i / 3, m_triangles[i / 3].slopes[i % 3]};
    }
    std::vector<glm::mat2> misses(m_triangles.size()); // From each one's mapping to the nearest rotation.
    const auto move = [&](std::size_t first, std::size_t end) {
        Vec2 pull(0);
        float stiffness = 1e-12F;
        const std::span own = std::span(uses).subspan(starts[first], starts[end] - starts[first]);
        for (const auto& [triangle, slope] : own) {
            pull += m_triangles[triangle].area * (misses[triangle] * slope);
            stiffness += m_triangles[triangle].area * glm::dot(slope, slope);
        }
        const Vec2 step = pull * (overshoot / stiffness);
        std::ranges::for_each(std::span(m_uvs).subspan(first, end - first), [&](Vec2& uv) { uv += step; });
        std::ranges::for_each(own, [&](const auto& use) { misses[use.first] -= glm::outerProduct(step, use.second); });
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        std::ranges::transform(m_triangles, misses.begin(), [&](const Triangle& triangle) {
            const Vec2 origin = m_uvs[triangle.corners[0]];
            const glm::mat2 mapping = glm::outerProduct(m_uvs[triangle.corners[1]] - origin, triangle.slopes[1]) +
                                      glm::outerProduct(m_uvs[triangle.corners[2]] - origin, triangle.slopes[2]);
            const Vec2 turn =
                glm::normalize(Vec2(mapping[0][0] + mapping[1][1] + 1e-9F, mapping[0][1] - mapping[1][0]));
            return glm::mat2(turn.x, turn.y, -turn.y, turn.x) - mapping;
        });
        for (std::size_t point = 0; point + rigid < m_uvs.size(); ++point) {
            if (!m_isPinned[point]) {
                move(point, point + 1);
            }
        }
        move(m_uvs.size() - rigid, m_uvs.size());
    }
}

} // namespace coppice
