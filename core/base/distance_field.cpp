#include "core/base/distance_field.h"

#include <array>

namespace coppice {
namespace {

constexpr float cellsAlongLongest = 56;
constexpr int borderCells = 3;
constexpr std::array<glm::ivec3, 6> faceSteps{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

/// Calls `visit` with points that cover the triangle no more than `spacing` apart.
template <class Visit>
void coverTriangle(std::span<const Vec3> corners, float spacing, const Visit& visit) {
    const auto stepsOver = [spacing](float length) { return 1 + static_cast<int>(length / spacing); };
    const int rows = stepsOver(std::max(glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2])));
    for (int row = 0; row <= rows; ++row) {
        const float share = static_cast<float>(row) / static_cast<float>(rows);
        const Vec3 from = lerp(corners[0], corners[1], share);
        const Vec3 to = lerp(corners[0], corners[2], share);
        const int columns = stepsOver(glm::distance(from, to));
        for (int column = 0; column <= columns; ++column) {
            visit(lerp(from, to, static_cast<float>(column) / static_cast<float>(columns)));
        }
    }
}

} // namespace

DistanceField::DistanceField(std::vector<Vec3> corners) : m_corners(std::move(corners)) {
    std::ranges::for_each(m_corners, [this](const Vec3& corner) { m_bounds.add(corner); });
    const Vec3 size = m_bounds.size();
    m_cellSize = std::max({size.x, size.y, size.z, 1e-4F}) / cellsAlongLongest;
    m_origin = m_bounds.low - m_cellSize * borderCells;
    m_counts = glm::ivec3(size / m_cellSize) + 2 * borderCells + 2;

    const std::vector<Vec3> nearest = nearestPoints();
    m_distances.resize(nearest.size());
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        m_distances[i] = glm::distance(nearest[i], Vec3(cellOf(i))) * m_cellSize;
    }
    const std::vector<bool> isOpen = openAir();
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        const bool isSkin = m_distances[i] < 0.75F * m_cellSize;
        m_distances[i] = (isOpen[i] || isSkin ? m_distances[i] : -m_distances[i]) - 0.5F * m_cellSize;
    }
}

glm::ivec3 DistanceField::cellOf(std::size_t index) const {
    const auto number = static_cast<int>(index);
    return {number % m_counts.x, number / (m_counts.x * m_counts.z), number / m_counts.x % m_counts.z};
}

/// In cells. Each learns its neighbours' nearest point, in sweeps back and forth.
std::vector<Vec3> DistanceField::nearestPoints() const {
    std::vector<Vec3> nearest(indexOf(m_counts - 1) + 1, Vec3(1e6F));
    const auto offer = [&](const glm::ivec3& cell, const Vec3& point) {
        Vec3& best = nearest[indexOf(cell)];
        const Vec3 toNew = point - Vec3(cell);
        const Vec3 toOld = best - Vec3(cell);
        best = glm::dot(toNew, toNew) < glm::dot(toOld, toOld) ? point : best;
    };
    for (std::size_t first = 0; first + 2 < m_corners.size(); first += 3) {
        coverTriangle(corners().subspan(first, 3), 0.5F * m_cellSize, [&](const Vec3& point) {
            const Vec3 place = (point - m_origin) / m_cellSize;
            offer(glm::clamp(glm::ivec3(place + 0.5F), glm::ivec3(0), m_counts - 1), place);
        });
    }
    for (int sweep = 0; sweep < 4; ++sweep) {
        for (std::size_t i = 0; i < nearest.size(); ++i) {
            const glm::ivec3 cell = cellOf(sweep % 2 == 0 ? i : nearest.size() - 1 - i);
            for (const glm::ivec3& step : faceSteps) {
                offer(cell, nearest[indexOf(glm::clamp(cell + step, glm::ivec3(0), m_counts - 1))]);
            }
        }
    }
    return nearest;
}

/// Floods in from the top, but never through the mesh or along under it.
std::vector<bool> DistanceField::openAir() const {
    std::vector<bool> isOpen(m_distances.size());
    std::vector<glm::ivec3> waiting{m_counts - 1};
    while (!waiting.empty()) {
        const glm::ivec3 from = waiting.back();
        waiting.pop_back();
        for (const glm::ivec3& step : faceSteps) {
            const glm::ivec3 cell = glm::clamp(from + step, glm::ivec3(0), m_counts - 1);
            if (cell.y >= borderCells && !isOpen[indexOf(cell)] && m_distances[indexOf(cell)] >= 0.75F * m_cellSize) {
                isOpen[indexOf(cell)] = true;
                waiting.push_back(cell);
            }
        }
    }
    // What lies lower than the whole mesh is outside it, though the flood could not get there.
    std::fill_n(isOpen.begin(), indexOf({0, borderCells, 0}), true);
    return isOpen;
}

float DistanceField::at(const Vec3& point) const {
    const Vec3 wanted = (point - m_origin) / m_cellSize;
    const Vec3 place = glm::clamp(wanted, Vec3(0), Vec3(m_counts) - 1.001F);
    const glm::ivec3 cell(place);
    const Vec3 t = place - Vec3(cell);
    const auto edge = [&](int y, int z) {
        const std::size_t first = indexOf(cell + glm::ivec3(0, y, z));
        return lerp(m_distances[first], m_distances[first + 1], t.x);
    };
    return lerp(lerp(edge(0, 0), edge(1, 0), t.y), lerp(edge(0, 1), edge(1, 1), t.y), t.z) +
           glm::distance(wanted, place) * m_cellSize;
}

} // namespace coppice
