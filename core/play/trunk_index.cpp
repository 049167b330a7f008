#include "core/play/trunk_index.h"

#include "core/terrain/terrain.h"

#include <numeric>
#include <utility>

namespace coppice {
namespace {

constexpr float mostCells = 1 << 24;
constexpr float missed = std::numeric_limits<float>::infinity();

/// To the cone's side from outside.
float distanceTo(const Trunk& trunk, const Vec3& from, const Vec3& direction) {
    // From the ray's nearest point, since squares of long distances would drown a thin trunk.
    const float skipped = glm::dot(trunk.foot - from, direction);
    const Vec3 start = from + direction * skipped - trunk.foot;
    const float height = glm::dot(start, trunk.axis);
    const float climb = glm::dot(direction, trunk.axis);
    const float taper = (trunk.topRadius - trunk.footRadius) / trunk.height;
    const float radius = trunk.footRadius + taper * height;
    const float a = 1 - square(climb) - square(taper * climb);
    const float b = glm::dot(start, direction) - height * climb - radius * taper * climb;
    const float c = glm::dot(start, start) - square(height) - square(radius);
    if (square(b) < a * c || std::abs(a) < 1e-9F) {
        return missed;
    }
    const float step = (-b - std::sqrt(square(b) - a * c)) / a;
    const float reached = height + climb * step;
    if (skipped + step < 0 || reached < -trunk.footRadius || reached > trunk.height) {
        return missed;
    }
    return skipped + step;
}

} // namespace

TrunkIndex::TrunkIndex(std::vector<Trunk> trunks) : m_trunks(std::move(trunks)), m_members(m_trunks.size()) {
    Bounds feet;
    for (const Trunk& trunk : m_trunks) {
        feet.add(trunk.foot);
        m_widest = std::max(m_widest, trunk.footRadius);
        m_reach = std::max(m_reach,
                           std::max(trunk.footRadius, trunk.topRadius) + glm::length(onMap(trunk.axis)) * trunk.height);
    }
    while ((feet.size().x / m_cell + 2) * (feet.size().z / m_cell + 2) > mostCells) {
        m_cell *= 2;
    }
    m_origin = feet.isEmpty() ? Vec2(0) : glm::floor(onMap(feet.low) / m_cell) * m_cell;
    m_counts = glm::ivec2(onMap(feet.size()) / m_cell) + 2;
    const auto cellOf = [&](const Trunk& trunk) {
        const glm::ivec2 cell = cellsOver(onMap(trunk.foot), onMap(trunk.foot)).low;
        return static_cast<std::size_t>(cell.y) * m_counts.x + cell.x;
    };
    m_starts.resize(static_cast<std::size_t>(m_counts.x) * m_counts.y + 1);
    std::ranges::for_each(m_trunks, [&](const Trunk& trunk) { m_starts[cellOf(trunk)] += 1; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (auto trunk = static_cast<std::uint32_t>(m_trunks.size()); trunk-- > 0;) {
        m_members[--m_starts[cellOf(m_trunks[trunk])]] = trunk;
    }
}

TrunkIndex::Cells TrunkIndex::cellsOver(Vec2 low, Vec2 high) const {
    const Vec2 counts(m_counts);
    return {glm::ivec2(glm::clamp((low - m_origin) / m_cell, Vec2(0), counts)),
            glm::ivec2(glm::floor(glm::clamp((high - m_origin) / m_cell, Vec2(-1), counts - 1.0F)))};
}

void TrunkIndex::visit(const Cells& cells, const Cells& done, const TrunkQuery& query,
                       const std::function<void(std::uint32_t)>& visitor) const {
    for (int z = cells.low.y; z <= cells.high.y; ++z) {
        for (int x = cells.low.x; x <= cells.high.x; ++x) {
            if (x >= done.low.x && x <= done.high.x && z >= done.low.y && z <= done.high.y) {
                x = done.high.x;
                continue;
            }
            const std::size_t cell = static_cast<std::size_t>(z) * m_counts.x + x;
            for (std::uint32_t member = m_starts[cell]; member < m_starts[cell + 1]; ++member) {
                if (!query.accepts || query.accepts(m_members[member])) {
                    visitor(m_members[member]);
                }
            }
            if (query.visits != nullptr) {
                *query.visits += m_starts[cell + 1] - m_starts[cell];
            }
        }
    }
}

float TrunkIndex::gapTo(std::uint32_t trunk, Vec2 place) const {
    return glm::distance(onMap(m_trunks[trunk].foot), place) - m_trunks[trunk].footRadius;
}

std::optional<std::uint32_t> TrunkIndex::nearest(Vec2 place, float farthest, const TrunkQuery& query) const {
    std::optional<std::uint32_t> found;
    farthest = std::min(farthest, glm::distance(place, m_origin) + glm::length(Vec2(m_counts)) * m_cell);
    Cells done;
    // Outward, until all that could be nearer than the best has been seen.
    for (float searched = -1; searched < farthest;) {
        searched = std::min(searched < 0 ? m_cell / 4 : 2 * searched, farthest);
        const Cells cells = cellsOver(place - searched - m_widest, place + searched + m_widest);
        visit(cells, std::exchange(done, cells), query, [&](std::uint32_t trunk) {
            if (const float gap = gapTo(trunk, place); gap <= farthest) {
                farthest = gap;
                found = trunk;
            }
        });
    }
    return found;
}

std::vector<std::uint32_t> TrunkIndex::within(Vec2 place, float radius, const TrunkQuery& query) const {
    std::vector<std::uint32_t> found;
    visit(cellsOver(place - radius - m_widest, place + radius + m_widest), {}, query, [&](std::uint32_t trunk) {
        if (gapTo(trunk, place) <= radius) {
            found.push_back(trunk);
        }
    });
    std::ranges::sort(found);
    return found;
}

std::optional<TrunkHit> TrunkIndex::castOn(const std::function<float(std::uint32_t)>& meets, float reach,
                                           const Vec3& from, const Vec3& direction, float farthest,
                                           const TrunkQuery& query) const {
    const float pace = glm::length(onMap(direction));
    const float across = glm::distance(onMap(from), m_origin) + glm::length(Vec2(m_counts)) * m_cell + reach;
    std::optional<TrunkHit> found;
    Cells done;
    for (int step = 0; static_cast<float>(step) * m_cell <= std::min(farthest * std::max(pace, 1e-9F), across);
         ++step) {
        const Vec2 heading = onMap(direction) / std::max(pace, 1e-9F);
        const Vec2 near = onMap(from) + heading * (static_cast<float>(step) * m_cell);
        const Vec2 far = near + heading * m_cell;
        const Cells cells = cellsOver(glm::min(near, far) - reach, glm::max(near, far) + reach);
        visit(cells, std::exchange(done, cells), query, [&](std::uint32_t trunk) {
            if (const float distance = meets(trunk); distance < farthest) {
                farthest = distance;
                found = {trunk, distance, from + direction * distance, Vec3(0)};
            }
        });
    }
    return found;
}

std::optional<TrunkHit> TrunkIndex::cast(const Vec3& from, const Vec3& direction, float farthest,
                                         const TrunkQuery& query) const {
    std::optional<TrunkHit> hit =
        castOn([&](std::uint32_t trunk) { return distanceTo(m_trunks[trunk], from, direction); }, m_reach, from,
               direction, farthest, query);
    if (hit) {
        const Trunk& trunk = m_trunks[hit->trunk];
        hit->normal = glm::normalize(perpendicular(hit->point - trunk.foot, trunk.axis) * trunk.height +
                                     trunk.axis * (trunk.footRadius - trunk.topRadius));
    }
    return hit;
}

} // namespace coppice
