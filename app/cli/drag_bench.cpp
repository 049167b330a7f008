#include "app/cli/commands.h"

#include "app/cli/printing.h"
#include "core/base/text.h"

#include "core/base/try.h"
#include <chrono>

namespace coppice::cli {

Status benchDrag(const Options& options) {
    Result<PlantSpec> plant = plantFrom(options);
    PlantAssetBuilder builder;
    const Result<PlantAsset> first = plant ? builder.build(*plant) : plant.error();
    if (!first) {
        return first.error();
    }
    // The first trunk carries most, so bending it moves most.
    const Skeleton& skeleton = first->mesh->skeleton;
    if (skeleton.branches.empty()) {
        return Error::badInput(translate("coppice", "the plant has no branch to drag")).at(options.plant);
    }
    plant->edits.push_back({.tool = HandTool::Bend, .branch = branchId(*plant, skeleton, 0), .at = 0.8F});
    std::vector<double> times(200);
    for (double& milliseconds : times) {
        plant->edits.back().x += 0.002F;
        const auto start = std::chrono::steady_clock::now();
        if (const Result<PlantAsset> asset = builder.build(*plant, {}, TextureQuality::Draft); !asset) {
            return asset.error();
        }
        milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    double atRest = std::numeric_limits<double>::max();
    for (int round = 0; round < 5; ++round) {
        plant->edits.back().x += 0.002F;
        const auto start = std::chrono::steady_clock::now();
        TRY(builder.build(*plant));
        atRest = std::min(atRest,
                          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    printFigures({{"moves", static_cast<qint64>(times.size())},
                  {"median_ms", toThousandths(times[times.size() / 2])},
                  {"slowest_ms", toThousandths(times.back())},
                  {"at_rest_ms", toThousandths(atRest)}},
                 options.json);
    return {};
}

} // namespace coppice::cli
