#include "core/plant/grow/wood_points.h"

namespace coppice {
namespace {

constexpr int mostPointsOnBranch = 64;
constexpr float rangePerDistance = 5; // How much farther than the nearest point the search goes.
constexpr float costOfWay = 0.6F;     // Of a metre along the wood, against one of new shoot.

float shareOf(const Branch& branch, int point, int count) {
    return (static_cast<float>(point) + 0.6F) / static_cast<float>(count) * (branch.isBroken ? 0.85F : 1);
}

inline Vec3 positionAt(std::span<const Node> nodes, float share) {
    const auto [ends, t] = segmentAt(nodes, share);
    return lerp(ends[0].position, ends[1].position, t);
}

} // namespace

struct WoodPoints::Search {
    Vec3 place;
    Point best{};
    float leastCost = never;
    float nextRange = 0; ///< Metres that the next round would search.
    bool isLastRound = false;

    /// Whether a point at this distance makes a wider search needless.
    [[nodiscard]] bool endsWith(float distance) const { return rangePerDistance * distance <= nextRange; }

    /// Rounding keeps the order of numbers, so no point within the bounds comes out nearer than this.
    [[nodiscard]] float distanceTo(const Bounds& bounds) const {
        return glm::distance(glm::clamp(place, bounds.low, bounds.high), place);
    }

    /// From points that have at least this distance and this way.
    [[nodiscard]] bool mayGain(float distance, float way) const {
        return (!isLastRound && endsWith(distance)) || distance + costOfWay * way < leastCost;
    }
};

void WoodPoints::Extent::add(const Vec3& position, float way) {
    bounds.add(position);
    leastWay = std::min(leastWay, way);
}

WoodPoints::WoodPoints(const Skeleton& skeleton, const Bounds& bounds, float spacing)
    : m_skeleton(skeleton), m_spacing(spacing), m_low(bounds.low), m_cellSize(glm::length(bounds.size()) / 40 + 1e-4F),
      m_counts(glm::ivec3(bounds.size() / m_cellSize) + 1), m_cells(indexOf(m_counts - 1) + 1) {}

void WoodPoints::add(std::uint32_t branch, int generation) {
    const Branch& own = m_skeleton.branches[branch];
    const float wayToBase = wayTo(own);
    const int count = countOn(own);
    for (int i = 0; i < count; ++i) {
        const float share = shareOf(own, i, count);
        const Vec3 position = positionAt(m_skeleton.nodesOf(own), share);
        const float way = wayToBase + share * own.length;
        Cell& cell = m_cells[indexOf(cellOf(position))];
        if (cell.runs.empty() || cell.runs.back().branch != branch || cell.runs.back().end != i) {
            const auto first = static_cast<std::uint8_t>(i);
            cell.runs.push_back({{}, branch, first, first, static_cast<std::uint8_t>(generation)});
        }
        Run& run = cell.runs.back();
        ++run.end;
        run.extent.add(position, way);
        cell.extent.add(position, way);
    }
}

WoodPoints::Point WoodPoints::bestFor(const Vec3& place) const {
    const glm::ivec3 middle = cellOf(place);
    Search search{place};
    for (int reach = 1; !search.isLastRound && reach < 128; reach *= 2) {
        search.nextRange = m_cellSize * static_cast<float>(2 * reach);
        const glm::ivec3 low = glm::max(middle - reach, 0);
        const glm::ivec3 high = glm::min(middle + reach, m_counts - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                for (int x = low.x; x <= high.x; ++x) {
                    const Cell& cell = m_cells[indexOf({x, y, z})];
                    if (!cell.runs.empty() &&
                        search.mayGain(search.distanceTo(cell.extent.bounds), cell.extent.leastWay)) {
                        searchIn(cell, search);
                    }
                }
            }
        }
    }
    return search.best;
}

void WoodPoints::searchIn(const Cell& cell, Search& search) const {
    for (const Run& run : cell.runs) {
        const float leastDistance = search.distanceTo(run.extent.bounds);
        if (!search.mayGain(leastDistance, run.extent.leastWay)) {
            continue;
        }
        const Branch& branch = m_skeleton.branches[run.branch];
        const float wayToBase = wayTo(branch);
        const int count = countOn(branch);
        for (int i = run.first; i < run.end; ++i) {
            const float share = shareOf(branch, i, count);
            const float way = wayToBase + share * branch.length;
            if (!search.mayGain(leastDistance, way)) {
                break; // The way only grows.
            }
            const Vec3 position = positionAt(m_skeleton.nodesOf(branch), share);
            const float distance = glm::distance(position, search.place);
            search.isLastRound = search.isLastRound || search.endsWith(distance);
            const float cost = distance + costOfWay * way;
            if (cost < search.leastCost) {
                search.leastCost = cost;
                search.best = {position, run.branch, share, run.generation};
            }
        }
    }
}

int WoodPoints::countOn(const Branch& branch) const {
    return std::clamp(roundToInt(branch.length / m_spacing), 1, mostPointsOnBranch);
}

float WoodPoints::wayTo(const Branch& branch) const {
    float way = 0;
    for (const Branch* each = &branch; each->parent != noBranch; each = &m_skeleton.branches[each->parent]) {
        way += each->onParent * m_skeleton.branches[each->parent].length;
    }
    return way;
}

glm::ivec3 WoodPoints::cellOf(const Vec3& point) const {
    return glm::clamp((point - m_low) / m_cellSize, Vec3(0), Vec3(m_counts - 1));
}

std::size_t WoodPoints::indexOf(const glm::ivec3& cell) const {
    return static_cast<std::size_t>((cell.y * m_counts.z + cell.z) * m_counts.x + cell.x);
}

} // namespace coppice
