#include "core/forest/scatter/ground_cover.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/forest/scatter/layer_bake.h"

namespace coppice {
namespace {

constexpr float wholeWithin = 22;
constexpr float goneBeyond = 48;

Status forEachIn(const ForestSpec& forest, const Terrain& terrain, const RuleSources& sources, const MapBox& wanted,
                 float side, const std::function<void(std::size_t, const PlacedPlant&)>& take,
                 const CancelToken& cancel) {
    constexpr std::size_t round = 8;
    const Result<ForestPlan> plan = planOf(forest, terrain, {.thinTo = mostDrawnPlants, .sources = sources}, cancel);
    TRY(plan);
    const MapBox box = wanted.within({Vec2(0), terrain.size()});
    const glm::uvec2 tiles(box.isEmpty() ? Vec2(0) : glm::ceil((box.high - box.low) / side));
    const std::size_t count = std::size_t{tiles.x} * tiles.y;
    for (std::size_t first = 0; first < count && !cancel.isCancelled(); first += round) {
        std::vector<std::vector<std::vector<PlacedPlant>>> covers(std::min(round, count - first));
        forEachChunk(covers.size(), 1, [&](Chunk chunk) {
            const Vec2 tile(glm::uvec2((first + chunk.index) % tiles.x, (first + chunk.index) / tiles.x));
            covers[chunk.index] =
                coverIn(*plan, MapBox{box.low + tile * side, box.low + (tile + 1.0F) * side}.within(box), cancel);
        });
        for (const auto& cover : covers) {
            for (std::size_t layer = 0; layer < cover.size(); ++layer) {
                std::ranges::for_each(cover[layer], [&](const PlacedPlant& plant) { take(layer, plant); });
            }
        }
    }
    return cancel.isCancelled() ? Error::cancelled() : Status();
}

} // namespace

bool hasNearCover(const ForestSpec& forest) {
    return std::ranges::any_of(forest.layers,
                               [](const ForestLayer& layer) { return layer.isEnabled && layer.isNearCamera; });
}

std::vector<std::string> describeUnlistedCover(const ForestSpec& forest) {
    std::vector<std::string> notes;
    for (const ForestLayer& layer : forest.layers) {
        if (layer.isEnabled && layer.isNearCamera) {
            notes.push_back(
                fill(translate("coppice", "the layer %1 grows only near the camera, so it is left out; a package "
                                          "with its terrain has it as density maps"),
                     {inQuotes(layer.name)}));
        }
    }
    return notes;
}

std::optional<Vec2> coverPlaceFor(const Vec3& eye, const Terrain& terrain) {
    constexpr float step = 12;
    const bool isLow = eye.y - terrain.heightAt(onMap(eye)) < goneBeyond;
    return isLow ? std::optional(glm::round(onMap(eye) / step) * step) : std::nullopt;
}

Result<Placements> withCoverAround(const ForestSpec& forest, const Terrain& terrain, const RuleSources& sources,
                                   Placements placements, Vec2 place, const CancelToken& cancel) {
    const glm::ivec2 counts = sectorCounts(forest, terrain);
    const auto take = [&](std::size_t layer, const PlacedPlant& plant) {
        const glm::ivec2 index = glm::min(glm::ivec2(onMap(plant.position) / forest.sectorSize), counts - 1);
        Sector& sector = placements.sectors[placements.sectors.size() == 1 ? 0 : index.y * counts.x + index.x];
        const float share = smoothStep(goneBeyond, wholeWithin, glm::distance(onMap(plant.position), place));
        if (sector.index == index && static_cast<float>(plant.rank) < 256 * share) {
            sector.layers[layer].push_back(plant);
        }
    };
    TRY(forEachIn(forest, terrain, sources, MapBox{place, place}.grown(goneBeyond), goneBeyond, take, cancel));
    return placements;
}

Status forEachCoverPlant(const ForestSpec& forest, const Terrain& terrain, const RuleSources& sources,
                         const std::function<void(std::size_t, const PlacedPlant&)>& take, const CancelToken& cancel) {
    return hasNearCover(forest) ? forEachIn(forest, terrain, sources, {Vec2(0), terrain.size()}, 128, take, cancel)
                                : Status();
}

} // namespace coppice
