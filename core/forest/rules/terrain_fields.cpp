#include "core/forest/rules/terrain_fields.h"

#include "core/base/parallel.h"

#include <array>
#include <numeric>

namespace coppice {
namespace {

constexpr int mostSamples = 257;
constexpr std::size_t mostSuns = 8;

MapField heightsOf(const Terrain& terrain) {
    const glm::ivec2 samples = glm::min(glm::ivec2(terrain.heights.width(), terrain.heights.height()), mostSamples);
    MapField field{{samples.x, samples.y}, terrain.size() / Vec2(samples - 1)};
    for (int z = 0; z < samples.y; ++z) {
        for (int x = 0; x < samples.x; ++x) {
            field.values(x, z) = terrain.heightAt(Vec2(x, z) * field.step);
        }
    }
    return field;
}

Vec2 gradientOf(const MapField& field, int x, int z) {
    const glm::ivec2 from(std::max(x - 1, 0), std::max(z - 1, 0));
    const glm::ivec2 to(std::min(x + 1, field.values.width() - 1), std::min(z + 1, field.values.height() - 1));
    return Vec2(field.values(to.x, z) - field.values(from.x, z), field.values(x, to.y) - field.values(x, from.y)) /
           (Vec2(to - from) * field.step);
}

/// How many cells drain through each. Rain is shared among all lower neighbours by slope (Quinn et al. 1991).
Grid<float> catchmentsOf(const MapField& ground) {
    const Grid<float>& heights = ground.values;
    std::vector<int> order(heights.cells().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int cell) { return heights.cells()[cell]; });
    Grid<float> catchments(heights.width(), heights.height(), 1);
    for (const int cell : order) {
        const glm::ivec2 here(cell % heights.width(), cell / heights.width());
        std::array<float, 9> falls{};
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 step(i % 3 - 1, i / 3 - 1);
            const glm::ivec2 other = here + step;
            if (other.x >= 0 && other.y >= 0 && other.x < heights.width() && other.y < heights.height()) {
                falls[i] = std::max(heights(here.x, here.y) - heights(other.x, other.y), 0.0F) *
                           (step.x * step.y == 0 ? 1 : 0.5F);
            }
        }
        const float all = std::accumulate(falls.begin(), falls.end(), 0.0F);
        for (int i = 0; i < 9; ++i) {
            if (falls[i] > 0) {
                catchments(here.x + i % 3 - 1, here.y + i / 3 - 1) += catchments(here.x, here.y) * (falls[i] / all);
            }
        }
    }
    return catchments;
}

Grid<float> blurred(const Grid<float>& sharp, glm::ivec2 along) {
    Grid<float> soft(sharp.width(), sharp.height());
    for (int z = 0; z < sharp.height(); ++z) {
        for (int x = 0; x < sharp.width(); ++x) {
            for (int i = -2; i <= 2; ++i) {
                soft(x, z) += sharp.clamped(x + i * along.x, z + i * along.y) / 5;
            }
        }
    }
    return soft;
}

/// The topographic wetness index (Beven and Kirkby 1979), from 3 to 9.
MapField moistureOf(const MapField& ground) {
    Grid<float> wetness = catchmentsOf(ground);
    for (int z = 0; z < wetness.height(); ++z) {
        for (int x = 0; x < wetness.width(); ++x) {
            const float slope = std::max(glm::length(gradientOf(ground, x, z)), 0.02F);
            const auto index = static_cast<float>(std::log(static_cast<double>(wetness(x, z) * ground.step.x / slope)));
            wetness(x, z) = saturate((index - 3) / 6);
        }
    }
    return {blurred(blurred(wetness, {1, 0}), {0, 1}), ground.step};
}

/// From 0 in the shadow of a hill to 1 where the sun clears it.
float clearanceOf(const MapField& ground, glm::ivec2 cell, const Vec3& sun, float top) {
    const Vec2 last(ground.values.width() - 1, ground.values.height() - 1);
    const float height = ground.values(cell.x, cell.y);
    const Vec2 heading = onMap(sun) / ground.step;
    float least = 1;
    for (float distance = 1.5F * ground.step.x; height + sun.y * distance < top && least > 0; distance *= 1.25F) {
        const Vec2 there = Vec2(cell) + heading * distance;
        if (there != glm::clamp(there, Vec2(0), last)) {
            break;
        }
        least = std::min(least, 0.5F + 12 * (sun.y - (ground.at(there * ground.step) - height) / distance));
    }
    return saturate(least);
}

MapField sunlightOf(const MapField& ground, float bearing, float elevation, const CancelToken& cancel) {
    std::vector<Vec3> suns;
    float onLevel = 0;
    for (int hour = -2; hour <= 2; ++hour) {
        const float turn = radians(30.0F * static_cast<float>(hour));
        const Vec2 heading = onCircle(radians(bearing) + turn);
        const Vec2 rise = onCircle(radians(elevation) * cosine(turn));
        onLevel += suns.emplace_back(heading.y * rise.x, rise.y, heading.x * rise.x).y;
    }
    const float top = std::ranges::max(ground.values.cells());
    MapField light = ground;
    forEachRow(light.values.height(), [&](int z) {
        for (int x = 0; x < light.values.width() && !cancel.isCancelled(); ++x) {
            const Vec2 gradient = gradientOf(ground, x, z);
            const Vec3 normal = glm::normalize(Vec3(-gradient.x, 1, -gradient.y));
            float sum = 0;
            for (const Vec3& sun : suns) {
                sum += std::max(glm::dot(normal, sun), 0.0F) * clearanceOf(ground, {x, z}, sun, top);
            }
            light.values(x, z) = saturate(sum / onLevel);
        }
    });
    return light;
}

/// Each cell takes the nearest of its neighbours' wet samples, in sweeps to and fro (Danielsson 1980).
WaterField waterOf(const Terrain& terrain, float seaLevel) {
    const glm::ivec2 own(terrain.heights.width(), terrain.heights.height());
    const glm::ivec2 cells = glm::min(own, 2 * mostSamples - 1);
    const Vec2 step = terrain.size() / Vec2(cells - 1);
    WaterField field{{{cells.x, cells.y, WaterField::farthest}, step},
                     {{cells.x, cells.y, terrain.heightRange().x}, step}};
    Grid<Vec2> nearest(cells.x, cells.y);
    const auto offer = [&](glm::ivec2 cell, Vec2 place, float level) {
        if (const float distance = glm::distance(place, Vec2(cell) * step);
            distance < field.distance.values(cell.x, cell.y)) {
            field.distance.values(cell.x, cell.y) = distance;
            field.level.values(cell.x, cell.y) = level;
            nearest(cell.x, cell.y) = place;
        }
    };
    for (int z = 0; z < own.y; ++z) {
        for (int x = 0; x < own.x; ++x) {
            const float level = std::max(seaLevel, terrain.water.cells().empty() ? noWater : terrain.water(x, z));
            if (const Vec2 place = Vec2(x, z) * terrain.spacing; terrain.heights(x, z) < level) {
                offer(glm::min(glm::ivec2(place / step + 0.5F), cells - 1), place, level);
            }
        }
    }
    for (const int way : {1, -1, 1}) {
        for (int i = 0; i < cells.x * cells.y; ++i) {
            const int index = way > 0 ? i : cells.x * cells.y - 1 - i;
            const glm::ivec2 cell(index % cells.x, index / cells.x);
            for (const glm::ivec2 back : {glm::ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
                if (const glm::ivec2 from = glm::clamp(cell - way * back, glm::ivec2(0), cells - 1);
                    field.distance.values(from.x, from.y) < WaterField::farthest) {
                    offer(cell, nearest(from.x, from.y), field.level.values(from.x, from.y));
                }
            }
        }
    }
    return field;
}

} // namespace

std::shared_ptr<const WaterField> TerrainFields::water(const Terrain& terrain, float seaLevel) const {
    const std::lock_guard lock(m_mutex);
    if (!m_water) {
        m_water = std::make_shared<const WaterField>(waterOf(terrain, seaLevel));
    }
    return m_water;
}

float MapField::at(Vec2 place) const {
    const glm::ivec2 last(values.width() - 1, values.height() - 1);
    const Vec2 samples = glm::clamp(place / step, Vec2(0), Vec2(last));
    const glm::ivec2 corner = glm::min(glm::ivec2(samples), last - 1);
    const Vec2 within = samples - Vec2(corner);
    const auto along = [&](int z) { return lerp(values(corner.x, z), values(corner.x + 1, z), within.x); };
    return lerp(along(corner.y), along(corner.y + 1), within.y);
}

TerrainFields::Shared TerrainFields::moisture(const Terrain& terrain) const {
    const std::lock_guard lock(m_mutex);
    if (!m_moisture) {
        m_moisture = std::make_shared<const MapField>(moistureOf(heightsOf(terrain)));
    }
    return m_moisture;
}

TerrainFields::Shared TerrainFields::sunlight(const Terrain& terrain, float noonBearing, float noonElevation,
                                              const CancelToken& cancel) const {
    const std::lock_guard lock(m_mutex);
    if (const auto kept = m_sunlight.find({noonBearing, noonElevation}); kept != m_sunlight.end()) {
        return kept->second;
    }
    Shared light = std::make_shared<const MapField>(sunlightOf(heightsOf(terrain), noonBearing, noonElevation, cancel));
    if (m_sunlight.size() == mostSuns) {
        m_sunlight.clear();
    }
    if (!cancel.isCancelled()) {
        m_sunlight[{noonBearing, noonElevation}] = light;
    }
    return light;
}

} // namespace coppice
