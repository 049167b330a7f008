#include "app/cli/commands.h"
#include "app/cli/picture_options.h"
#include "app/cli/printing.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace coppice::cli {

Status benchWeather(const Options& options) {
    Result<View> view = viewFrom(options);
    Result<PlantAsset> asset = view ? assetFrom(options) : view.error();
    const Result<std::unique_ptr<Renderer>> renderer = asset ? Renderer::create() : asset.error();
    if (!renderer) {
        return renderer.error();
    }
    aim(*view, options, *asset);
    // Everything at once, with the crown still nearly full.
    asset->spec.environment = {.wind = 1, .front = 1, .year = 0.66F, .snow = 0.5F, .wet = 1};

    // The three take turns, so that a busy machine slows them alike.
    constexpr int rounds = 21;
    enum Case : std::size_t { Plain, KeptShadows, Weather };
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round <= rounds; ++round) {
        for (const Case each : {Plain, KeptShadows, Weather}) {
            view->weather = each == Weather;
            view->seconds = static_cast<float>(round) / 30;
            QElapsedTimer timer;
            timer.start();
            if (const Result<Image> picture = (*renderer)->render(*asset, *view); !picture) {
                return picture.error();
            }
            if (round > 0) { // The first builds the pipelines.
                times[each].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    const auto median = [&](Case each) {
        std::ranges::sort(times[each]);
        return toThousandths(times[each][rounds / 2]);
    };
    printFigures({{"plain_ms", median(Plain)},
                  {"plain_kept_shadows_ms", median(KeptShadows)},
                  {"weather_ms", median(Weather)},
                  {"passes", jsonOf((*renderer)->figures().passes)},
                  {"device", QString::fromStdString((*renderer)->deviceName())}},
                 options.json);
    return {};
}

} // namespace coppice::cli
