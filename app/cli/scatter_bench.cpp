#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/forest/forest_parameters.h"
#include "core/forest/scatter/live_bake.h"
#include "core/project/forests/forest_format.h"
#include "core/terrain/landforms.h"

#include <QElapsedTimer>

#include "core/base/system/process.h"
#include "core/base/try.h"
#include "core/forest/corrections.h"

namespace coppice::cli {
namespace {

/// About a tenth of a plant to a square metre.
constexpr const char* benchedForest = R"(
format: 1
layers:
  trees:
    density: 200
    spacing: 5
    variations: [{plant: oak}, {plant: birch}]
    rules:
      slope: {node: slope}
      gentle: {node: soft_range, value: slope, high: 18, softness: 10}
      noise: {node: noise, size: 90}
      stands: {node: mapping, value: noise, lower: 0.1, upper: 0.35}
      result: {node: result, probability: [gentle, stands]}
  shrubs:
    density: 400
    spacing: 3
    variations: [{plant: hazel, footprint: 0.8, neighbourhood: 0}]
    rules:
      trees: {node: closest_vegetation, layer: trees, radius: 4}
      apart: {node: mapping, value: trees, lower: 1, upper: 3}
      result: {node: result, probability: apart}
  ferns:
    density: 850
    spacing: 2
    variations: [{plant: fern, neighbourhood: 0}]
    rules:
      slope: {node: slope}
      gentle: {node: soft_range, value: slope, high: 22, softness: 10}
      noise: {node: noise, size: 25, seed: 1}
      drifts: {node: mapping, value: noise, lower: 0.1, upper: 0.4}
      result: {node: result, probability: [gentle, drifts]}
)";

constexpr int bakes = 5;

double cpuMilliseconds() {
    return 1000 * benchTime().count();
}

/// Pins and removes plants in turn, evenly over all layers.
Status correctSome(ForestSpec& forest, const Terrain& terrain, std::size_t count) {
    const Result<Placements> placements = count > 0 ? scatter(forest, terrain) : Placements();
    TRY(placements);
    const std::size_t all = placements->count();
    std::vector<Correction> corrections;
    std::size_t seen = 0;
    for (const Sector& sector : placements->sectors) {
        for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                if (++seen * count / all > corrections.size()) {
                    corrections.push_back(correctionOf(forest, layer, plant));
                    corrections.back().isRemoved = corrections.size() % 2 == 0;
                }
            }
        }
    }
    return keepCorrections(forest, corrections);
}

/// The best time on the clock, on all cores, from an edit of the first layer's rules to new placements.
Result<double> editMilliseconds(ForestSpec forest, const std::shared_ptr<const Terrain>& terrain) {
    LiveBake live;
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round <= bakes; ++round) {
        const Status edited = setParameter(forest, "layers.trees.rules.noise.seed", round);
        QElapsedTimer timer;
        timer.start();
        if (const auto baked = edited ? live.bake(forest, terrain, {}) : edited.error(); !baked) {
            return baked.error();
        }
        best = round == 0 ? best : std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

Status benchScatter(const Options& options) {
    Result<ForestSpec> forest = parseForest(benchedForest, "bench");
    if (!forest) {
        return forest.error();
    }
    forest->terrain.extent = std::sqrt(10.0F * static_cast<float>(options.benchPlants));
    const auto terrain = std::make_shared<const Terrain>(generateTerrain(forest->terrain, forest->seed));
    for (ForestLayer& layer : forest->layers) {
        layer.arrangement = options.benchesNatural ? Arrangement::Natural : layer.arrangement;
    }
    TRY(correctSome(*forest, *terrain, static_cast<std::size_t>(options.benchCorrections)));
    std::size_t plants = 0;
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < bakes; ++round) {
        const ThreadLimit oneThread(1);
        const double start = cpuMilliseconds();
        const Result<Placements> placements = scatter(*forest, *terrain);
        if (!placements) {
            return placements.error();
        }
        best = std::min(best, cpuMilliseconds() - start);
        plants = placements->count();
    }
    const Result<double> edit = editMilliseconds(*forest, terrain);
    if (!edit) {
        return edit.error();
    }
    printFigures(
        {{"plants", static_cast<qint64>(plants)}, {"cpu_ms", toThousandths(best)}, {"edit_ms", toThousandths(*edit)}},
        options.json);
    return {};
}

} // namespace coppice::cli
