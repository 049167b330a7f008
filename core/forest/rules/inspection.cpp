#include "core/forest/rules/inspection.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/program.h"
#include "core/forest/scatter/layer_bake.h"

#include "core/forest/scatter/seating.h"
#include "core/terrain/waters.h"
#include <bit>

namespace coppice {
namespace {

/// Any places, as rules see candidates.
struct Spots {
    std::vector<Candidate> candidates;
    std::vector<float> heights;
    std::vector<Vec3> normals;

    void add(const Terrain& terrain, Vec2 place) {
        candidates.push_back(
            {place, subKey(std::bit_cast<std::uint32_t>(place.x), std::bit_cast<std::uint32_t>(place.y))});
        heights.push_back(terrain.heightAt(place));
        normals.push_back(terrain.normalAt(place));
    }
    [[nodiscard]] Sites among(std::span<const Neighbours> earlier) const {
        return {candidates, heights, normals, earlier};
    }
};

Result<ForestPlan> planFor(const ForestSpec& forest, const Terrain& terrain, std::size_t layer,
                           const RuleSources& sources, const CancelToken& cancel) {
    if (layer >= forest.layers.size()) {
        return Error::badInput(translate("coppice", "there is no such layer"));
    }
    return planOf(forest, terrain, {.thinTo = mostDrawnPlants, .sources = sources}, cancel);
}

RuleContext contextOf(ForestPlan& plan, std::size_t layer, const CancelToken& cancel) {
    return {plan.forest,  plan.terrain,  layer,        plan.layers[layer].key,
            plan.sources, plan.warnings, plan.missing, cancel};
}

std::vector<Neighbours> earlierIn(const ForestPlan& plan, std::size_t layer, const MapBox& box,
                                  const CancelToken& cancel) {
    std::vector<Neighbours> earlier{propsAround(plan, box)};
    while (earlier.size() <= layer) {
        earlier.push_back(bakeLayer(plan, box, earlier, cancel).claims);
    }
    return earlier;
}

void addClaims(const ForestSpec& forest, std::span<const Neighbours> earlier, Vec2 place,
               std::vector<std::string>& obstacles) {
    earlier[0].anyWithin(place, 1e6F, [&](const Neighbour& claim, float squared) {
        const Prop& prop = forest.props[claim.number];
        const bool claims = squared < square(claim.footprint);
        if (claims) {
            obstacles.push_back(fill(translate("coppice", "The prop %1 claims this ground."),
                                     {inQuotes(prop.className.empty() ? plantNameOf({prop.plant}) : prop.className)}));
        }
        return claims;
    });
    for (std::size_t i = 1; i < earlier.size(); ++i) {
        if (earlier[i].claims(place)) {
            obstacles.push_back(fill(translate("coppice", "A plant of the layer %1 claims this ground."),
                                     {inQuotes(forest.layers[i - 1].name)}));
        }
    }
}

std::vector<std::string> groundObstacles(const ForestPlan& plan, const LayerPlan& layer, Vec2 place) {
    std::vector<std::string> obstacles;
    const auto when = [&](bool applies, const char* obstacle) {
        if (applies) {
            obstacles.push_back(translate("coppice", obstacle));
        }
    };
    when(!layer.layer->isEnabled, COPPICE_TR_NOOP("The layer is switched off."));
    when(layer.layer->isEnabled && layer.candidates.density() == 0 && layer.layer->ground.empty(),
         COPPICE_TR_NOOP("The layer has no density, or no variation with any weight."));
    when(!plan.terrain.contains(place) || !layer.coverage.covers(place),
         COPPICE_TR_NOOP("This is outside the ground that the layer covers."));
    when(plan.terrain.touchesHole(place), COPPICE_TR_NOOP("There is a hole in the terrain here."));
    if (!suitsHabitat(*layer.layer, plan.terrain.heightAt(place),
                      waterLevelAt(plan.forest.cover, plan.terrain, place))) {
        when(layer.layer->habitat == Habitat::Land, COPPICE_TR_NOOP("This is under water."));
        when(layer.layer->habitat != Habitat::Land,
             COPPICE_TR_NOOP("There is no water here of a depth that suits it."));
    }
    when(plan.open.excludes(place, *layer.layer), COPPICE_TR_NOOP("A road or a clearing keeps this ground open."));
    return obstacles;
}

void blame(Probe& found, const RuleNode& node, const std::string& pattern) {
    found.obstacles.push_back(fill(pattern, {inQuotes(titleOf(node))}));
    found.blamedNodes.push_back(node.id);
}

void blameZeros(Probe& found, const RuleGraph& graph, const RuleNode& result) {
    if (found.values.at({result.id, "probability"}).x != 0) {
        return;
    }
    const std::string pattern = translate("coppice", "The node %1 gives a probability of 0.");
    const std::size_t before = found.blamedNodes.size();
    for (const RuleLink& link : linksInto(graph, result.id, "probability")) {
        if (const auto value = found.values.find({link.from, link.output});
            value != found.values.end() && value->second.x <= 0) {
            blame(found, *findNode(graph, link.from), pattern);
        }
    }
    if (found.blamedNodes.size() == before) {
        blame(found, result, pattern);
    }
}

} // namespace

Result<HeatMap> heatMapOf(const ForestSpec& forest, const Terrain& terrain, std::size_t layer, const std::string& node,
                          const std::string& socket, int side, const CancelToken& cancel, const RuleSources& sources) {
    Result<ForestPlan> plan = planFor(forest, terrain, layer, sources, cancel);
    const RuleNode* shown = plan ? findNode(forest.layers[layer].rules, node) : nullptr;
    if (shown == nullptr) {
        return plan ? Error::badInput(fill(translate("coppice", "there is no node %1"), {inQuotes(node)}))
                    : plan.error();
    }
    const Program program(contextOf(*plan, layer, cancel), {node});
    const NodeType& type = typeOf(*shown);
    const auto operand = program.sockets().find(
        {node, socket.empty() ? (type.outputs.empty() ? type.inputs : type.outputs)[0].key : socket});
    if (operand == program.sockets().end()) {
        return Error::badInput(fill(translate("coppice", "%1 has no value to show; unmute it, or link something to it"),
                                    {inQuotes(titleOf(*shown))}));
    }
    constexpr int tiles = 4;
    HeatMap map{{side, side}, std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
    forEachRow(tiles * tiles, [&](int tile) {
        const glm::ivec2 corner(tile % tiles, tile / tiles);
        const glm::ivec2 first = corner * side / tiles;
        const glm::ivec2 end = (corner + 1) * side / tiles;
        const Vec2 cell = terrain.size() / static_cast<float>(side);
        const float reach = program.reach().plants;
        const std::vector<Neighbours> earlier =
            reach > 0 ? earlierIn(*plan, layer, MapBox{Vec2(first) * cell, Vec2(end) * cell}.grown(reach + 1), cancel)
                      : std::vector<Neighbours>(layer + 1);
        for (int z = first.y; z < end.y && !cancel.isCancelled(); ++z) {
            Spots row;
            for (int x = first.x; x < end.x; ++x) {
                row.add(terrain, (Vec2(x, z) + 0.5F) * cell);
            }
            program.run(row.among(earlier), [&](const Program::Values& values) {
                for (std::size_t i = 0; i < values.size; ++i) {
                    map.values(first.x + static_cast<int>(values.first + i), z) = values.at(operand->second[1], i);
                }
            });
        }
    });
    for (const float value : map.values.cells()) {
        if (std::isfinite(value)) {
            map.low = std::min(map.low, value);
            map.high = std::max(map.high, value);
        }
    }
    if (map.low > map.high) {
        map.low = map.high = 0;
    }
    return cancel.isCancelled() ? Result<HeatMap>(Error::cancelled()) : std::move(map);
}

Result<Probe> probe(const ForestSpec& forest, const Terrain& terrain, std::size_t layer, Vec2 place,
                    const CancelToken& cancel, const RuleSources& sources) {
    Result<ForestPlan> plan = planFor(forest, terrain, layer, sources, cancel);
    if (!plan) {
        return plan.error();
    }
    const LayerPlan& own = plan->layers[layer];
    const RuleGraph& graph = own.layer->rules;
    std::set<std::string> nodes;
    std::ranges::for_each(graph.nodes, [&](const RuleNode& node) { nodes.insert(node.id); });
    const Program program(contextOf(*plan, layer, cancel), nodes);
    float reach = std::max(program.reach().plants, own.layer->nearness);
    std::ranges::for_each(plan->layers,
                          [&](const LayerPlan& each) { reach = std::max(reach, each.widestFootprint()); });
    const std::vector<Neighbours> earlier = earlierIn(*plan, layer, MapBox{place, place}.grown(reach + 1), cancel);
    Spots spot;
    spot.add(terrain, place);

    Probe found{.obstacles = groundObstacles(*plan, own, place)};
    addClaims(forest, earlier, place, found.obstacles);
    std::ranges::copy(SettingRules(contextOf(*plan, layer, cancel)).obstaclesAt(spot.among(earlier)),
                      std::back_inserter(found.obstacles));
    program.run(spot.among(earlier), [&](const Program::Values& values) {
        for (const auto& [socket, operand] : program.sockets()) {
            found.values[socket] = {values.at(operand[0], 0), values.at(operand[1], 0), values.at(operand[2], 0)};
        }
    });
    Verdict verdict;
    std::set<std::string> faults;
    own.rules->judge(spot.among(earlier), {&verdict, 1}, faults);
    for (const std::string& node : faults) {
        blame(found, *findNode(graph, node), translate("coppice", "The node %1 gives no number (NaN)."));
    }
    if (const RuleNode* result = resultOf(graph)) {
        blameZeros(found, graph, *result);
    }
    found.probability = found.obstacles.empty() ? verdict.probability : 0;
    return cancel.isCancelled() ? Result<Probe>(Error::cancelled()) : std::move(found);
}

} // namespace coppice
