#include "core/forest/scatter/natural_pattern.h"

#include "core/forest/scatter/neighbours.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

// Each generation has four times the density of the last, in cells half as wide.
constexpr int pointsInCell = 12;
/// The sixteenths of a cell in Bayer's order, in which each is far from those before it.
constexpr std::array<unsigned, pointsInCell> spreadOut{0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9};
constexpr float clumpedGround = 0.4F;
constexpr float clumpLevel = 0.055F; // The noise is above it on that share of the ground.

float firstTurnOf(int generation) {
    return std::ldexp(1.0F, 2 * generation - 20);
}

float expOf(float power) {
    return static_cast<float>(std::exp(static_cast<double>(power)));
}

/// These two are fitted to the Clark-Evans ratios that they give.
float clumpingOf(float evenness) {
    const float rest = 1 - saturate((1 - evenness) / 0.32F);
    return 1 - rest * rest * rest;
}

float aloofnessOf(float evenness) {
    const float excess = std::max(evenness - 1, 0.0F);
    return excess * (0.8F + 3.2F * excess);
}

} // namespace

NaturalPattern::NaturalPattern(const ForestLayer& layer, std::uint64_t key, double density, float spacing)
    : m_key(key), m_spacing(spacing), m_clumpSize(layer.clumpSize), m_clumping(clumpingOf(layer.evenness)),
      m_aloofness(aloofnessOf(layer.evenness)), m_order(smoothStep(1.15F, 1.33F, layer.evenness)),
      // Of those that come after the second of these, hardly any would find room.
      m_lastTurn(std::min(static_cast<float>(density) / survival(), 4 / (pi * square(spacing)))) {}

float NaturalPattern::survival() const {
    return expOf(-m_aloofness * (1 - 0.3F * square(m_order)));
}

double NaturalPattern::density() const {
    const float disc = pi * square(m_spacing);
    return static_cast<double>(std::min(
        m_lastTurn * survival(), -static_cast<float>(std::expm1(static_cast<double>(-m_lastTurn * disc))) / disc));
}

double NaturalPattern::grain() const {
    return 1 / std::sqrt(static_cast<double>(std::max(m_lastTurn * lerp(1.0F, 1 / clumpedGround, m_clumping), 1e-12F)));
}

float NaturalPattern::roomOf(float turn) const {
    return m_aloofness == 0 ? m_spacing : std::max(m_spacing, std::sqrt(m_aloofness / (pi * turn)));
}

void NaturalPattern::add(const MapBox& box, std::vector<Candidate>& batch) const {
    const float most = m_lastTurn * lerp(1.0F, 1 / clumpedGround, m_clumping);
    std::vector<Point> points;
    for (int generation = 0; firstTurnOf(generation) < most; ++generation) {
        const MapBox near = box.grown(1.01F * roomOf(firstTurnOf(generation)));
        std::erase_if(points, [&](const Point& point) { return !near.holds(point.candidate.place); });
        const std::size_t first = points.size();
        addGeneration(generation, near, points);
        if (m_aloofness > 0) { // The early ones look far, which is quick only while they are few.
            addUncrowded(points, first, box, batch);
        }
    }
    if (m_aloofness == 0) {
        addUncrowded(points, 0, box, batch);
    }
}

void NaturalPattern::addGeneration(int generation, const MapBox& box, std::vector<Point>& points) const {
    const float firstTurn = firstTurnOf(generation);
    const float peak = lerp(1.0F, 1 / clumpedGround, m_clumping);
    const double side = std::ldexp(1.0, 11 - generation);
    const glm::i64vec2 from(glm::floor(glm::dvec2(box.low) / side - 1e-3));
    const glm::i64vec2 to(glm::floor(glm::dvec2(box.high) / side + 1e-3));
    const std::uint64_t key = subKey(m_key, static_cast<std::uint64_t>(generation));
    MapNoise clumps(m_key);
    for (std::int64_t z = from.y; z <= to.y; ++z) {
        for (std::int64_t x = from.x; x <= to.x; ++x) {
            Random random(subKey(subKey(key, static_cast<std::uint64_t>(x)), static_cast<std::uint64_t>(z)));
            const std::uint64_t luck = m_order > 0 ? random.bits() : 0;
            for (int i = 0; i < pointsInCell; ++i) {
                const std::uint64_t bits = random.bits();
                const auto share = [bits](unsigned shift) {
                    return static_cast<float>(static_cast<int>((bits >> shift) & 0x1FFFFFU)) * 0x1p-21F;
                };
                float turn = firstTurn * (1 + (static_cast<float>(i) + share(42)) * (3.0F / pointsInCell));
                if (turn >= m_lastTurn * peak) {
                    break;
                }
                Vec2 within(share(0), share(21));
                if (static_cast<float>((luck >> (4U * static_cast<unsigned>(i))) & 15U) < 16 * m_order) {
                    const unsigned part = spreadOut[i] ^ static_cast<unsigned>(luck >> 60U);
                    within = (Vec2(glm::uvec2(part % 4, part / 4)) + within) / 4.0F;
                }
                const Vec2 place((glm::dvec2(x, z) + glm::dvec2(within)) * side);
                if (!box.holds(place)) {
                    continue;
                }
                if (m_clumping > 0) {
                    const float inside =
                        smoothStep(-0.1F, 0.1F, clumps.at(place / (1.5F * m_clumpSize)).x - clumpLevel);
                    turn /= std::max(lerp(1.0F, inside / clumpedGround, m_clumping), 1e-6F);
                }
                if (turn < m_lastTurn) {
                    points.push_back({{place, scramble(bits)}, turn});
                }
            }
        }
    }
}

void NaturalPattern::addUncrowded(std::span<const Point> points, std::size_t first, const MapBox& box,
                                  std::vector<Candidate>& batch) const {
    std::vector<Neighbour> all(points.size());
    std::ranges::transform(points, all.begin(), [](const Point& point) {
        return Neighbour{.place = point.candidate.place, .height = point.turn};
    });
    const Neighbours others(all);
    for (const Point& point : points.subspan(first)) {
        const auto isEarlier = [&point](const Neighbour& other, float squared) {
            return other.height < point.turn || (other.height == point.turn && squared > 0);
        };
        if (box.holds(point.candidate.place) &&
            !others.anyWithin(point.candidate.place, roomOf(point.turn), isEarlier)) {
            batch.push_back(point.candidate);
        }
    }
}

} // namespace coppice
