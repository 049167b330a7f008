#include "core/forest/scatter/forest_plan.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/forest/ground_layers.h"
#include "core/forest/rules/program.h"
#include "core/forest/rules/terrain_fields.h"

namespace coppice {
namespace {

constexpr float densestCover = 200'000; // To a hectare.

/// Layers that share a seed still get candidates of their own, and a layer's name has no part in it.
std::uint64_t keyOf(const ForestSpec& forest, const ForestLayer& layer) {
    if (!layer.biome.empty()) { // Its plants stay where they are, whatever else the forest gains.
        return subKey(subKey(keyOfText("biome"), static_cast<std::uint64_t>(forest.seed)),
                      static_cast<std::uint64_t>(layer.seed));
    }
    const auto before = std::span(forest.layers.data(), &layer);
    return subKey(subKey(subKey(keyOfText("layer"), static_cast<std::uint64_t>(forest.seed)),
                         static_cast<std::uint64_t>(layer.seed)),
                  static_cast<std::uint64_t>(std::ranges::count(before, layer.seed, &ForestLayer::seed)));
}

float extentOf(const Terrain& terrain) {
    return std::max(terrain.size().x, terrain.size().y);
}

LayerPlan layerPlanOf(ForestPlan& plan, std::size_t index, const CancelToken& cancel) {
    const ForestLayer& layer = plan.forest.layers[index];
    const std::uint64_t key = keyOf(plan.forest, layer);
    const Groves groves(layer, key);
    float density = layer.arrangement == Arrangement::Rows ? std::numeric_limits<float>::max() : layer.density;
    density = layer.isNearCamera ? std::min(density, densestCover) : density;
    std::vector<std::string>& missing = layer.isEnabled ? plan.missing : plan.warnings;
    if (!layer.ground.empty() && groundNamed(plan.forest, layer.ground) < 0) {
        missing.push_back(
            fill(translate("coppice", "the layer %1 paints %2, which is not a ground texture; choose another"),
                 {inQuotes(layer.name), inQuotes(layer.ground)}));
    }
    return {&layer,
            key,
            {plan.forest, layer, {Vec2(0), plan.terrain.size()}, plan.sources.sharesOf(layer.biome), missing},
            {layer, key, layer.isEnabled && groves.hasAny() ? density : 0, extentOf(plan.terrain)},
            groves,
            rulesOf({plan.forest, plan.terrain, index, key, plan.sources, plan.warnings, missing, cancel})};
}

std::string millions(double count) {
    return formatNumber(static_cast<float>(std::round(count / 1e5) / 10));
}

Status holdToLimit(ForestPlan& plan, std::optional<std::size_t> thinTo, std::vector<std::string>& warnings) {
    std::vector<LayerPlan*> layers;
    double total = 0;
    for (LayerPlan& layer : plan.layers) {
        total += layers.emplace_back(&layer)->candidateCount();
    }
    std::ranges::stable_sort(layers, {}, &LayerPlan::candidateCount);
    if (total > limits::forestPlants) {
        const std::string cause =
            fill(translate("coppice", "the forest would have up to %1 million plants, past the limit of %2 million; "
                                      "lower the density of the layer %3, or raise its spacing"),
                 {millions(total), millions(limits::forestPlants), inQuotes(layers.back()->layer->name)});
        if (!thinTo) {
            return Error::badInput(cause);
        }
        warnings.push_back(cause);
    }
    auto left = static_cast<double>(thinTo.value_or(limits::forestPlants));
    for (std::size_t i = 0; i < layers.size() && thinTo; ++i) {
        LayerPlan& layer = *layers[i];
        const double allowed = left / static_cast<double>(layers.size() - i);
        if (const double share = allowed / std::max(layer.candidateCount(), 1.0); share < 1) {
            warnings.push_back(fill(translate("coppice", "the layer %1 is too dense to show whole, and is thinned to "
                                                         "%2 million plants"),
                                    {inQuotes(layer.layer->name), millions(allowed)}));
            layer.candidates = {*layer.layer, layer.key, static_cast<float>(1e4 * share * layer.candidates.density()),
                                extentOf(plan.terrain)};
        }
        left -= layer.candidateCount();
    }
    return {};
}

/// A plant bears on later layers through its footprint and their rules, and on any layer through its form.
void setOverlaps(std::vector<LayerPlan>& layers) {
    float neighbourhood = 0;
    for (const LayerPlan& plan : layers) {
        for (const Variation& variation : plan.layer->variations) {
            neighbourhood = std::max(neighbourhood, variation.neighbourhood);
        }
    }
    for (std::size_t i = layers.size(); i-- > 0;) {
        if (layers[i].layer->isNearCamera) {
            continue;
        }
        const float footprint = layers[i].widestFootprint();
        for (const Variation& variation : layers[i].layer->variations) {
            layers[i].overlap = std::max(layers[i].overlap, variation.neighbourhood > 0 ? neighbourhood : 0);
        }
        for (const LayerPlan& later : std::span(layers).subspan(i + 1)) {
            if (later.candidates.density() > 0) {
                layers[i].overlap =
                    std::max(layers[i].overlap,
                             later.overlap + std::max({footprint, later.rules->reach().plants, later.reachOfLogs()}) +
                                 layers[i].longest() + 0.1F);
            }
        }
    }
}

} // namespace

float LayerPlan::widestFootprint() const {
    float footprint = 0;
    for (const Variation& variation : layer->variations) {
        footprint = std::max(footprint, (variation.footprint + variation.length) *
                                            std::max(variation.scaleLow, variation.scaleHigh));
    }
    return footprint * mostScaleOf(*layer);
}

float LayerPlan::longest() const {
    float length = 0;
    for (const Variation& variation : layer->variations) {
        length = std::max(length, variation.length * std::max(variation.scaleLow, variation.scaleHigh));
    }
    return length > 0 ? length * mostScaleOf(*layer) : 0;
}

double LayerPlan::candidateCount() const {
    return layer->isNearCamera ? 0 : candidates.density() * static_cast<double>(coverage.box().area());
}

Result<ForestPlan> planOf(const ForestSpec& forest, const Terrain& terrain, const ScatterOptions& options,
                          const CancelToken& cancel) {
    const glm::ivec2 counts = sectorCounts(forest, terrain);
    const std::size_t sectors = static_cast<std::size_t>(counts.x) * counts.y;
    if (sectors > limits::sectors) {
        return Error::badInput(
            fill(translate("coppice", "the terrain has %1 sectors, past the limit of %2; raise the sector size"),
                 {std::to_string(sectors), std::to_string(limits::sectors)}));
    }
    if (options.sector && *options.sector != glm::clamp(*options.sector, glm::ivec2(0), counts - 1)) {
        return Error::badInput(fill(translate("coppice", "there is no sector %1,%2; they run from 0,0 to %3,%4"),
                                    {std::to_string(options.sector->x), std::to_string(options.sector->y),
                                     std::to_string(counts.x - 1), std::to_string(counts.y - 1)}));
    }
    ForestPlan plan{forest, terrain, OpenGround(forest), options.sources};
    if (!plan.sources.fields) {
        plan.sources.fields = std::make_shared<const TerrainFields>();
    }
    for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
        plan.layers.push_back(layerPlanOf(plan, layer, cancel));
    }
    if (const Status held = holdToLimit(plan, options.thinTo, plan.warnings); !held) {
        return held.error();
    }
    setOverlaps(plan.layers);
    return plan;
}

} // namespace coppice
