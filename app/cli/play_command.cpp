#include "app/cli/play_command.h"

#include "app/cli/forest_options.h"
#include "app/cli/picture_options.h"
#include "app/cli/printing.h"
#include "core/asset/playground.h"
#include "core/io/files.h"
#include "core/io/forests/forest_files.h"
#include "core/io/forests/play_format.h"
#include "core/io/plants/plant_files.h"
#include "core/world/keeping.h"
#include "render/forest/forest_renderer.h"
#include "render/forest/walker_view.h"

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

Result<Stage> stageFrom(const Options& options) {
    Stage stage;
    Result<ForestAsset> forest;
    if (namesForest(options)) {
        const Result<ForestSpec> spec = forestFrom(options);
        if (!spec) {
            return spec.error();
        }
        forest = ForestAssetBuilder().build(*spec, {});
    } else {
        const Result<PlantSpec> plant = plantFrom(options);
        if (!plant) {
            return plant.error();
        }
        const Playground ground(stage.plant.emplace(*plant));
        forest = ForestAssetBuilder().build(ground.forest, {.edited = ground.edited});
    }
    if (!forest) {
        return forest.error().at(options.plant);
    }
    printWarnings(forest->warnings);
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

Status save(Stage stage, const World& world, const QString& path) {
    if (stage.plant) {
        keep(world, *stage.plant);
        return savePlantFile(*stage.plant, path);
    }
    keep(world, stage.forest.spec);
    return saveForestFile(stage.forest.spec, path);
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
            {"burning", world.fire().isAlive()},
            {"events", events}};
}

} // namespace

Status playScripted(const Options& options) {
    const Status named = checkNames(options);
    const Result<View> size = named ? viewFrom(options) : named.error();
    Result<std::vector<ScriptStep>> steps = size ? scriptFrom(options) : size.error();
    const Result<Stage> stage = steps ? stageFrom(options) : steps.error();
    if (!stage) {
        return stage.error();
    }
    const auto renderer = options.output.empty() ? Result<std::unique_ptr<ForestRenderer>>() : ForestRenderer::create();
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
            if (const Status written = picture ? writeFrame(options, frame, *picture) : picture.error(); !written) {
                return written;
            }
        }
    }
    const Status saved = options.save.empty() ? Status() : save(*stage, world, QString::fromStdString(options.save));
    if (saved) {
        printFigures(reportOf(world, stage->origin()), options.json);
    }
    return saved;
}

} // namespace coppice::cli
