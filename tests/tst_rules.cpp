#include "core/forest/forest_parameters.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/inspection.h"
#include "core/forest/rules/ready_graphs.h"
#include "core/forest/scatter/scatter.h"
#include "core/project/forests/forest_format.h"
#include "core/terrain/landforms.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTest>

#include <numeric>

using namespace coppice;
using namespace coppice::test;

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs(static_cast<double>(actual) - static_cast<double>(expected)) <= (tolerance),                     \
             qPrintable(QString("%1, not %2").arg(static_cast<double>(actual)).arg(static_cast<double>(expected))))

namespace {

/// `rules` are the entries of the last layer's graph, from line 4.
std::string textOf(const std::string& rules, const std::string& rest = "", const std::string& earlier = "") {
    return "format: 1\nlayers: {" + earlier +
           "\n  low: {density: 2000, spacing: 1, variations: [{neighbourhood: 0}], rules: {\n    " + rules + "}}}\n" +
           rest;
}

ForestSpec forestOf(const std::string& rules, const std::string& rest = "", const std::string& earlier = "") {
    return must(parseForest(textOf(rules, rest, earlier), "test"));
}

/// 200 m square.
Terrain terrainOf(const std::function<float(float, float)>& heightAt) {
    Terrain terrain{.heights = {101, 101}, .splats = {101, 101}, .spacing = 2};
    for (int i = 0; i < 101 * 101; ++i) {
        const glm::ivec2 cell(i % 101, i / 101);
        terrain.heights(cell.x, cell.y) = heightAt(static_cast<float>(2 * cell.x), static_cast<float>(2 * cell.y));
    }
    return terrain;
}

const Terrain& flat() {
    static const Terrain terrain = terrainOf([](float, float) { return 0.0F; });
    return terrain;
}

Probe probeOf(const ForestSpec& forest, Vec2 place, const Terrain& terrain = flat(), const RuleSources& sources = {}) {
    return must(probe(forest, terrain, forest.layers.size() - 1, place, {}, sources));
}

/// An output of the node `n`.
Vec3 valueAt(const ForestSpec& forest, const char* socket, Vec2 place, const Terrain& terrain = flat()) {
    return probeOf(forest, place, terrain).values.at({"n", socket});
}

std::vector<PlacedPlant> plantsOf(const ForestSpec& forest, std::size_t layer = 0) {
    std::vector<PlacedPlant> plants;
    for (const Sector& sector : must(scatter(forest, flat())).sectors) {
        plants.insert(plants.end(), sector.layers[layer].begin(), sector.layers[layer].end());
    }
    return plants;
}

constexpr const char* trees = "trees: {density: 30, spacing: 15, variations: [{plant: oak, crown: 6, footprint: 1}, "
                              "{plant: birch, crown: 6, footprint: 1}]},";

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void nodesGiveWorkedValues_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("socket");
        QTest::addColumn<QList<double>>("expected");
        const auto row = [](const QString& node, const QString& socket, const QList<double>& expected) {
            QTest::newRow(qPrintable(node + " " + socket)) << node << socket << expected;
        };
        const auto math = [&](const char* name, double a, double b, double result) {
            row(QString("math, operator: %1, a: %2, b: %3").arg(name).arg(a).arg(b), "result", {result});
        };
        math("add", 2, 3, 5);
        math("subtract", 2, 3, -1);
        math("multiply", 2, 3, 6);
        math("divide", 3, 2, 1.5);
        math("divide", 3, 0, 0);
        math("divide", 0, 0, 0);
        math("minimum", 2, 3, 2);
        math("maximum", 2, 3, 3);
        math("average", 2, 3, 2.5);
        math("power", 2, 3, 8);
        math("sine", 30, 0, 0.5);
        math("cosine", 60, 0, 0.5);
        math("tangent", 45, 0, 1);
        math("arcsine", 0.5, 0, 30);
        math("arccosine", 0.5, 0, 60);
        math("arctangent", 1, 0, 45);
        math("exponential", 1, 0, 2.71828);
        math("logarithm", 10, 0, 2.30259);
        math("round", 7.4, 5, 5);
        math("round", 7.6, 5, 10);
        math("round", -7.6, 5, -10);
        math("round", 7.6, 0, 7.6);
        math("less_than", 2, 2, 1);
        math("less_than", 3, 2, 0);
        math("greater_than", 2, 2, 1);
        math("greater_than", 1, 2, 0);
        math("equal", 2, 2, 1);
        math("equal", 2, 2.001, 0);
        math("not_equal", 2, 2, 0);
        math("not_equal", 2, 2.001, 1);
        for (const auto& [name, result] :
             {std::pair("add", 11.0), {"multiply", 36}, {"minimum", 2}, {"maximum", 6}, {"average", 11.0 / 3}}) {
            row(QString("multi_math, operator: %1, values: [c.x, c.y, c.z]").arg(name), "result", {result});
            row(QString("multi_math, operator: %1").arg(name), "result", {0});
        }
        const auto vectors = [](const char* name) {
            return QString("vector_math, operator: %1, a: c, b_x: 1, b_y: 0, b_z: 2").arg(name);
        };
        row(vectors("add"), "vector", {3, 3, 8});
        row(vectors("add"), "value", {0});
        row(vectors("subtract"), "vector", {1, 3, 4});
        row(vectors("average"), "vector", {1.5, 1.5, 4});
        row(vectors("cross"), "vector", {6, 2, -3});
        row(vectors("normalize"), "vector", {2.0 / 7, 3.0 / 7, 6.0 / 7});
        row(vectors("dot"), "value", {14});
        row(vectors("dot"), "vector", {14, 14, 14});
        row("vector_math, operator: normalize, a_x: 0, a_y: 0, a_z: 0", "vector", {0, 0, 0});
        row("vector_math, a: c.y, b: c", "vector", {5, 6, 9});
        row("combine, x: c.z, y: 7", "vector", {6, 7, 0});
        row("components, vector: c", "z", {6});
        row("mapping, value: 3, lower: 2, upper: 6", "value", {0.25});
        row("mapping, value: 3, lower: 2, upper: 6, inversed: true", "value", {0.75});
        row("mapping, value: 9, lower: 2, upper: 6", "value", {1});
        row("mapping, value: 9, lower: 6, upper: 2, inversed: true", "value", {0});
        row("soft_range, value: 5, low: 2, high: 5, softness: 0", "value", {1});
        row("soft_range, value: 6, low: 2, high: 5, softness: 4", "value", {0.84375});
        row("soft_range, value: 0, low: 2, high: 5, softness: 4", "value", {0.5});
        row("soft_range, value: 9, low: 2, high: 5, softness: 4", "value", {0});
        row("curve, value: 15, points: '10 4, 30 -4'", "value", {2});
        row("curve, value: 99, points: '10 4, 30 -4'", "value", {-4});
        row("curve, value: 0, points: '10 4, 30 -4'", "value", {4});
        row("curve, value: 29, interpolation: constant, points: '10 4, 30 -4'", "value", {4});
        row("curve, value: 1, points: ''", "value", {0});
        // Level handles a third long make 3t^2 - 2t^3. Those that overlap shrink to a half, and t = 1/4 is at x =
        // 19/64.
        row("curve, value: 0.75, interpolation: bezier, points: '0 0 0 0 1 0, 3 1 2 1 3 1'", "value", {0.15625});
        row("curve, value: 0.296875, interpolation: bezier, points: '0 0 0 0 4 0, 1 1 -3 1 1 1'", "value", {0.15625});
        // The ground is the plane y = 0.3x + 0.4z, probed at (50, 60).
        row("geometry", "height", {39});
        row("geometry", "normal", {-0.268328, 0.894427, -0.357771});
        row("geometry", "terrain_type", {2});
        row("position", "position", {50, 39, 60});
        row("position", "z", {60});
        row("slope", "slope", {26.5651});
        row("aspect", "aspect", {-143.1301});
        row("aspect, bearing: -90", "facing", {0.6});
        row("curvature", "curvature", {0});
        row("ground, ground: '2'", "weight", {0.8});
        row("ground, ground: soil", "weight", {0.2});
        row("ground, ground: grass", "weight", {0});
        row("closest_prop, class: well", "distance", {13});
        row("closest_prop, class: well", "direction", {12.0 / 13, 5.0 / 13, 0});
        row("closest_prop", "distance", {2});
        row("closest_prop, class: Well, radius: 30", "distance", {30});
        row("closest_prop, class: well, radius: 12.5", "direction", {0, 1, 0});
        row("closest_prop, radius: 0", "distance", {1});
        row("prop_count, radius: 14", "count", {2});
        row("prop_count, radius: 12.5", "count", {1});
        row("prop_count, radius: 2", "count", {1});
        row("prop_count, class: barn", "count", {0});
        row("distance", "distance", {8});
        row("distance, radius: 5", "distance", {5});
        row("distance, shape: field", "distance", {10});
        row("painted_mask, mask: moss", "value", {0.75});
        row("painted_mask, mask: other, unpainted: 0.25", "value", {0.25});
        row("math, muted: true, a: c.y, b: c.x", "result", {3});
    }

    void nodesGiveWorkedValues() {
        QFETCH(QString, node);
        QFETCH(QString, socket);
        QFETCH(QList<double>, expected);
        Terrain plane = terrainOf([](float x, float z) { return 0.3F * x + 0.4F * z; });
        plane.splats(25, 30) = {1, 2, 204};
        const ForestSpec forest =
            forestOf("c: {node: constant, x: 2, y: 3, z: 6}, n: {node: " + node.toStdString() + "}",
                     "things: [{class: well, x: 62, z: 60, lift: 1.4}, {class: kite, x: 50, z: 60, lift: 2}]\n"
                     "roads: {lane: {width: 4, points: '0 70, 200 70'}}\n"
                     "areas: {field: {points: '60 60, 80 40, 100 60, 80 80'}}\n"
                     "strokes: [{brush: density, layer: moss, radius: 9, strength: 1, value: 0.75, dabs: '50 60'}]\n");
        const Vec3 value = valueAt(forest, qPrintable(socket), {50, 60}, plane);
        for (int axis = 0; axis < expected.size(); ++axis) {
            VERIFY_NEAR(value[axis], expected[axis], 1e-3);
        }
    }

    void terrainFieldsFollowTheLand() {
        const Terrain bowl = terrainOf([](float x, float z) { return 0.002F * (square(x - 100) + square(z - 100)); });
        VERIFY_NEAR(valueAt(forestOf("n: {node: curvature, radius: 10}"), "curvature", {80, 120}, bowl).x, -0.2, 1e-3);

        const Terrain valley = terrainOf([](float x, float z) { return 0.3F * std::hypot(x - 100, 8.0F) + 0.03F * z; });
        const ForestSpec wet = forestOf("n: {node: moisture}");
        QVERIFY(valueAt(wet, "moisture", {100, 40}, valley).x > valueAt(wet, "moisture", {130, 40}, valley).x + 0.2F);
        // 70 m of slope drain across each metre, at a gradient of 0.3: (ln(233) - 3) / 6.
        VERIFY_NEAR(valueAt(wet, "moisture", {130, 100}, valley).x, 0.41, 0.03);

        const Terrain cliff = terrainOf([](float, float z) { return z > 100 && z < 140 ? 60.0F : 0.0F; });
        const ForestSpec sunny = forestOf("n: {node: sunlight, bearing: 0, elevation: 45}");
        VERIFY_NEAR(valueAt(sunny, "light", {100, 85}, cliff).x, 0, 1e-3);
        VERIFY_NEAR(valueAt(sunny, "light", {100, 160}, cliff).x, 1, 1e-3);
    }

    void laterLayersSeeEarlierPlants() {
        const ForestSpec forest = forestOf(
            "n: {node: closest_vegetation, layer: trees, plant: birch, radius: 40}, sun: {node: sunlight, shade: 0.6}",
            "", trees);
        const std::vector<PlacedPlant> plants = plantsOf(forest);
        for (const Vec2 place : {Vec2(127, 129), Vec2(20, 30), Vec2(180, 100)}) {
            float least = 40;
            for (const PlacedPlant& plant : plants) {
                least = plant.variation == 1 ? std::min(least, glm::distance(onMap(plant.position), place)) : least;
            }
            VERIFY_NEAR(valueAt(forest, "distance", place).x, least, 1e-3);
        }
        VERIFY_NEAR(probeOf(forest, onMap(plants[0].position)).values.at({"sun", "canopy"}).x, 0.4, 1e-3);
        VERIFY_NEAR(probeOf(forest, onMap(plants[0].position) + Vec2(7.2F, 0)).values.at({"sun", "canopy"}).x, 1, 1e-3);
    }

    void symbiosisHoldsAcrossSectors() {
        const std::string rules = "n: {node: closest_vegetation, radius: 6}, near: {node: math, operator: less_than, "
                                  "a: n, b: 5}, r: {node: result, probability: near}";
        const ForestSpec forest = forestOf(rules, "sector_size: 32", trees);
        const std::vector<PlacedPlant> hosts = plantsOf(forest, 0);
        std::vector<PlacedPlant> expected = plantsOf(forestOf("", "sector_size: 32", trees), 1);
        std::erase_if(expected, [&](const PlacedPlant& plant) {
            return std::ranges::none_of(
                hosts, [&](const PlacedPlant& host) { return glm::distance(host.position, plant.position) <= 5; });
        });
        QVERIFY(expected.size() > 500);
        QVERIFY(plantsOf(forest, 1) == expected);
    }

    void patternsHaveTheirStatistics() {
        const ForestSpec forest =
            forestOf("random: {node: random}, noise: {node: noise, size: 10}, cells: {node: cells, size: 10}");
        const auto mapOf = [&](const char* node, const char* socket) {
            return must(heatMapOf(forest, flat(), 0, node, socket, 200));
        };
        const auto meanOf = [](const HeatMap& map) {
            return std::accumulate(map.values.cells().begin(), map.values.cells().end(), 0.0F) / 40000;
        };
        const auto steepest = [](const HeatMap& map) {
            float most = 0;
            for (int x = 1; x < 200; ++x) {
                most = std::max(most, std::abs(map.values(x, 77) - map.values(x - 1, 77)));
            }
            return most;
        };
        for (const char* node : {"random", "noise", "cells"}) {
            const HeatMap map = mapOf(node, "");
            VERIFY_NEAR(meanOf(map), 0.5, 0.04);
            QVERIFY(map.low >= 0 && map.low < 0.1F && map.high > 0.9F && map.high <= 1);
        }
        QVERIFY(steepest(mapOf("noise", "")) < 0.25F);
        QVERIFY(steepest(mapOf("cells", "distance")) < 1.001F && steepest(mapOf("cells", "edge")) < 1.001F);
        const HeatMap cells = mapOf("cells", "value");
        VERIFY_NEAR(std::set(cells.values.cells().begin(), cells.values.cells().end()).size(), 430,
                    30); // 20 by 20, and some at the edges.
    }

    void imageMasksStretchOverTheTerrain() {
        const ForestSpec forest = forestOf("n: {node: image_mask, image: mask.png}, r: {node: result, probability: n}");
        Grid<std::uint8_t> image(2, 2);
        image(1, 0) = 255;
        const RuleSources sources{{{MaskKey("mask.png", static_cast<int>(ImageFlip::Off), 0),
                                    std::make_shared<const Grid<std::uint8_t>>(image)}}};
        VERIFY_NEAR(probeOf(forest, {150, 100}, flat(), sources).probability, 0.375, 1e-4);
        const Placements without = must(scatter(forest, flat()));
        QCOMPARE(without.count(), 0U);
        VERIFY_CONTAINS(without.missing.at(0).c_str(), "mask.png");
    }

    void probabilityIsTheShareThatGrows() {
        const auto all = static_cast<double>(plantsOf(forestOf("")).size());
        const auto shareOf = [&](const char* rules) {
            return static_cast<double>(plantsOf(forestOf(rules)).size()) / all;
        };
        QVERIFY(all > 7000);
        VERIFY_NEAR(shareOf("r: {node: result, probability: 0.3}"), 0.3, 0.02);
        VERIFY_NEAR(
            shareOf("c: {node: constant, x: 0.5, y: 0.6, z: 9}, r: {node: result, probability: [c.x, c.y, c.z]}"), 0.3,
            0.02);
        VERIFY_NEAR(shareOf("n: {node: random}, m: {node: random}, r: {node: result, probability: [n, m]}"), 0.25,
                    0.02);
        VERIFY_NEAR(shareOf("c: {node: constant, muted: true}, r: {node: result, probability: [c.x, 0.3]}"), 0.3, 0.02);
        QCOMPARE(shareOf("r: {node: result, probability: 0}, last: {node: result}"), 1.0);
    }

    void resultChoosesVariationScaleAndAge() {
        ForestSpec forest =
            forestOf("p: {node: position}, x: {node: mapping, value: p.x, upper: 200}, z: {node: mapping, value: p.z, "
                     "upper: 200}, r: {node: result, variation: x, age: z, scale: 2}");
        for (const std::size_t count : {2U, 3U}) {
            forest.layers[0].variations.assign(
                count,
                {.seeds = 2, .ageLow = 0.2F, .ageHigh = 0.6F, .scaleLow = 1.5F, .scaleHigh = 1.5F, .neighbourhood = 0});
            for (const PlacedPlant& plant : plantsOf(forest)) {
                const float x = plant.position.x;
                QCOMPARE(plant.variation, count == 2 ? (x < 100 ? 0 : 1) : (x < 50 ? 0 : (x < 150 ? 1 : 2)));
                QCOMPARE(plant.variant / formCount, plant.position.z < 80 ? 1 : 0);
                QCOMPARE(plant.scale, 3.0F);
            }
        }
    }

    void nanPlacesNothingAndFlagsItsNode() {
        for (const std::string later :
             {"math, operator: maximum, a: 1, b: bad", "math, operator: not_equal, a: bad", "mapping, value: bad",
              "soft_range, value: bad", "curve, value: bad", "math, operator: power, a: bad, b: 0"}) {
            const ForestSpec forest = forestOf("p: {node: position}, x: {node: math, a: p.x, b: -100}, bad: {node: "
                                               "math, operator: logarithm, a: x}, n: {node: " +
                                               later + "}, r: {node: result, scale: n}");
            const Placements placements = must(scatter(forest, flat()));
            QVERIFY((placements.faults == std::set<FaultyNode>{{0, "bad"}}));
            VERIFY_CONTAINS(placements.warnings.at(0).c_str(), "bad");
            QVERIFY(placements.count() > 3000);
            QVERIFY(std::ranges::all_of(plantsOf(forest),
                                        [](const PlacedPlant& plant) { return plant.position.x >= 100; }));
            QCOMPARE(probeOf(forest, {50, 50}).blamedNodes, std::vector<std::string>{"bad"});
        }
    }

    void probeSaysWhatStopsAPlant() {
        ForestSpec forest =
            forestOf("p: {node: position}, n: {node: mapping, label: East, value: p.x, lower: 10, upper: 20}, r: "
                     "{node: result, probability: n}",
                     "things: [{class: well, x: 60, z: 60}]\nroads: {lane: {points: '0 170, 200 170'}}", trees);
        const auto obstaclesAt = [&](Vec2 place) {
            return QString::fromStdString(join(probeOf(forest, place).obstacles));
        };
        VERIFY_CONTAINS(obstaclesAt({5, 5}), "East");
        VERIFY_CONTAINS(obstaclesAt({61, 61}), "well");
        VERIFY_CONTAINS(obstaclesAt({100, 171}), "road");
        VERIFY_CONTAINS(obstaclesAt(onMap(plantsOf(forest).back().position)), "trees");
        QCOMPARE(obstaclesAt(onMap(plantsOf(forest, 1).back().position)), "");
        forest.layers[1].heightLow = 5;
        forest.cover.hasWater = true;
        VERIFY_CONTAINS(obstaclesAt({100, 100}), "below");
        VERIFY_CONTAINS(obstaclesAt({100, 100}), "water");
    }

    void editingRefusesCyclesAndWrongTypes() {
        RuleGraph graph =
            forestOf(
                "g: {node: geometry}, a: {node: math, a: g}, b: {node: math, a: a}, r: {node: result, probability: b}")
                .layers[0]
                .rules;
        const RuleGraph before = graph;
        VERIFY_CONTAINS(addLink(graph, {"a", "b", "b", "result"}).error().message.c_str(), "cycle");
        VERIFY_CONTAINS(addLink(graph, {"a", "b", "a", "result"}).error().message.c_str(), "cycle");
        VERIFY_CONTAINS(addLink(graph, {"a", "a", "g", "normal"}).error().message.c_str(), "vector");
        QVERIFY(graph == before);
        must(addLink(graph, {"b", "a", "g", "height"}));
        QCOMPARE(graph.links.size(), 3U);
        must(addLink(graph, {"r", "probability", "a", "result"}));
        QCOMPARE(graph.links.size(), 4U);

        const std::vector<std::string> ids = must(paste(graph, copyOf(graph, std::vector<std::string>{"g", "a"}), {}));
        QCOMPARE(ids, (std::vector<std::string>{"g_2", "a_2"}));
        QVERIFY(graph.links.contains({"a_2", "a", "g_2", "height"}));
        removeNodes(graph, ids);
        QCOMPARE(graph.links.size(), 4U);
    }

    void theLongestChainRunsAndNoLonger() {
        std::string rules = "n0: {node: math, a: 0, b: 0}";
        for (std::size_t i = 1; i < mostRuleNodes; ++i) {
            rules += fill(", n%1: {node: math, a: n%2, b: 1}", {std::to_string(i), std::to_string(i - 1)});
        }
        ForestSpec forest = forestOf(rules);
        QCOMPARE(probeOf(forest, {1, 1}).values.at({"n9999", "result"}).x, 9999.0F);
        QVERIFY(!checkLink(forest.layers[0].rules, {"n0", "a", "n9999", "result"}));
        VERIFY_CONTAINS(addNode(forest.layers[0].rules, nodeTypes()[0], {}).error().message.c_str(), "10000");
    }

    void badFilesAreRefusedWithTheirLine() {
        for (const auto& [rules, cause] :
             {std::pair("a: {node: math, a: b}, b: {node: math, a: a}", "cycle"),
              {"a: {node: noize}", "noise"},
              {"a: {size: 1}", "no type"},
              {"a: {node: math, a: lost}", "lost"},
              {"g: {node: slope}, a: {node: math, a: g.steep}", "no output"},
              {"a: {node: math, c: 1}", "unknown key"},
              {"g: {node: geometry}, a: {node: math, a: g.normal}", "vector"},
              {"g: {node: slope}, h: {node: slope}, a: {node: math, a: [g, h]}", "one link"},
              {"a: {node: slope}, a: {node: slope}", "taken"},
              {"A b: {node: slope}", "cannot name"},
              {"a: {node: curve, points: '1 0, 0 1'}", "out of order"},
              {"a: {node: noise, size: 0}", "out of range"},
              {"a: {node: result, age: 1}", "not a link"}}) {
            const Result<ForestSpec> forest = parseForest(textOf(rules), "test");
            QVERIFY2(!forest, rules);
            VERIFY_CONTAINS(forest.error().message.c_str(), "test:4: ");
            VERIFY_CONTAINS(forest.error().message.c_str(), cause);
        }
    }

    void graphsSurviveSavingAndTakeSettings() {
        ForestSpec forest = forestOf(
            "yes: {node: curve, label: 'a, b: {c}', muted: true}, r: {node: result, probability: [yes.value, 0.25]}");
        RuleGraph& graph = forest.layers[0].rules;
        for (const NodeType& type : nodeTypes()) {
            must(addNode(graph, type, {-1.5F, 7}));
        }
        graph.frames.push_back({"Wet: ground", {1, 2}, {3, 4}});
        must(setParameterFromText(forest, "layers.low.rules.noise.size", "12"));
        must(setParameterFromText(forest, "layers.low.rules.curve.points", "0 1, 50 2"));
        QVERIFY(!setParameterFromText(forest, "layers.low.rules.curve.points", "0 1 2"));
        QCOMPARE(settingOf<float>(*findNode(graph, "noise"), "size"), 12.0F);
        QCOMPARE(findNode(graph, "curve")->curve.at(1).point.x, 50.0F);
        QVERIFY(must(parseForest(formatForest(forest), "saved")) == forest);
    }

    void readyGraphsShapeALayer() {
        ForestSpec forest = forestOf(
            "", "things: [{x: 90, z: 90}]\nroads: {lane: {points: '0 170, 200 170'}}\nterrain: {extent: 256}", trees);
        const Terrain hills = generateTerrain(forest.terrain, 1);
        const std::size_t all = must(scatter(forest, hills)).count(1);
        for (const ReadyGraph& ready : readyGraphs(hills.heightRange())) {
            forest.layers[1].rules = ready.graph;
            const Placements placements = must(scatter(forest, hills));
            QVERIFY2(placements.count(1) > all / 40 && placements.count(1) < all && placements.warnings.empty() &&
                         placements.missing.empty(),
                     qPrintable(QString("%1: %2 of %3").arg(ready.key).arg(placements.count(1)).arg(all)));
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "tst_rules.moc"
