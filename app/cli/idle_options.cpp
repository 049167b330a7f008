#include "app/cli/idle_options.h"

#include "app/cli/forest_options.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/formats.h"
#include "core/formats/images/image_files.h"
#include "core/plant/outlines/leaf_library.h"

#include <QFileInfo>

namespace coppice::cli {
namespace {

// Each is a list of names with spaces between.
constexpr std::string_view growthOptions = "--seed --age --prune --mutate ";
constexpr std::string_view leafOptions = "--leaf --card --opacity --normal --shapes ";
constexpr std::string_view weatherOptions = "--season --wind --wet ";
constexpr std::string_view lodsOptions = "--profile --state --lod --triangles ";
constexpr std::string_view setsOptions = "--variants --all-seasons ";
constexpr std::string_view terrainOptions = "--biome --remove --pin --terrain --extent --heights ";

Status refuse(const Options& options, std::initializer_list<std::string_view> lists, const std::string& cause) {
    for (const std::string_view list : lists) {
        for (const std::string_view name : split(list, " ")) {
            if (options.given.contains(name)) {
                return Error::badInput(cause).at(std::string(name));
            }
        }
    }
    return {};
}

Status refuseFor(const Options& options, std::initializer_list<std::string_view> lists, const std::string& what) {
    return refuse(options, lists, fill(translate("coppice", "this option does nothing for %1; leave it out"), {what}));
}

Status refuseWithout(const Options& options, std::string_view names, std::string_view needed) {
    if (options.given.contains(needed)) {
        return {};
    }
    return refuse(options, {names}, fill(translate("coppice", "this option does nothing without %1"), {needed}));
}

Status refuseBeside(const Options& options, std::string_view names, std::string_view other) {
    if (!options.given.contains(other)) {
        return {};
    }
    return refuse(options, {names},
                  fill(translate("coppice", "this option does nothing beside %1; give one of them"), {other}));
}

Status checkLeafOptions(std::string_view command, const Options& options) {
    const QString subject = QString::fromStdString(options.plant);
    const bool isOfLeaf = command == "leaf" ? !subject.endsWith(".tree", Qt::CaseInsensitive) : isLeafFile(subject);
    if (!isOfLeaf) {
        TRY(refuseWithout(options, "--card --opacity --normal --shapes", "--leaf"));
    }
    const Result<QString> path = locateLeaf(options.leaf.empty() ? subject : QString::fromStdString(options.leaf));
    if (path && !hasImageExtension(*path)) {
        return refuseFor(options, {"--card --opacity --normal"}, translate("coppice", "a leaf that is not an image"));
    }
    return {};
}

Status checkPlantExport(const std::string& extension, const Options& options) {
    const QString name = QString::fromStdString(extension);
    const ExportFormat& format = formatOf(name);
    if (format.writeSkeleton != nullptr) {
        return refuseFor(options,
                         {weatherOptions, lodsOptions,
                          "--all-seasons --look --bark --no-random-state --seasons --states --targets --textures"},
                         extension);
    }
    if (format.writeScene != nullptr) {
        // An engine's shader changes the season where the format cannot.
        const bool hasSeasons =
            format.keepsSeasons || format.images == ImagePlace::BesideOrInside || options.setTargets;
        const bool hasChoice = format.images != ImagePlace::Inside &&
                               (format.images != ImagePlace::Beside || options.textures != "embedded");
        return refuseFor(options,
                         {format.keepsWind ? "" : "--wind", hasSeasons ? "" : "--all-seasons",
                          hasChoice || options.setTargets ? "" : "--textures", "--no-random-state"},
                         extension);
    }
    return refuseBeside(options, "--seed", "--no-random-state");
}

Status checkForestExport(const std::string& extension, const Options& options) {
    TRY(refuseFor(options, {"--no-random-state --ages --seasons --states --targets --library --textures"},
                  translate("coppice", "a forest")));
    const QString name = QString::fromStdString(extension);
    const ExportFormat& format = formatOf(name);
    if (*format.extension != 0) {
        TRY(refuse(options, {"--profile"},
                   translate("coppice", "a forest's engine gets a folder; name one as --output, or leave this out")));
    }
    if (format.takesPlacements()) {
        return refuseFor(options, {weatherOptions, "--age --look --triangles"}, extension);
    }
    if (format.takesForests() && !format.keepsWind) {
        return refuseFor(options, {"--wind"}, extension);
    }
    return {};
}

Status checkPicture(const Options& options) {
    TRY(refuseFor(options, {setsOptions, "--profile --no-random-state"}, translate("coppice", "a picture")));
    TRY(refuseBeside(options, "--lod --lods", "--levels"));
    TRY(refuseBeside(options, "--distance", "--eye-level"));
    for (const std::string one : {"--seed", "--age", "--look", "--season", "--lod"}) {
        TRY(refuseBeside(options, one, one + 's'));
    }
    if (namesForest(options)) {
        return refuseFor(options,
                         {"--levels --colliders --grid --figure --target-height --orthographic --saved-camera"},
                         translate("coppice", "a forest"));
    }
    return {};
}

Status checkPlay(const Options& options) {
    TRY(refuseFor(options, {"--time --no-random-state --state"}, "play"));
    TRY(refuseWithout(options, "--size", "--output"));
    return refuseWithout(options, "--profile --lod --triangles --variants --all-seasons", "--save");
}

} // namespace

Status refuseIdleOptions(std::string_view command, const Options& options) {
    const std::string name(command);
    const std::string extension =
        '.' + QFileInfo(QString::fromStdString(options.output)).suffix().toLower().toStdString();
    TRY(checkLeafOptions(command, options));
    if (command == "merge" || command == "merge-forests") {
        return refuseFor(options,
                         {growthOptions, leafOptions, weatherOptions, lodsOptions, setsOptions, terrainOptions,
                          "--set --look --bark --material --time --no-random-state"},
                         name);
    }
    if (command == "leaf") {
        return refuseFor(options,
                         {weatherOptions, lodsOptions, setsOptions,
                          "--seed --age --prune --look --bark --material --time --no-random-state"},
                         name);
    }
    if (command == "render" || command == "gallery") {
        return checkPicture(options);
    }
    if (command == "play") {
        return checkPlay(options);
    }
    if (command == "collect") {
        return refuseFor(options, {"--time --no-random-state"}, name);
    }
    if (command == "export" || command == "bake") {
        TRY(refuseFor(options, {"--time"}, extension));
        if (extension != ".tree") {
            TRY(refuseBeside(options, "--season --seasons", "--all-seasons"));
            for (const auto& [one, list] : {std::pair{"--age", "--ages"},
                                            {"--season", "--seasons"},
                                            {"--state", "--states"},
                                            {"--profile", "--targets"}}) {
                TRY(refuseBeside(options, one, list));
            }
        }
        return namesForest(options) ? checkForestExport(extension, options) : checkPlantExport(extension, options);
    }
    return {};
}

Status refuseIdleOptions(const PlantSpec& plant, const Options& options) {
    // A twig card has its own size, so the leaves on it do not thicken the wood.
    if (plant.foliages.front().twig.showsTwig() &&
        QString::fromStdString(options.output).endsWith(".json", Qt::CaseInsensitive)) {
        TRY(refuseFor(options, {leafOptions}, ".json"));
    }
    if (plant.model.file.empty()) {
        return {};
    }
    return refuseFor(
        options, {growthOptions, leafOptions, setsOptions, "--bark --material --look --season --wet --ages --seasons"},
        translate("coppice", "an imported model"));
}

} // namespace coppice::cli
