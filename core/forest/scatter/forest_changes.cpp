#include "core/forest/scatter/forest_changes.h"

#include "core/forest/rules/operation.h"
#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

/// Calls `visit` for the items of either list that the other lacks in their place, and perhaps a few more.
template <class Item, class Visit>
void forEachChanged(std::span<const Item> before, std::span<const Item> after, const Visit& visit) {
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (i < before.size() && i < after.size() && before[i] == after[i]) {
            continue;
        }
        for (const std::span<const Item> items : {before, after}) {
            if (i < items.size()) {
                visit(items[i]);
            }
        }
    }
}

/// In samples. The grids have one size, unless one is empty.
template <class T>
void addDifferences(const Grid<T>& before, const Grid<T>& after, MapBox& box) {
    const auto at = [](const Grid<T>& grid, int x, int z) { return grid.cells().empty() ? T() : grid(x, z); };
    for (int z = 0; z < std::max(before.height(), after.height()); ++z) {
        for (int x = 0; x < std::max(before.width(), after.width()); ++x) {
            if (at(before, x, z) != at(after, x, z)) {
                box.add({Vec2(x, z) - 1.0F, Vec2(x, z) + 1.0F});
            }
        }
    }
}

MapBox differenceOf(const Terrain& before, const Terrain& after) {
    MapBox samples;
    if (&before != &after) {
        addDifferences(before.heights, after.heights, samples);
        addDifferences(before.water, after.water, samples);
        addDifferences(before.holes, after.holes, samples);
        addDifferences(before.splats, after.splats, samples);
    }
    return samples.isEmpty() ? samples : MapBox{samples.low * after.spacing, samples.high * after.spacing};
}

/// What other layers' rules may know a layer by.
bool hasSameNames(const ForestLayer& before, const ForestLayer& after) {
    return before.name == after.name && before.biome == after.biome &&
           (before.biome.empty() || before.spacing == after.spacing) &&
           std::ranges::equal(before.variations, after.variations, {}, &Variation::plant, &Variation::plant);
}

} // namespace

ForestSpec layoutOf(const ForestSpec& forest) {
    ForestSpec layout = uncorrectedLayoutOf(forest);
    layout.corrections = forest.corrections;
    return layout;
}

ForestSpec uncorrectedLayoutOf(const ForestSpec& forest) {
    ForestSpec layout{.seed = forest.seed,
                      .sectorSize = forest.sectorSize,
                      .cover = {.hasWater = forest.cover.hasWater, .waterLevel = forest.cover.waterLevel},
                      .grounds = {},
                      .layers = forest.layers,
                      .roads = forest.roads,
                      .areas = forest.areas,
                      .props = forest.props,
                      .rivers = forest.rivers,
                      .biomes = forest.biomes};
    std::ranges::for_each(forest.grounds, [&](const Ground& ground) { layout.grounds.push_back({ground.name}); });
    std::ranges::copy_if(forest.strokes, std::back_inserter(layout.strokes),
                         [](const Stroke& stroke) { return stroke.brush == Brush::Density; });
    for (ForestLayer& layer : layout.layers) {
        layer.rules.frames.clear();
        for (RuleNode& node : layer.rules.nodes) {
            node.position = {};
            node.label.clear();
        }
        for (Variation& variation : layer.variations) {
            variation.tint = {};
            variation.barkImage = variation.leafImage = variation.engineModel = variation.engineSkin = {};
            variation.rotationPerForce = variation.restitution = 0;
        }
    }
    return layout;
}

bool canMend(const ForestSpec& before, const Terrain& terrainBefore, const ForestSpec& after,
             const Terrain& terrainAfter) {
    return before.seed == after.seed && before.sectorSize == after.sectorSize && before.cover == after.cover &&
           before.grounds == after.grounds && std::ranges::equal(before.layers, after.layers, hasSameNames) &&
           std::ranges::equal(before.layers, after.layers, {}, &ForestLayer::seed, &ForestLayer::seed) &&
           terrainBefore.spacing == terrainAfter.spacing && terrainBefore.size() == terrainAfter.size();
}

std::vector<std::vector<MapBox>> changesSince(const ForestSpec& before, const Terrain& terrainBefore,
                                              const ForestPlan& plan) {
    constexpr std::size_t mostBoxes = 64;
    const ForestSpec& after = plan.forest;
    const MapBox whole{Vec2(0), plan.terrain.size()};
    const MapBox ground = differenceOf(terrainBefore, plan.terrain);
    // Paint is laid on a grid of its own, which a large terrain makes coarse.
    const float slack = 1 + std::max(whole.high.x, whole.high.y) / 1000;
    std::vector<std::vector<MapBox>> changes(plan.layers.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Reach& reach = plan.layers[i].rules->reach();
        const float logs = plan.layers[i].reachOfLogs();
        const float margin = std::max(after.layers[i].margin, 0.0F) + after.layers[i].fray + reach.shapes + logs;
        const auto add = [&](const MapBox& box, float radius) {
            changes[i].size() < mostBoxes ? changes[i].push_back(box.grown(radius + slack))
                                          : changes[i].back().add(box.grown(radius + slack));
        };
        if (before.layers[i] != after.layers[i]) {
            add(whole, 0);
        }
        if (!ground.isEmpty()) {
            add(ground, reach.ground + logs);
        }
        forEachChanged<Prop>(before.props, after.props, [&](const Prop& prop) {
            add({{prop.x, prop.z}, {prop.x, prop.z}},
                std::max({reach.props, logs, propCrown * prop.footprint * prop.scale}));
        });
        forEachChanged<Road>(before.roads, after.roads, [&](const Road& road) {
            add(MapBox::around(curveThrough(road.points, false)), road.width / 2 + road.verge + margin);
        });
        forEachChanged<Area>(before.areas, after.areas, [&](const Area& area) { add(MapOutline(area).box, margin); });
        forEachChanged<Stroke>(before.strokes, after.strokes, [&](const Stroke& stroke) {
            if (reach.masks.contains(stroke.layer)) {
                add(MapBox::around(stroke.dabs), stroke.radius);
            }
        });
    }
    return changes;
}

} // namespace coppice
