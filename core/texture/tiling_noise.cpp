#include "core/texture/tiling_noise.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace coppice {
namespace {

/// Where each pixel of a row or column falls between the knots of one octave.
struct Step {
    int knot;
    float blend;
};

std::vector<Step> stepsOver(int size, int knots, float shift) {
    std::vector<Step> steps(static_cast<std::size_t>(size));
    for (int i = 0; i < size; ++i) {
        const float place =
            ((static_cast<float>(i) + 0.5F) / static_cast<float>(size) + shift) * static_cast<float>(knots);
        const int knot = static_cast<int>(place);
        steps[i] = {knot % knots, smoothStep(0, 1, place - static_cast<float>(knot))};
    }
    return steps;
}

struct Octave {
    Grid<float> knots; // The last row and column repeat the first.
    std::vector<Step> columns;
    std::vector<Step> rows;
};

Octave makeOctave(int size, int across, int down, float amplitude, Random random) {
    // Shifting each octave keeps their lattices from lining up.
    const Vec2 shift{random.unit(), random.unit()};
    Octave octave{Grid<float>(across + 1, down + 1), stepsOver(size, across, shift.x), stepsOver(size, down, shift.y)};
    for (int y = 0; y <= down; ++y) {
        for (int x = 0; x <= across; ++x) {
            octave.knots(x, y) =
                x < across && y < down ? random.signedUnit() * amplitude : octave.knots(x % across, y % down);
        }
    }
    return octave;
}

} // namespace

Grid<float> tilingNoise(int size, std::uint64_t key, NoiseShape shape) {
    std::vector<Octave> octaves;
    float amplitude = 1.2F * std::sqrt(1 - square(shape.persistence));
    for (int i = 0; i < shape.octaves; ++i) {
        octaves.push_back(makeOctave(size, shape.across << i, shape.down << i, amplitude,
                                     Random(subKey(key, static_cast<std::uint64_t>(i)))));
        amplitude *= shape.persistence;
    }
    Grid<float> noise(size, size);
    forEachRow(size, [&](int y) {
        std::vector<float> line;
        for (const Octave& octave : octaves) {
            const Step row = octave.rows[y];
            line.resize(static_cast<std::size_t>(octave.knots.width()));
            for (int x = 0; x < octave.knots.width(); ++x) {
                line[x] = lerp(octave.knots(x, row.knot), octave.knots(x, row.knot + 1), row.blend);
            }
            for (int x = 0; x < size; ++x) {
                const Step column = octave.columns[x];
                noise(x, y) += lerp(line[column.knot], line[column.knot + 1], column.blend);
            }
        }
    });
    return noise;
}

TilingCells::TilingCells(int across, int down, std::uint64_t key)
    : m_counts(across, down), m_aspect(1, m_counts.y / m_counts.x), m_sites(across + 2, down + 2) {
    for (int y = 0; y < down + 2; ++y) {
        for (int x = 0; x < across + 2; ++x) {
            const int cell = (y % down) * across + x % across;
            const Vec3 chance = Random(subKey(key, static_cast<std::uint64_t>(cell))).inCube();
            m_sites(x, y) = {0.5F + 0.42F * chance.x, 0.5F + 0.48F * chance.y, chance.z};
        }
    }
}

TilingCells::Sample TilingCells::at(Vec2 point) const {
    const Vec2 inTile = point - Vec2(floorToInt(point.x), floorToInt(point.y));
    const Vec2 place = glm::min(inTile * m_counts, m_counts - 1e-3F);
    const glm::ivec2 square(place);
    const Vec2 within = place - Vec2(square);
    std::array<Vec2, 9> offsets{};
    int nearest = 0;
    float nearestSquared = 99;
    for (int i = 0; i < 9; ++i) {
        offsets[i] = Vec2(m_sites(square.x + i % 3, square.y + i / 3)) + Vec2(i % 3 - 1, i / 3 - 1) - within;
        const float squared = glm::dot(offsets[i], offsets[i]);
        nearest = squared < nearestSquared ? i : nearest;
        nearestSquared = std::min(squared, nearestSquared);
    }
    // The border with a neighbour is the line halfway between the two centres.
    float edgeSquared = 99;
    for (int i = 0; i < 9; ++i) {
        const Vec2 between = offsets[i] - offsets[nearest];
        const float further = glm::dot(offsets[i], offsets[i]) - nearestSquared;
        const Vec2 unstretched = between * m_aspect;
        edgeSquared = i == nearest
                          ? edgeSquared
                          : std::min(edgeSquared, further * further / (4 * glm::dot(unstretched, unstretched)));
    }
    return {std::sqrt(edgeSquared), m_sites(square.x + nearest % 3, square.y + nearest / 3).z, -offsets[nearest]};
}

} // namespace coppice
