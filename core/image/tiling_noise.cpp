#include "core/image/tiling_noise.h"

#include "core/base/lanes.h"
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
    Grid<float> lines; // Each row of knots, filled in to the image's width. The last repeats the first.
    std::vector<Step> rows;
};

Octave makeOctave(int size, int across, int down, float amplitude, Random random) {
    // Shifting each octave keeps their lattices from lining up.
    const Vec2 shift{random.unit(), random.unit()};
    Grid<float> knots(across + 1, down + 1);
    for (int y = 0; y <= down; ++y) {
        for (int x = 0; x <= across; ++x) {
            knots(x, y) = x < across && y < down ? random.signedUnit() * amplitude : knots(x % across, y % down);
        }
    }
    const std::vector<Step> columns = stepsOver(size, across, shift.x);
    Octave octave{Grid<float>(size, down + 1), stepsOver(size, down, shift.y)};
    forEachRow(down + 1, [&](int y) {
        for (int x = 0; x < size; ++x) {
            octave.lines(x, y) = lerp(knots(columns[x].knot, y), knots(columns[x].knot + 1, y), columns[x].blend);
        }
    });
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
        float* const sums = &noise(0, y);
        for (const Octave& octave : octaves) {
            const Step row = octave.rows[y];
            const float* const above = &octave.lines(0, row.knot);
            const float* const below = &octave.lines(0, row.knot + 1);
            for (int x = 0, width = size; x < width; ++x) {
                sums[x] += lerp(above[x], below[x], row.blend);
            }
        }
    });
    return noise;
}

TilingCells::TilingCells(int across, int down, std::uint64_t key)
    : m_counts(across, down), m_aspect(1, m_counts.y / m_counts.x) {
    m_sites.fill(Grid<float>(across + static_cast<int>(lanes), down + 2));
    for (int y = 0; y < down + 2; ++y) {
        for (int x = 0; x < across + 2; ++x) {
            const int cell = (y % down) * across + x % across;
            const Vec3 chance = Random(subKey(key, static_cast<std::uint64_t>(cell))).inCube();
            m_sites[0](x, y) = 0.5F + 0.42F * chance.x;
            m_sites[1](x, y) = 0.5F + 0.48F * chance.y;
            m_sites[2](x, y) = chance.z;
        }
    }
}

TilingCells::Sample TilingCells::at(Vec2 point) const {
    const Vec2 inTile = point - Vec2(floorToInt(point.x), floorToInt(point.y));
    const Vec2 place = glm::min(inTile * m_counts, m_counts - 1e-3F);
    const glm::ivec2 square(place);
    const Vec2 within = place - Vec2(square);

    // A row of the three by three cells around the point takes the first three lanes.
    constexpr float farAway = 99;
    const Truths isNeighbour = laneNumbers() < Floats(3);
    std::array<Vec2s, 3> offsets;
    std::array<Floats, 3> squared;
    int nearest = 0;
    float nearestSquared = farAway;
    for (int row = 0; row < 3; ++row) {
        const auto sites = [&](int axis) { return Floats::load_unaligned(&m_sites[axis](square.x, square.y + row)); };
        offsets[row] = {sites(0) + (laneNumbers() - 1.0F) - within.x,
                        sites(1) + static_cast<float>(row - 1) - within.y};
        squared[row] = offsets[row].x * offsets[row].x + offsets[row].y * offsets[row].y;
        const std::array each = byLane(squared[row]);
        for (int column = 0; column < 3; ++column) {
            nearest = each[column] < nearestSquared ? 4 * row + column : nearest;
            nearestSquared = std::min(each[column], nearestSquared);
        }
    }
    const glm::ivec2 own(nearest % 4, nearest / 4);
    const Vec2 offset(byLane(offsets[own.y].x)[own.x], byLane(offsets[own.y].y)[own.x]);

    // The border with a neighbour is the line halfway between the two centres.
    Floats edgeSquared = farAway;
    for (int row = 0; row < 3; ++row) {
        const Vec2s between{(offsets[row].x - offset.x) * m_aspect.x, (offsets[row].y - offset.y) * m_aspect.y};
        const Floats further = squared[row] - nearestSquared;
        const Truths isOther = isNeighbour & (laneNumbers() != Floats(static_cast<float>(nearest - 4 * row)));
        const Floats border = further * further / (4.0F * (between.x * between.x + between.y * between.y));
        edgeSquared = atMost(edgeSquared, select(isOther, border, Floats(farAway)));
    }
    const std::array edges = byLane(edgeSquared);
    return {std::sqrt(std::min({edges[0], edges[1], edges[2]})), m_sites[2](square.x + own.x, square.y + own.y),
            -offset};
}

} // namespace coppice
