#include "core/plant/light_grid.h"

#include <array>

namespace coppice {
namespace {

struct SkyDirection {
    glm::ivec3 step;
    float weight;
};

// None runs along x alone, so that a cell never depends on its own row and the sweeps vectorise.
constexpr std::array<SkyDirection, 9> sky{{{{0, 1, 0}, 0.2F},
                                           {{1, 1, 0}, 0.12F},
                                           {{-1, 1, 0}, 0.12F},
                                           {{0, 1, 1}, 0.12F},
                                           {{0, 1, -1}, 0.12F},
                                           {{1, 0, 1}, 0.08F},
                                           {{-1, 0, 1}, 0.08F},
                                           {{1, 0, -1}, 0.08F},
                                           {{-1, 0, -1}, 0.08F}}};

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

void LightGrid::illuminate() {
    // Leaves turned every way show half of their area, and a slanting ray crosses more of a cell.
    const float depthPerArea = 0.6F * square(m_perMetre);
    std::vector<float> clear(m_cells.size());
    for (std::size_t i = 0; i < clear.size(); ++i) {
        const float depth = m_cells[i] * depthPerArea;
        clear[i] = 1 / (1 + depth + depth * depth / 2);
    }
    std::ranges::fill(m_cells, 0.0F);

    const int width = m_counts.x;
    std::vector<float> leaving(m_cells.size());
    for (const SkyDirection& direction : sky) {
        const int towardSky = indexOf(direction.step);
        for (int y = m_counts.y - 1; y >= 0; --y) {
            for (int row = 0; row < m_counts.z; ++row) {
                const int z = direction.step.z > 0 ? m_counts.z - 1 - row : row;
                const int first = indexOf({0, y, z});
                float* const out = leaving.data() + first;
                float* const light = m_cells.data() + first;
                const float* const passing = clear.data() + first;
                const bool open = y == m_counts.y - 1 || z == 0 || z == m_counts.z - 1;
                const float* const arriving = open ? passing : out + towardSky; // A border row passes all.
                for (int x = 1; x < width - 1; ++x) {
                    const float remaining = arriving[x] * passing[x];
                    light[x] += direction.weight * 0.5F * (arriving[x] + remaining);
                    out[x] = remaining;
                }
                out[0] = out[width - 1] = light[0] = light[width - 1] = 1;
            }
        }
    }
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
            for (int x = low.x; x <= high.x; ++x) {
                const float nearness = 1 - (across + square(static_cast<float>(x) - centre.x)) / square(extent);
                m_cells[indexOf({x, y, z})] *= 1 - strength * std::max(nearness, 0.0F);
            }
        }
    }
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

} // namespace coppice
