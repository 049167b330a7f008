#include "core/forest/scatter.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/forest/sector_bake.h"

namespace coppice {
namespace {

/// Layers that share a seed still get candidates of their own, and a layer's name has no part in it.
std::uint64_t keyOf(const ForestSpec& forest, const ForestLayer& layer) {
    const auto before = std::span(forest.layers.data(), &layer);
    return subKey(subKey(subKey(keyOfText("layer"), static_cast<std::uint64_t>(forest.seed)),
                         static_cast<std::uint64_t>(layer.seed)),
                  static_cast<std::uint64_t>(std::ranges::count(before, layer.seed, &ForestLayer::seed)));
}

float extentOf(const Terrain& terrain) {
    return std::max(terrain.size().x, terrain.size().y);
}

LayerPlan planOf(const ForestPlan& plan, const ForestLayer& layer, std::vector<std::string>& warnings,
                 const CancelToken& cancel) {
    const std::uint64_t key = keyOf(plan.forest, layer);
    const Groves groves(layer, key);
    const float density = layer.arrangement == Arrangement::Rows ? std::numeric_limits<float>::max() : layer.density;
    return {&layer,
            {plan.forest, layer, {Vec2(0), plan.terrain.size()}, warnings},
            {layer, key, layer.isEnabled && groves.hasAny() ? density : 0, extentOf(plan.terrain)},
            groves,
            rulesOf(plan.forest, layer, key, plan.terrain.size(), cancel)};
}

double candidatesOf(const LayerPlan& plan) {
    return plan.candidates.density() * static_cast<double>(plan.coverage.box().area());
}

std::string millions(double count) {
    return formatNumber(static_cast<float>(std::round(count / 1e5) / 10));
}

Status holdToLimit(ForestPlan& plan, std::optional<std::size_t> thinTo, std::vector<std::string>& warnings) {
    std::vector<LayerPlan*> layers;
    double total = 0;
    for (LayerPlan& layer : plan.layers) {
        total += candidatesOf(*layers.emplace_back(&layer));
    }
    std::ranges::stable_sort(layers, {}, [](const LayerPlan* layer) { return candidatesOf(*layer); });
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
        if (const double share = allowed / std::max(candidatesOf(layer), 1.0); share < 1) {
            warnings.push_back(fill(translate("coppice", "the layer %1 is too dense to show whole, and is thinned to "
                                                         "%2 million plants"),
                                    {inQuotes(layer.layer->name), millions(allowed)}));
            layer.candidates = {*layer.layer, keyOf(plan.forest, *layer.layer),
                                static_cast<float>(1e4 * share * layer.candidates.density()), extentOf(plan.terrain)};
        }
        left -= candidatesOf(layer);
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
        float footprint = 0;
        for (const Variation& variation : layers[i].layer->variations) {
            footprint = std::max(footprint, variation.footprint * std::max(variation.scaleLow, variation.scaleHigh));
            layers[i].overlap = std::max(layers[i].overlap, variation.neighbourhood > 0 ? neighbourhood : 0);
        }
        for (const LayerPlan& later : std::span(layers).subspan(i + 1)) {
            if (later.candidates.density() > 0) {
                layers[i].overlap =
                    std::max(layers[i].overlap, later.overlap + std::max(footprint, later.rules->reach()) + 0.1F);
            }
        }
    }
}

} // namespace

glm::ivec2 sectorCounts(const ForestSpec& forest, const Terrain& terrain) {
    return glm::ivec2(glm::clamp(glm::ceil(terrain.size() / forest.sectorSize), 1.0F, 1e9F));
}

Result<Placements> scatter(const ForestSpec& forest, const Terrain& terrain, const ScatterOptions& options,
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
    Placements placements;
    ForestPlan plan{forest, terrain, {}, OpenGround(forest)};
    for (const ForestLayer& layer : forest.layers) {
        plan.layers.push_back(planOf(plan, layer, placements.warnings, cancel));
    }
    if (const Status held = holdToLimit(plan, options.thinTo, placements.warnings); !held) {
        return held.error();
    }
    setOverlaps(plan.layers);
    placements.sectors.resize(options.sector ? 1 : sectors);
    forEachChunk(placements.sectors.size(), 1, [&](Chunk chunk) {
        const auto number = static_cast<int>(chunk.index);
        if (!cancel.isCancelled()) {
            placements.sectors[chunk.index] =
                bakeSector(plan, options.sector.value_or(glm::ivec2(number % counts.x, number / counts.x)), cancel);
        }
    });
    return cancel.isCancelled() ? Result<Placements>(Error::cancelled()) : std::move(placements);
}

} // namespace coppice
