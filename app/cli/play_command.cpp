#include "app/cli/play_command.h"

#include "app/cli/forest_options.h"
#include "app/cli/picture_options.h"
#include "app/cli/printing.h"
#include "app/cli/writing.h"
#include "core/base/try.h"
#include "core/build/playground.h"
#include "core/formats/files.h"
#include "core/play/keeping.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/play_format.h"
#include "core/project/plants/plant_files.h"
#include "core/project/used_files.h"
#include "render/renderer.h"
#include "render/walker_view.h"

#include <QJsonArray>
#include <QJsonObject>

namespace coppice::cli {
namespace {

constexpr float secondsAfterScript = 10;

/// A forest, or a plant in its playground.
struct Stage {
    ForestAsset forest;
    std::optional<PlantSpec> plant;

    /// Of the script's places.
    [[nodiscard]] Vec2 origin() const { return plant ? Playground::middle : Vec2(0); }
};

Result<Stage> stageFrom(const Options& options, ExportJob& job) {
    Stage stage;
    Result<ForestAsset> forest;
    MissingInputs* const missing = options.output.empty() && options.save.empty() ? nullptr : &job.missing;
    if (namesForest(options)) {
        const Result<ForestSpec> spec = forestFrom(options);
        TRY(spec);
        job.files.protect(filesReadBy(*spec));
        forest = ForestAssetBuilder().build(*spec, {.missing = missing});
    } else {
        const Result<PlantSpec> plant = plantFrom(options);
        TRY(plant);
        job.files.protect(filesReadBy(*plant));
        const Playground ground(stage.plant.emplace(*plant));
        forest = ForestAssetBuilder().build(ground.forest, {.edited = ground.edited, .missing = missing});
    }
    if (!forest) {
        return forest.error().at(options.plant);
    }
    job.note(forest->warnings);
    stage.forest = std::move(*forest);
    return stage;
}

Result<std::vector<ScriptStep>> scriptFrom(const Options& options) {
    if (options.script.empty()) {
        return {};
    }
    const Result<std::string> text = readTextFile(QString::fromStdString(options.script));
    return text ? parsePlayScript(*text, options.script) : text.error();
}

Status checkNames(const Options& options) {
    const char* const extension = namesForest(options) ? ".forest" : ".tree";
    if (!options.save.empty() && !QString::fromStdString(options.save).endsWith(extension, Qt::CaseInsensitive)) {
        return Error::badInput(fill(translate("coppice", "end the name in %1"), {extension})).at(options.save);
    }
    return options.output.empty() ? Status() : checkPictureName(options);
}

Result<std::string> formatKept(Stage stage, const World& world, const QString& path) {
    if (stage.plant) {
        keep(world, *stage.plant);
        return formatTreeFor(*stage.plant, path);
    }
    keep(world, stage.forest.spec);
    return formatForestFor(stage.forest.spec, path);
}

QJsonObject reportOf(World& world, Vec2 origin) {
    const auto rounded = [](float number) { return toThousandths(static_cast<double>(number)); };
    constexpr std::array names{"matured", "landed", "bucked", "fruit_fallen", "burnt"};
    QJsonArray events;
    for (const PlayEvent& event : world.takeEvents()) {
        const Vec2 plant = event.plant - origin;
        const Vec2 place = onMap(event.at) - origin;
        events.append(QJsonObject{{"event", names[static_cast<std::size_t>(event.kind)]},
                                  {"time", rounded(static_cast<float>(event.tick) * tickSeconds)},
                                  {"plant", QJsonArray{rounded(plant.x), rounded(plant.y)}},
                                  {"at", QJsonArray{rounded(place.x), rounded(event.at.y), rounded(place.y)}},
                                  {"count", event.count}});
    }
    return {{"time", rounded(world.seconds())},
            {"fruit", world.now().walker.fruit},
            {"burning", world.wildfire().fire().isAlive()},
            {"events", events}};
}

Status play(const Options& options, ExportJob& job, QJsonObject& figures) {
    TRY(checkNames(options));
    const Result<View> size = viewFrom(options);
    TRY(size);
    Result<std::vector<ScriptStep>> steps = scriptFrom(options);
    TRY(steps);
    const Result<Stage> stage = stageFrom(options, job);
    TRY(stage);
    const QString kept = QString::fromStdString(options.save);
    TRY(options.output.empty() ? Status() : checkFrames(options, job.files));
    TRY(kept.isEmpty() ? Status() : job.files.check(kept));
    const auto renderer = options.output.empty() ? Result<std::unique_ptr<Renderer>>() : Renderer::create();
    if (!renderer) {
        return renderer.error();
    }
    std::ranges::for_each(*steps, [&](ScriptStep& step) { step.place += stage->origin(); });
    World world(stage->forest.stand->get(), stage->forest.spec);
    const int first = world.now().tick;
    const int last =
        std::max(tickAt(options.until.value_or(std::max(steps->empty() ? 0 : steps->back().time, world.seconds()) +
                                               secondsAfterScript)),
                 first);
    const int frames = options.frames.value_or(1);
    ForestAsset shown = stage->forest;
    for (int frame = 0; frame < frames; ++frame) {
        const auto until = static_cast<int>(first + std::int64_t{last - first} * (frame + 1) / frames);
        for (const ScriptStep& idle : playScript(world, *steps, until)) {
            printWarnings({fill(translate("coppice", "%1: the step at %2 s finds nothing to act on"),
                                {options.script, formatNumber(idle.time)})});
        }
        if (*renderer) {
            shown.spec.environment = shownEnvironment(world);
            const Result<Image> picture = (*renderer)->render(shown, viewOf(world, size->width, size->height));
            TRY(picture);
            TRY(writeFrame(options, frame, *picture, job.files));
        }
    }
    if (!kept.isEmpty()) {
        const Result<std::string> text = formatKept(*stage, world, kept);
        TRY(text);
        TRY(job.files.add(kept, *text));
    }
    figures = reportOf(world, stage->origin());
    return {};
}

} // namespace

Status playScripted(const Options& options) {
    const Result<QJsonObject> report =
        runWriter(options, [&](ExportJob& job, QJsonObject& figures) { return play(options, job, figures); });
    TRY(report);
    printFigures(*report, options.json);
    return {};
}

} // namespace coppice::cli
