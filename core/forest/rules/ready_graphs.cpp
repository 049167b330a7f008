#include "core/forest/rules/ready_graphs.h"

#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"

namespace coppice {
namespace {

/// A node. Its links come from the first outputs of earlier ones.
struct Step {
    const char* id;
    const char* type;
    std::vector<std::pair<const char*, Value>> values = {};
    std::vector<std::pair<const char*, const char*>> links = {};
};

RuleGraph graphOf(const std::vector<Step>& steps) {
    RuleGraph graph;
    for (const Step& step : steps) {
        RuleNode& node = graph.nodes.emplace_back(makeNode(*nodeTypeNamed(step.type)));
        node.id = step.id;
        for (const auto& [key, value] : step.values) {
            node.values.at(key) = value;
        }
        for (const auto& [input, from] : step.links) {
            graph.links.insert({step.id, input, from, typeOf(*findNode(graph, from)).outputs.front().key});
        }
    }
    layOut(graph);
    return graph;
}

/// One measure, and the range of it in which plants grow.
RuleGraph rangeOf(const Step& measure, float low, float high, float softness) {
    return graphOf(
        {measure,
         {"range", "soft_range", {{"low", low}, {"high", high}, {"softness", softness}}, {{"value", measure.id}}},
         {"result", "result", {}, {{"probability", "range"}}}});
}

RuleGraph mappingOf(const Step& measure, float lower, float upper) {
    return graphOf({measure,
                    {"mapping", "mapping", {{"lower", lower}, {"upper", upper}}, {{"value", measure.id}}},
                    {"result", "result", {}, {{"probability", "mapping"}}}});
}

RuleGraph treeLine(Vec2 heights) {
    const float rise = std::max(heights.y - heights.x, 10.0F);
    const float line = std::round(heights.x + 0.7F * rise);
    return graphOf(
        {{"geometry", "geometry"},
         {"below",
          "mapping",
          {{"lower", std::round(line - 0.3F * rise)}, {"upper", line}, {"inversed", true}},
          {{"value", "geometry"}}},
         {"stunted", "math", {{"operator", static_cast<int>(MathOperator::Average)}, {"b", 1.0F}}, {{"a", "below"}}},
         {"result", "result", {}, {{"probability", "below"}, {"scale", "stunted"}}}});
}

} // namespace

std::vector<ReadyGraph> readyGraphs(Vec2 heights) {
    return {
        {"patches", COPPICE_TR_NOOP("Patches"), COPPICE_TR_NOOP("Grows in drifts, with open ground between."),
         rangeOf({"noise", "noise", {{"detail", 2}}}, 0.55F, 1, 0.1F)},
        {"tree_line", COPPICE_TR_NOOP("Tree Line"), COPPICE_TR_NOOP("Thins out and dwindles toward the heights."),
         treeLine(heights)},
        {"gentle_slopes", COPPICE_TR_NOOP("Gentle Slopes"), COPPICE_TR_NOOP("Keeps off steep ground."),
         rangeOf({"slope", "slope"}, 0, 10, 6)},
        {"wet_ground", COPPICE_TR_NOOP("Wet Ground"), COPPICE_TR_NOOP("Follows the valley floors, as willows do."),
         rangeOf({"moisture", "moisture"}, 0.6F, 1, 0.15F)},
        {"shade_lovers", COPPICE_TR_NOOP("Shade Lovers"), COPPICE_TR_NOOP("Grows under the crowns of earlier layers."),
         rangeOf({"sunlight", "sunlight"}, 0, 0.45F, 0.2F)},
        {"keep_apart", COPPICE_TR_NOOP("Keep Apart"), COPPICE_TR_NOOP("Shuns the plants of earlier layers."),
         mappingOf({"closest_vegetation", "closest_vegetation"}, 4, 8)},
        {"around_buildings", COPPICE_TR_NOOP("Around Buildings"),
         COPPICE_TR_NOOP("Leaves bare ground around the props placed by hand."),
         mappingOf({"closest_prop", "closest_prop"}, 10, 20)},
        {"roadside", COPPICE_TR_NOOP("Roadside"), COPPICE_TR_NOOP("Lines the roads."),
         rangeOf({"distance", "distance"}, 0, 6, 4)},
    };
}

} // namespace coppice
