#include "core/plant/grow/light_grid.h"

#include "core/base/hot.h"
#include "core/plant/grow/light_samples.h"

#include <array>

namespace coppice {
namespace {

/// The side of the cubes of which about `cellBudget` fill a box.
float cellSizeFor(const Vec3& size, int cellBudget) {
    const float longest = std::max({size.x, size.y, size.z, 0.01F});
    float cell = longest / 96;
    const auto cells = [&] { return (size.x / cell + 3) * (size.y / cell + 3) * (size.z / cell + 3); };
    while (cells() > static_cast<float>(cellBudget)) {
        cell *= 1.05F;
    }
    return cell;
}

} // namespace

LightGrid::LightGrid(const Bounds& bounds, int cellBudget)
    : m_cellSize(cellSizeFor(bounds.size(), cellBudget)), m_perMetre(1 / m_cellSize),
      m_counts(glm::ivec3(bounds.size() * m_perMetre) + 3) {
    m_origin = bounds.centre() - Vec3(m_counts - 1) * (m_cellSize / 2);
    m_cells.resize(static_cast<std::size_t>(m_counts.x) * m_counts.y * m_counts.z);
}

void LightGrid::castShade(const Vec3& position, float radius) {
    const float cells = radius * m_perMetre;
    // A clump smaller than a cell shades its share of the cell.
    const float strength = 0.5F * std::min(cells * cells, 1.0F);
    const float extent = std::clamp(cells, 1.0F, 4.0F);
    const Vec3 centre = (position - m_origin) * m_perMetre;
    const glm::ivec3 low = glm::clamp(centre - Vec3(extent, 2 * extent, extent) + 1.0F, Vec3(0), Vec3(m_counts));
    const glm::ivec3 high = glm::clamp(centre + extent, Vec3(-1), Vec3(m_counts - 1));
    for (int y = low.y; y <= high.y; ++y) {
        const float rise = static_cast<float>(y) - centre.y;
        for (int z = low.z; z <= high.z; ++z) {
            const float across = square(rise < 0 ? rise / 2 : rise) + square(static_cast<float>(z) - centre.z);
            if (across >= square(extent)) {
                continue;
            }
            float* const row = &m_cells[indexOf({0, y, z})];
            for (int x = low.x; x <= high.x; ++x) {
                const float nearness = 1 - (across + square(static_cast<float>(x) - centre.x)) / square(extent);
                row[x] *= 1 - strength * std::max(nearness, 0.0F);
            }
        }
    }
}

[[gnu::flatten]] float LightGrid::lightAt(const Vec3& position) const {
    return sample(position).light;
}

LightGrid::Sample LightGrid::sample(const Vec3& position) const {
    const Vec3 place = glm::clamp((position - m_origin) * m_perMetre, Vec3(0), Vec3(m_counts) - 1.001F);
    const glm::ivec3 cell(place);
    const Vec3 t = place - Vec3(cell);
    const float* const corner = m_cells.data() + indexOf(cell);
    // Each holds a value along x and its slope.
    const auto edge = [&](int y, int z) {
        const float* const pair = corner + indexOf({0, y, z});
        return Vec2(lerp(pair[0], pair[1], t.x), pair[1] - pair[0]);
    };
    const Vec2 near = lerp(edge(0, 0), edge(1, 0), t.y);
    const Vec2 far = lerp(edge(0, 1), edge(1, 1), t.y);
    const float rising = lerp(edge(1, 0).x - edge(0, 0).x, edge(1, 1).x - edge(0, 1).x, t.z);
    const Vec2 value = lerp(near, far, t.z);
    return {value.x, Vec3(value.y, rising, far.x - near.x) * m_perMetre};
}

COPPICE_HOT LightSamples LightGrid::sampleEach(const Vec3s& positions) const {
    const Vec3s offset = (positions - m_origin) * m_perMetre;
    const Vec3s last = Vec3(m_counts) - 1.001F;
    const Vec3s place(atMost(atLeast(offset.x, 0), last.x), atMost(atLeast(offset.y, 0), last.y),
                      atMost(atLeast(offset.z, 0), last.z));
    const Vec3s cell(to_float(to_int(place.x)), to_float(to_int(place.y)), to_float(to_int(place.z)));
    const Vec3s t = place - cell;
    const Vec3 counts(m_counts);
    const std::array corners = byLane(to_int((cell.y * counts.z + cell.z) * counts.x + cell.x));
    const auto edge = [&](int y, int z) {
        const float* const cells = m_cells.data() + indexOf({0, y, z});
        const Vec2s pair =
            gather([&](std::size_t lane) { return Vec2(cells[corners[lane]], cells[corners[lane] + 1]); });
        return Vec2s{lerp(pair.x, pair.y, t.x), pair.y - pair.x};
    };
    const std::array edges{edge(0, 0), edge(1, 0), edge(0, 1), edge(1, 1)};
    const Vec2s nearer{lerp(edges[0].x, edges[1].x, t.y), lerp(edges[0].y, edges[1].y, t.y)};
    const Vec2s farther{lerp(edges[2].x, edges[3].x, t.y), lerp(edges[2].y, edges[3].y, t.y)};
    const Floats rising = lerp(edges[1].x - edges[0].x, edges[3].x - edges[2].x, t.z);
    return {lerp(nearer.x, farther.x, t.z),
            Vec3s(lerp(nearer.y, farther.y, t.z), rising, farther.x - nearer.x) * m_perMetre};
}

} // namespace coppice
