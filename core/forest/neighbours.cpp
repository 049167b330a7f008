#include "core/forest/neighbours.h"

#include <numeric>

namespace coppice {

Neighbours::Neighbours(std::span<const Neighbour> plants) : m_plants(plants.size()) {
    if (plants.empty()) {
        return;
    }
    MapBox box;
    for (const Neighbour& plant : plants) {
        box.add({plant.place, plant.place});
        m_widest = std::max(m_widest, plant.footprint);
        m_widestCrown = std::max(m_widestCrown, plant.crown);
    }
    const Vec2 size = box.high - box.low;
    m_corner = box.low;
    m_squaresAMetre = 1.5F * std::sqrt(static_cast<float>(plants.size())) / std::max({size.x, size.y, 1.0F});
    m_squares = glm::ivec2(size * m_squaresAMetre) + 1;
    const auto indexOf = [this](const Neighbour& plant) {
        const glm::ivec2 square = squareOf(plant.place);
        return static_cast<std::size_t>(square.y) * m_squares.x + square.x;
    };
    m_starts.resize(static_cast<std::size_t>(m_squares.x) * m_squares.y + 1);
    for (const Neighbour& plant : plants) {
        m_starts[indexOf(plant)] += 1;
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (const Neighbour& plant : plants) {
        m_plants[--m_starts[indexOf(plant)]] = plant;
    }
}

} // namespace coppice
