#include "core/image/tiling_noise.h"

#include "core/base/hot.h"
#include "core/base/lanes.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

namespace coppice {
namespace {

constexpr float farAway = 99; // In cells, and squared.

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

Vec2 TilingCells::placeOf(Vec2 point) const {
    const Vec2 inTile = point - Vec2(floorToInt(point.x), floorToInt(point.y));
    return glm::min(inTile * m_counts, m_counts - 1e-3F);
}

TilingCells::Sample TilingCells::at(Vec2 point) const {
    const Vec2 place = placeOf(point);
    const glm::ivec2 square(place);
    const Vec2 within = place - Vec2(square);

    // A row of the three by three cells around the point takes the first three lanes.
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

COPPICE_HOT std::vector<TilingCells::Sample> TilingCells::atEach(std::span<const Vec2> points) const {
    constexpr int around = 9;
    std::vector<Sample> samples(points.size());
    for (std::size_t first = 0; first < points.size(); first += lanes) {
        const LaneItems<Vec2> own(points, first);
        const Vec2s places = own.gather([&](Vec2 point) { return placeOf(point); });
        const glm::ivec2 square(placeOf(own[0]));
        const Vec2s within{places.x - static_cast<float>(square.x), places.y - static_cast<float>(square.y)};
        if (any((xsimd::min(within.x, within.y) < Floats(0)) | (xsimd::max(within.x, within.y) >= Floats(1)))) {
            std::ranges::transform(points.subspan(first, own.count()), &samples[first],
                                   [&](Vec2 point) { return at(point); });
            continue;
        }
        // They share their square, and so the cells around it.
        std::array<Vec2s, around> offsets;
        std::array<Floats, around> squared;
        Floats nearest = 0;
        Floats nearestSquared = farAway;
        Floats random = 0;
        Vec2s offset{0, 0};
        for (int cell = 0; cell < around; ++cell) {
            const glm::ivec2 step(cell % 3, cell / 3);
            const auto site = [&](int axis) { return m_sites[axis](square.x + step.x, square.y + step.y); };
            offsets[cell] = {site(0) + static_cast<float>(step.x - 1) - within.x,
                             site(1) + static_cast<float>(step.y - 1) - within.y};
            squared[cell] = offsets[cell].x * offsets[cell].x + offsets[cell].y * offsets[cell].y;
            const Truths isNearer = squared[cell] < nearestSquared;
            nearest = select(isNearer, Floats(static_cast<float>(cell)), nearest);
            random = select(isNearer, Floats(site(2)), random);
            offset = {select(isNearer, offsets[cell].x, offset.x), select(isNearer, offsets[cell].y, offset.y)};
            nearestSquared = atMost(nearestSquared, squared[cell]);
        }
        Floats edgeSquared = farAway;
        for (int cell = 0; cell < around; ++cell) {
            const Vec2s between{(offsets[cell].x - offset.x) * m_aspect.x, (offsets[cell].y - offset.y) * m_aspect.y};
            const Floats further = squared[cell] - nearestSquared;
            const Floats border = further * further / (4.0F * (between.x * between.x + between.y * between.y));
            edgeSquared =
                atMost(edgeSquared, select(nearest == Floats(static_cast<float>(cell)), Floats(farAway), border));
        }
        const std::array each{byLane(sqrt(edgeSquared)), byLane(random), byLane(offset.x), byLane(offset.y)};
        for (std::size_t lane = 0; lane < own.count(); ++lane) {
            samples[first + lane] = {each[0][lane], each[1][lane], -Vec2(each[2][lane], each[3][lane])};
        }
    }
    return samples;
}

} // namespace coppice
