#include "app/cli/forest_pictures.h"

#include "app/cli/forest_options.h"
#include "app/cli/picture_options.h"
#include "app/cli/printing.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/project/placements/props_files.h"
#include "core/project/used_files.h"

#include "render/renderer.h"

#include <QElapsedTimer>

#include "core/forest/scatter/ground_cover.h"
#include "core/terrain/waters.h"
#include <QJsonObject>

namespace coppice::cli {
namespace {

ForestCamera standingAt(const ForestAsset& forest, Vec2 place, float yaw, float pitch) {
    Vec3 foot = forest.terrain->pointAt(place);
    foot.y = std::max(foot.y, waterLevelAt(forest.spec.cover, *forest.terrain, place));
    return {foot + up * ForestCamera::eyeHeight, yaw, pitch};
}

Result<ForestCamera> cameraFrom(const Options& options, const ForestAsset& forest) {
    HomeView home = forest.spec.view;
    const Vec2 size = forest.terrain->size();
    const Result<Vec2> place = options.at.empty() ? Vec2(home.x, home.z) * size : parsePair(options.at, "--at");
    if (!place) {
        return place.error();
    }
    if (options.eyeLevel) {
        return standingAt(forest, *place, home.yaw + options.yaw, options.pitch.value_or(-6));
    }
    return ForestCamera::atHome({place->x / size.x, place->y / size.y, home.yaw + options.yaw,
                                 options.pitch.value_or(home.pitch),
                                 options.distance.value_or(home.distance * size.x) / size.x},
                                *forest.terrain);
}

/// A square of oaks in rows 8 m apart, on level ground.
ForestSpec squareOfOaks(int trees) {
    constexpr float apart = 8;
    ForestSpec forest;
    forest.terrain = {
        .extent = apart * std::round(std::sqrt(static_cast<float>(trees))), .high = 0, .landform = Landform::Flat};
    forest.environment.wind = 0.5F;
    forest.layers = {{.name = "oaks",
                      .arrangement = Arrangement::Rows,
                      .spacing = apart / 1.12F - 0.002F,
                      .variations = {Variation()}}};
    return forest;
}

class FrameTimer {
public:
    FrameTimer(Renderer& renderer, const ForestAsset& forest, const View& size)
        : m_renderer(renderer), m_forest(forest), m_view{size.width, size.height} {}

    /// The median of `frames`, after one that uploads and settles. The wind's clock runs on, and the camera may fly
    /// ahead.
    Result<double> millisecondsFrom(const ForestCamera& camera, std::size_t frames, float metresAFrame = 0) {
        m_view.camera = camera;
        std::vector<std::pair<double, PassTimes>> times;
        for (std::size_t frame = 0; frame <= frames; ++frame, m_view.seconds += 1.0F / 60) {
            QElapsedTimer timer;
            timer.start();
            TRY(m_renderer.render(m_forest, m_view));
            times.emplace_back(static_cast<double>(timer.nsecsElapsed()) / 1e6, m_renderer.figures().passes);
            m_view.camera.eye += unitOr(camera.forward() * Vec3(1, 0, 1), Vec3(0, 0, -1)) * metresAFrame;
        }
        m_firstMilliseconds = times.front().first;
        m_firstPasses = times.front().second;
        std::sort(times.begin() + 1, times.end());
        m_passes = times[1 + frames / 2].second;
        return times[1 + frames / 2].first;
    }

    /// These are of the last call: its first frame, and its median one.
    [[nodiscard]] double firstMilliseconds() const { return m_firstMilliseconds; }
    [[nodiscard]] const PassTimes& firstPasses() const { return m_firstPasses; }
    [[nodiscard]] const PassTimes& passes() const { return m_passes; }

private:
    Renderer& m_renderer;
    const ForestAsset& m_forest;
    ForestView m_view;
    double m_firstMilliseconds = 0;
    PassTimes m_firstPasses;
    PassTimes m_passes;
};

/// Stands at `across` by `across` places, and faces another way at each.
Status addSlowestView(FrameTimer& timer, const ForestAsset& forest, int across, QJsonObject& figures) {
    double slowest = -1;
    for (int i = 0; i < across * across; ++i) {
        const Vec2 place = (Vec2(i % across, i / across) + 0.5F) / static_cast<float>(across) * forest.terrain->size();
        const int yaw = 135 * i % 360;
        const Result<double> time = timer.millisecondsFrom(standingAt(forest, place, static_cast<float>(yaw), -6), 1);
        if (!time) {
            return time.error();
        }
        if (*time > slowest) {
            slowest = *time;
            figures["slowest_ms"] = toThousandths(slowest);
            figures["slowest_at"] = QString::fromStdString(formatNumber(place.x) + "," + formatNumber(place.y));
            figures["slowest_yaw"] = yaw;
        }
    }
    return {};
}

Result<ForestAsset> drawnForest(const ForestSpec& forest, const Options& options, MissingInputs* missing) {
    const std::string cache = cacheBeside(QString::fromStdString(options.plant)).toStdString();
    ForestAssetBuilder builder;
    Result<ForestAsset> asset = builder.build(forest, {.use = ForestUse::Terrain, .missing = missing});
    if (asset) {
        const Result<ForestCamera> camera = cameraFrom(options, *asset);
        asset =
            builder.build(forest, {.cache = cache,
                                   .coverAround = camera ? coverPlaceFor(camera->eye, *asset->terrain) : std::nullopt,
                                   .missing = missing});
    }
    return options.plant.empty() ? std::move(asset) : blaming(options.plant, std::move(asset));
}

} // namespace

Status renderForest(const Options& options, const View& size, Animation animation, ExportJob& job) {
    const Result<ForestSpec> spec = forestFrom(options);
    TRY(spec);
    job.files.protect(filesReadBy(*spec));
    TRY(checkFrames(options, job.files));
    Result<ForestAsset> forest = drawnForest(*spec, options, &job.missing);
    TRY(forest);
    job.note(forest->warnings);
    TRY(cameraFrom(options, *forest));
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    TRY(renderer);
    ForestSpec first = forest->spec;
    if (options.sunAzimuth || options.sunElevation) {
        first.environment.placeSun(options.sunAzimuth.value_or(first.environment.sunAzimuth()),
                                   options.sunElevation.value_or(first.environment.sunElevation()));
    }
    if (animation == Animation::Growth) {
        forest->spec.age = 0;
        forest = ForestAssetBuilder().build(forest->spec, {});
    }
    const int frames = options.frames.value_or(1);
    for (int frame = 0; frame < frames && forest; ++frame) {
        forest->spec = first;
        Options turned = options;
        turned.yaw += animate(animation, frame, frames, forest->spec.age, forest->spec.environment);
        const Result<Image> picture =
            (*renderer)->render(*forest, {size.width, size.height, *cameraFrom(turned, *forest),
                                          options.time + static_cast<float>(frame) / options.framesPerSecond, false,
                                          nullptr, nullptr, size.mode});
        TRY(picture);
        TRY(writeFrame(options, frame, *picture, job.files));
    }
    return forest ? Status() : forest.error();
}

Status benchForest(const Options& options) {
    Result<ForestSpec> spec = options.plant.empty() ? squareOfOaks(options.benchTrees) : forestFrom(options);
    TRY(spec);
    TRY(options.plant.empty() ? applyOverrides(options, *spec) : Status());
    const Result<View> size = viewFrom(options);
    TRY(size);
    QElapsedTimer opening;
    opening.start();
    const Result<ForestAsset> forest = drawnForest(*spec, options, nullptr);
    TRY(forest);
    printWarnings(forest->warnings);
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    TRY(renderer);
    const double untilFirstFrame = static_cast<double>(opening.nsecsElapsed()) / 1e6;
    const Vec2 extent = forest->terrain->size();
    const ForestCamera across{forest->terrain->pointAt({extent.x / 2, extent.y}) + up * 30.0F, 0, 8};
    FrameTimer timer(**renderer, *forest, *size);
    const Result<double> time =
        timer.millisecondsFrom(options.plant.empty() ? across : ForestCamera::atHome(spec->view, *forest->terrain), 5,
                               options.isMoving ? 2 : 0);
    if (!time) {
        return time.error();
    }
    const FrameFigures drawn = (*renderer)->figures();
    QJsonObject figures{{"frame_ms", toThousandths(*time)},
                        {"open_ms", toThousandths(untilFirstFrame + timer.firstMilliseconds())},
                        {"build_ms", toThousandths(untilFirstFrame)},
                        {"first_passes", jsonOf(timer.firstPasses())},
                        {"passes", jsonOf(timer.passes())},
                        {"trees", static_cast<qint64>(forest->placements->count())},
                        {"trees_drawn", static_cast<qint64>(drawn.plants)},
                        {"meshes_drawn", static_cast<qint64>(drawn.meshes)},
                        {"triangles", static_cast<qint64>(drawn.triangles)},
                        {"device", QString::fromStdString((*renderer)->deviceName())}};
    const Status walked = addSlowestView(timer, *forest, options.walk, figures);
    if (walked) {
        printFigures(figures, options.json);
    }
    return walked;
}

} // namespace coppice::cli
