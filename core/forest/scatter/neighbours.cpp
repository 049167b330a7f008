#include "core/forest/scatter/neighbours.h"

#include "core/base/lanes.h"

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
    for (std::vector<float>* column : {&m_xs, &m_zs, &m_squaredFootprints}) {
        column->resize(plants.size() + lanes);
    }
    for (std::size_t i = 0; i < plants.size(); ++i) {
        m_xs[i] = m_plants[i].place.x;
        m_zs[i] = m_plants[i].place.y;
        m_squaredFootprints[i] = square(m_plants[i].footprint);
    }
}

bool Neighbours::claims(Vec2 place) const {
    if (m_widest <= 0) {
        return false;
    }
    const glm::ivec2 first = squareOf(place - m_widest);
    const glm::ivec2 last = squareOf(place + m_widest);
    Truths isClaimed(false);
    for (int row = first.y * m_squares.x; row <= last.y * m_squares.x; row += m_squares.x) {
        // A lane past the end of the run holds another plant, whose claim is as good, or else no footprint.
        std::size_t i = m_starts[row + first.x];
        do {
            const Floats x = Floats::load_unaligned(&m_xs[i]) - place.x;
            const Floats z = Floats::load_unaligned(&m_zs[i]) - place.y;
            isClaimed = isClaimed | (x * x + z * z < Floats::load_unaligned(&m_squaredFootprints[i]));
            i += lanes;
        } while (i < m_starts[row + last.x + 1]);
    }
    return any(isClaimed);
}

Neighbours::Crowding Neighbours::crowdingAt(Vec2 place, float radius, int enough) const {
    const glm::ivec2 first = squareOf(place - radius);
    const glm::ivec2 last = squareOf(place + radius);
    const auto sumOf = [](const auto& batch) {
        const std::array each = byLane(batch);
        return std::reduce(each.begin(), each.end());
    };
    xsimd::batch<std::int32_t> counts = 0;
    xsimd::batch<std::int32_t> xs = 0;
    xsimd::batch<std::int32_t> zs = 0;
    for (int row = first.y * m_squares.x; !m_plants.empty() && row <= last.y * m_squares.x && sumOf(counts) < enough;
         row += m_squares.x) {
        const std::size_t end = m_starts[row + last.x + 1];
        for (std::size_t i = m_starts[row + first.x]; i < end; i += lanes) {
            const Floats x = place.x - Floats::load_unaligned(&m_xs[i]);
            const Floats z = place.y - Floats::load_unaligned(&m_zs[i]);
            const Floats squared = x * x + z * z;
            const Truths isNear = (squared > Floats(0)) & (squared < Floats(radius * radius)) &
                                  (laneNumbers() < Floats(static_cast<float>(static_cast<int>(end - i))));
            const Floats scale = select(isNear, directionSteps / sqrt(squared), Floats(0));
            counts += to_int(select(isNear, Floats(1), Floats(0)));
            xs += to_int(x * scale);
            zs += to_int(z * scale);
        }
    }
    return {sumOf(counts), {sumOf(xs), sumOf(zs)}};
}

} // namespace coppice
