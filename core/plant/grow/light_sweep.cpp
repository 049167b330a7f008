// How the sky's light falls through a LightGrid.

#include "core/base/hot.h"
#include "core/base/lanes.h"
#include "core/plant/grow/light_grid.h"

#include <cstring>

namespace coppice {
namespace {

struct SkyDirection {
    int x;
    int z;
    float weight;
};

// Light from above depends on the layer above alone, and level light on the row beside. None runs along x alone, so a
// cell never depends on its own row.
constexpr std::array<SkyDirection, 5> fromAbove{
    {{0, 0, 0.2F}, {1, 0, 0.12F}, {-1, 0, 0.12F}, {0, 1, 0.12F}, {0, -1, 0.12F}}};
constexpr std::array<SkyDirection, 4> fromBeside{{{1, 1, 0.08F}, {-1, 1, 0.08F}, {1, -1, 0.08F}, {-1, -1, 0.08F}}};

/// Carries the light of every direction down through a grid, a layer at a time, so that all stays in the nearest cache.
class SkySweep {
public:
    SkySweep(int width, int rows)
        : m_width(width), m_rows(rows), m_room(width * rows),
          m_store(static_cast<std::size_t>(m_room) * (Falling + 2 * fromAbove.size()), 1) {}

    /// Turns the leaf area in the next layer's inner cells into light.
    void light(float* layer, float depthPerArea) {
        const int end = m_width * (m_rows - 1);
        for (int i = m_width; i < end; ++i) {
            const float depth = layer[i] * depthPerArea;
            sheet(Clear)[i] = 1 / (1 + depth + depth * depth / 2);
        }
        std::array<const float*, fromAbove.size()> arriving{};
        std::array<float*, fromAbove.size()> leaving{};
        for (std::size_t way = 0; way < fromAbove.size(); ++way) {
            arriving[way] = sheet(Falling + 2 * way + m_turn) + fromAbove[way].z * m_width + fromAbove[way].x;
            leaving[way] = sheet(Falling + 2 * way + 1 - m_turn);
        }
        m_turn = 1 - m_turn;
        std::fill_n(sheet(Sum), m_room, 0.0F);
        pass(std::span(fromAbove), arriving, leaving, m_width, end);
        passLevel(std::span(fromBeside).first<2>());
        passLevel(std::span(fromBeside).last<2>());
        std::copy_n(sheet(Sum), end, layer);
    }

private:
    /// Each holds a value for every cell of a layer. A direction from above has two, which take turns.
    enum Atlas : std::size_t { Clear, Sum, Level, Falling = Level + 2 };

    float* sheet(std::size_t number) { return &m_store[number * m_room]; }

    void passLevel(std::span<const SkyDirection, 2> ways) {
        const int toward = ways[0].z * m_width;
        for (int row = 1; row < m_rows - 1; ++row) {
            const int first = m_width * (toward > 0 ? m_rows - 1 - row : row);
            pass(ways, {sheet(Level) + toward + ways[0].x, sheet(Level + 1) + toward + ways[1].x},
                 {sheet(Level), sheet(Level + 1)}, first, first + m_width);
        }
    }

    template <std::size_t Ways>
    void pass(std::span<const SkyDirection, Ways> ways, const std::array<const float*, Ways>& arriving,
              const std::array<float*, Ways>& leaving, int first, int end) {
        const float* const clear = sheet(Clear);
        float* const sums = sheet(Sum);
        const auto carry = [&]<class Number>(int i, Number /*kind*/) {
            const auto at = [i](const float* cells) {
                Number values;
                std::memcpy(&values, cells + i, sizeof(values));
                return values;
            };
            Number sum = at(sums);
            for (std::size_t way = 0; way < Ways; ++way) {
                const Number before = at(arriving[way]);
                const Number after = before * at(clear);
                sum += ways[way].weight * 0.5F * (before + after);
                std::memcpy(leaving[way] + i, &after, sizeof(after));
            }
            std::memcpy(sums + i, &sum, sizeof(sum));
        };
        int i = first + 1;
        for (; i + static_cast<int>(lanes) < end; i += lanes) {
            carry(i, Floats());
        }
        for (; i < end - 1; ++i) {
            carry(i, 0.0F);
        }
        for (float* const cells : leaving) {
            for (int row = first; row < end; row += m_width) {
                cells[row] = cells[row + m_width - 1] = 1; // The sky comes in through the border.
            }
        }
    }

    int m_width;
    int m_rows;
    int m_room;
    std::size_t m_turn = 0;
    std::vector<float> m_store;
};

} // namespace

COPPICE_HOT void LightGrid::illuminate() {
    // Leaves turned every way show half of their area, and a slanting ray crosses more of a cell.
    const float depthPerArea = 0.6F * square(m_perMetre);
    const int width = m_counts.x;
    SkySweep sweep(width, m_counts.z);
    for (int y = m_counts.y - 2; y >= 0; --y) {
        sweep.light(&m_cells[indexOf({0, y, 0})], depthPerArea);
    }
    float wholeSky = 0;
    const auto add = [&](const SkyDirection& direction) { wholeSky += direction.weight; };
    std::ranges::for_each(fromAbove, add);
    std::ranges::for_each(fromBeside, add);
    for (int y = 0; y < m_counts.y; ++y) {
        for (int z = 0; z < m_counts.z; ++z) {
            float* const row = &m_cells[indexOf({0, y, z})];
            if (y == m_counts.y - 1 || z == 0 || z == m_counts.z - 1) {
                std::fill_n(row, width, wholeSky);
            }
            row[0] = row[width - 1] = 1;
        }
    }
}

} // namespace coppice
