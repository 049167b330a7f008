#include "core/plant/wood/flattening.h"

#include <glm/matrix.hpp>

#include <numeric>
#include <utility>

namespace coppice {

std::size_t Flattening::add(Vec2 freedom) {
    m_shifts.emplace_back(0);
    m_freedoms.push_back(freedom);
    return m_shifts.size() - 1;
}

void Flattening::addTriangle(const std::array<std::size_t, 3>& corners, const std::array<Vec3, 3>& places,
                             const std::array<Vec2, 3>& uvs, const Vec3& grain) {
    const Vec3 first = places[1] - places[0];
    const Vec3 second = places[2] - places[0];
    const float base = glm::length(first);
    const float longest = std::max({base, glm::length(second), glm::distance(first, second)});
    const float height = glm::length(glm::cross(first, second)) / (base + 1e-12F);
    if (std::min(base, height) < 1e-3F * longest + 1e-6F) {
        return;
    }
    const float along = glm::dot(second, first) / base;
    const Vec2 ofThird(0, -1 / height); // An image's v runs down.
    const Vec2 ofSecond(1 / base, along / (base * height));
    // A sliver would be so stiff that the sweeps stalled.
    const float plumpness = std::min(base * height / (0.05F * square(longest)), 1.0F);
    m_triangles.push_back(
        {corners,
         {-ofSecond - ofThird, ofSecond, ofThird},
         plumpness * base * height / 2,
         glm::outerProduct(uvs[1] - uvs[0], ofSecond) + glm::outerProduct(uvs[2] - uvs[0], ofThird),
         Vec2(glm::dot(grain, first) / base, -glm::dot(grain, second - first * (along / base)) / height)});
}

bool Flattening::aim(Triangle& triangle) const {
    // A mapping is a rotation and a mirror. The sum and the difference of their sizes are its two stretches.
    const glm::mat2& mapping = triangle.mapping;
    const Vec2 turn = Vec2(mapping[0][0] + mapping[1][1], mapping[0][1] - mapping[1][0]) / 2.0F;
    const Vec2 mirror = Vec2(mapping[0][0] - mapping[1][1], mapping[0][1] + mapping[1][0]) / 2.0F;
    const Vec2 sizes = Vec2(glm::length(turn), glm::length(mirror)) + 1e-12F;
    const Vec2 stretches(sizes.x + sizes.y, sizes.x - sizes.y);
    Vec2 wanted = glm::clamp(stretches, 1 / m_slack, m_slack);
    const float area = wanted.x * wanted.y;
    wanted *= std::sqrt(std::clamp(area, 1 / m_slack, m_slack) / area);
    const Vec2 a = turn * ((wanted.x + wanted.y) / (2 * sizes.x));
    const Vec2 b = mirror * ((wanted.x - wanted.y) / (2 * sizes.y));
    triangle.goal = glm::mat2(a.x + b.x, a.y + b.y, b.y - a.y, a.x - b.x);
    float veer = 0;
    if (const float firmness = glm::length(triangle.grain); firmness > 0) {
        // Bark that is out of shape already is not turned any further.
        const float strain = std::max(stretches.x, 1 / std::max(stretches.y, 0.1F));
        const Vec2 way = triangle.goal * triangle.grain;
        const float tangent = std::clamp(-way.x / std::max(-way.y, 1e-6F), -0.55F, 0.55F);
        veer = tangent * firmness * smoothStep(1.6F, 1.25F, strain);
        const Vec2 ahead = glm::normalize(Vec2(1, veer));
        triangle.goal = glm::mat2(ahead.x, ahead.y, -ahead.y, ahead.x) * triangle.goal;
    }
    // The more that one is squeezed flat, which smears the bark, the harder it pushes back. Weights that rose
    // and fell would keep the sweeps from settling.
    triangle.weight = std::max(triangle.weight, triangle.area / square(std::clamp(stretches.y, 0.3F, 1.0F)));
    return std::max({std::abs(wanted.x - stretches.x), std::abs(wanted.y - stretches.y), std::abs(veer)}) > 0.06F;
}

void Flattening::relax(int sweeps, std::size_t rigid) {
    constexpr float overshoot = 1.6F;
    constexpr float leastChange = 0.015F; // Of a mapping. Strain that cannot be shed must come to rest.
    std::vector<std::size_t> starts(m_shifts.size() + 1);
    for (const Triangle& triangle : m_triangles) {
        std::ranges::for_each(triangle.corners, [&](std::size_t point) { ++starts[point]; });
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::pair<Triangle*, Vec2>> uses(starts.back()); // By point: its triangles, and its slope in each.
    for (Triangle& triangle : m_triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            uses[--starts[triangle.corners[i]]] = {&triangle, triangle.slopes[i]};
        }
    }
    const auto move = [&](std::size_t first, std::size_t end, Vec2 reach) {
        Vec2 pull(0);
        float stiffness = 1e-12F;
        const std::span own = std::span(uses).subspan(starts[first], starts[end] - starts[first]);
        for (const auto& [triangle, slope] : own) {
            pull += triangle->weight * ((triangle->goal - triangle->mapping) * slope);
            stiffness += triangle->weight * glm::dot(slope, slope);
        }
        Vec2 step = pull * reach / stiffness;
        if (!own.empty() && glm::dot(step, step) * glm::dot(own[0].second, own[0].second) < square(leastChange)) {
            return;
        }
        for (const auto& [triangle, slope] : own) { // One that turned over would pull the wrong way.
            const float area = glm::determinant(triangle->mapping);
            const float loss = area - glm::determinant(triangle->mapping + glm::outerProduct(step, slope));
            step *= area > 0.05F && loss > 0.5F * area ? 0.5F * area / loss : 1;
        }
        std::ranges::for_each(std::span(m_shifts).subspan(first, end - first), [&](Vec2& shift) { shift += step; });
        for (const auto& [triangle, slope] : own) {
            triangle->mapping += glm::outerProduct(step, slope);
            triangle->hasMoved = true;
        }
    };
    std::vector<std::uint8_t> isStrained(m_shifts.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (Triangle& triangle : m_triangles) {
            if (std::exchange(triangle.hasMoved, false) && aim(triangle)) {
                std::ranges::for_each(triangle.corners, [&](std::size_t point) { isStrained[point] = 1; });
            }
        }
        for (std::size_t point = 0; point < m_shifts.size(); ++point) {
            if (std::exchange(isStrained[point], 0) != 0) {
                move(point, point + 1, overshoot * m_freedoms[point]);
            }
        }
        // Two corners of one triangle are up to twice as stiff together as apart.
        move(m_shifts.size() - rigid, m_shifts.size(), Vec2(0.9F, 0));
    }
}

} // namespace coppice
