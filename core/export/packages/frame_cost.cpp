#include "core/export/packages/frame_cost.h"

#include "core/base/parallel.h"
#include "core/terrain/map_box.h"
#include "core/terrain/patches.h"

#include <map>

namespace coppice {
namespace {

constexpr float eyeLevel = 1.7F;
constexpr int placesAcross = 16;
constexpr int coverTexels = 64; // Across a cell that the kit scatters from a density map.
constexpr std::size_t patchTriangles = std::size_t{2} * (Patch::squares + 2) * (Patch::squares + 2); // With its skirt.

class FrameCounter {
public:
    explicit FrameCounter(const Package& package) : m_package(package) {
        std::map<std::tuple<std::size_t, int, int>, std::size_t> counts;
        package.forEachPlant([&](std::size_t /*layer*/, const PlacedPlant& plant, std::size_t model) {
            const glm::ivec2 cell(onMap(plant.position) / sideOf(model));
            counts[{model, cell.x, cell.y}] += 1;
            m_nearRange = std::max(m_nearRange, package.facts[model].lods.back().from * plant.scale);
        });
        for (const auto& [key, count] : counts) {
            const auto [model, x, z] = key;
            m_cells.push_back({model, {Vec2(x, z) * sideOf(model), Vec2(x + 1, z + 1) * sideOf(model)}, count});
        }
        std::ranges::for_each(package.cover, [&](const CoverMap& map) { addCellsOf(map); });
    }

    [[nodiscard]] FrameCost from(const Vec3& eye, FrameCost::View view) const {
        FrameCost cost{view, 0, 0};
        for (const Cell& cell : m_cells) {
            if (const ModelFacts& model = m_package.facts[cell.model]; gapTo(cell.box, eye) < model.reach()) {
                cost.triangles += cell.plants * (model.hasImpostor ? 2 : model.lods.back().triangles);
                cost.draws += model.lods.back().draws;
            }
        }
        NearPlants near;
        addListedPlants(eye, near);
        std::ranges::for_each(m_package.cover, [&](const CoverMap& map) { addCover(map, eye, near); });
        for (const auto& [lod, plants] : near) {
            cost.triangles += plants * lod->triangles;
            cost.draws += lod->draws;
        }
        addTerrain(eye, cost);
        return cost;
    }

private:
    using NearPlants = std::map<const ModelFacts::Level*, std::size_t>;

    struct Cell {
        std::size_t model;
        MapBox box;
        std::size_t plants;
    };

    static float gapTo(const MapBox& box, const Vec3& eye) {
        return glm::distance(onMap(eye), glm::clamp(onMap(eye), box.low, box.high));
    }

    [[nodiscard]] float sideOf(std::size_t model) const {
        return farCellOf(m_package.facts[model], m_package.forest.terrain->size());
    }

    void addCellsOf(const CoverMap& map) {
        std::map<std::pair<int, int>, std::size_t> counts;
        for (int z = 0; z < map.counts.height(); ++z) {
            for (int x = 0; x < map.counts.width(); ++x) {
                if (map.counts(x, z) > 0) {
                    counts[{x / coverTexels, z / coverTexels}] += map.counts(x, z);
                }
            }
        }
        const float side = coverTexels * map.cell;
        for (const auto& [cell, count] : counts) {
            const Vec2 corner = Vec2(cell.first, cell.second) * side;
            m_cells.push_back({map.model, {corner, corner + side}, count});
        }
    }

    /// `distance` is at scale 1. The last LOD is counted by cells.
    void add(std::size_t model, float distance, std::size_t plants, NearPlants& near) const {
        const std::vector<ModelFacts::Level>& lods = m_package.facts[model].lods;
        if (const auto next = std::ranges::upper_bound(lods, distance, {}, &ModelFacts::Level::from);
            next != lods.end()) {
            near[&*std::prev(next)] += plants;
        }
    }

    void addListedPlants(const Vec3& eye, NearPlants& near) const {
        const float side = m_package.forest.spec.sectorSize;
        for (const Sector& sector : m_package.forest.placements->sectors) {
            if (gapTo({Vec2(sector.index) * side, Vec2(sector.index + 1) * side}, eye) > m_nearRange) {
                continue;
            }
            m_package.forEachPlant(sector, [&](std::size_t /*layer*/, const PlacedPlant& plant, std::size_t model) {
                add(model, glm::distance(eye, plant.position) / plant.scale, 1, near);
            });
        }
    }

    /// A texel's plants are taken to stand at its middle, at their mean scale.
    void addCover(const CoverMap& map, const Vec3& eye, NearPlants& near) const {
        const Variation& variation = m_package.forest.spec.layers[map.layer].variations[map.variation];
        const float scale = (variation.scaleLow + variation.scaleHigh) / 2;
        const float range = m_package.facts[map.model].lods.back().from * scale;
        const Vec2 texels(map.counts.width(), map.counts.height());
        const glm::ivec2 low(glm::clamp((onMap(eye) - range) / map.cell, Vec2(0), texels));
        const glm::ivec2 high(glm::clamp((onMap(eye) + range) / map.cell + 1.0F, Vec2(0), texels));
        for (int z = low.y; z < high.y; ++z) {
            for (int x = low.x; x < high.x; ++x) {
                if (map.counts(x, z) > 0) {
                    const Vec3 foot = m_package.forest.terrain->pointAt((Vec2(x, z) + 0.5F) * map.cell);
                    add(map.model, glm::distance(eye, foot) / scale, map.counts(x, z), near);
                }
            }
        }
    }

    void addTerrain(const Vec3& eye, FrameCost& cost) const {
        const Terrain& terrain = *m_package.forest.terrain;
        const auto boxOf = [&](const Patch& patch) {
            return MapBox{Vec2(patch.corner) * terrain.spacing, Vec2(patch.corner + patch.side()) * terrain.spacing};
        };
        const float clearance = eye.y - terrain.heightAt(onMap(eye));
        const auto splits = [&](const Patch& patch) {
            return std::hypot(gapTo(boxOf(patch), eye), clearance) < static_cast<float>(patch.side()) * terrain.spacing;
        };
        const auto shows = [&](const Patch& patch) {
            return glm::all(glm::lessThan(boxOf(patch).low, terrain.size()));
        };
        const std::size_t patches =
            m_package.forest.spec.exporting.hasTerrain
                ? patchesOf(std::max(terrain.heights.width(), terrain.heights.height()), 0, splits, shows).size()
                : 0;
        cost.triangles += patches * patchTriangles;
        cost.draws += patches;
    }

    const Package& m_package;
    std::vector<Cell> m_cells;
    float m_nearRange = 0;
};

} // namespace

float farCellOf(const ModelFacts& model, Vec2 terrainSize) {
    return model.isCover ? 256 : std::clamp(std::max(terrainSize.x, terrainSize.y) / 1.99F, 256.0F, 1024.0F);
}

std::vector<FrameCost> frameCostsOf(const Package& package, std::optional<Vec3> eye) {
    using enum FrameCost::View;
    const FrameCounter counter(package);
    const Terrain& terrain = *package.forest.terrain;
    const auto standingAt = [&](Vec2 share, FrameCost::View view) {
        return counter.from(terrain.pointAt(share * terrain.size()) + up * eyeLevel, view);
    };
    std::vector<FrameCost> costs(std::size_t{placesAcross} * placesAcross + 1,
                                 standingAt({package.forest.spec.view.x, package.forest.spec.view.z}, Home));
    forEachRow(placesAcross * placesAcross, [&](int i) {
        costs[i + 1] =
            standingAt((Vec2(glm::ivec2(i % placesAcross, i / placesAcross)) + 0.5F) / float{placesAcross}, Heaviest);
    });
    std::vector<FrameCost> all{costs[0],
                               {Heaviest, std::ranges::max(costs, {}, &FrameCost::triangles).triangles,
                                std::ranges::max(costs, {}, &FrameCost::draws).draws}};
    if (eye) {
        all.insert(all.begin(), counter.from(*eye, Given));
    }
    return all;
}

} // namespace coppice
