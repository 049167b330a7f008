#include "app/cli/forest_options.h"

#include "core/forest/forest_schema.h"
#include "core/formats/linked_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/terrain/heightmap.h"
#include "core/project/terrain/terrain_files.h"

#include <QDir>

#include "core/base/try.h"
#include "core/build/forest_asset.h"
#include "core/forest/corrections.h"
#include "core/project/forests/biome_files.h"
#include <iostream>

using namespace Qt::StringLiterals;

namespace coppice::cli {
namespace {

/// Forgets all that described the forest's own ground, but for its size and heights, which a bare heightmap lacks.
void replaceTerrain(ForestSpec& forest, const std::string& file) {
    const QString path = QString::fromStdString(file);
    const bool describesItself = path.endsWith(u".ron"_s, Qt::CaseInsensitive) || QFileInfo(path).isDir();
    const TerrainSpec old = forest.terrain;
    forest.terrain = {.file = absoluteLink(file, QDir::currentPath()), .extent = 0, .low = 0, .high = 0};
    std::vector<std::string> toldLater;
    const Result<TerrainReading> own = describesItself ? Error() : examineTerrain(forest.terrain, toldLater);
    if (!describesItself && !(own && own->hasScale)) {
        forest.terrain.extent = old.extent;
    }
    if (!describesItself && !(own && own->isSurvey)) {
        std::tie(forest.terrain.low, forest.terrain.high) = std::tie(old.low, old.high);
    }
    adoptGroundStack(forest.terrain, forest.cover);
}

Status applyHeights(const std::string& text, const ParameterSetter& set) {
    const Result<Vec2> heights = parsePair(text, "--heights");
    if (!heights) {
        return heights.error();
    }
    Status applied = set("terrain.low", formatNumber(heights->x));
    applied = applied ? set("terrain.high", formatNumber(heights->y)) : applied;
    return applied ? applied : applied.error().at("--heights");
}

/// Each takes the plant nearest in the forest as it was before any of them, so that naming one twice is as naming it
/// once.
Status applyCorrectionOptions(const Options& options, ForestSpec& forest) {
    if (options.pins.empty() && options.removals.empty()) {
        return {};
    }
    const Result<ForestAsset> asset = ForestAssetBuilder().build(forest, {.use = ForestUse::Placements});
    TRY(asset);
    for (const auto& [option, places] : {std::pair{"--pin", &options.pins}, {"--remove", &options.removals}}) {
        for (const std::string& text : *places) {
            const Result<Vec2> place = parsePair(text, option);
            TRY(place);
            const Vec2 size = asset->terrain->size();
            if (!asset->terrain->contains(*place * 0.999999F)) {
                return Error::badInput(fill(translate("coppice", "%1 is off the terrain; use 0,0 to %2,%3"),
                                            {inQuotes(text), formatNumber(size.x), formatNumber(size.y)}))
                    .at(option);
            }
            std::optional<Correction> correction = correctionNearest(asset->spec, *asset->placements, *place);
            if (!correction) {
                return Error::badInput(translate("coppice", "the forest has no scattered plant")).at(option);
            }
            correction->isRemoved = places == &options.removals;
            TRY(keepCorrections(forest, std::array{*correction}));
        }
    }
    return {};
}

} // namespace

bool namesForest(const Options& options) {
    return locateForest(QString::fromStdString(options.plant)).has_value();
}

Status applyOverrides(const Options& options, ForestSpec& forest) {
    for (const auto& [option, isGiven] : {std::pair{"--leaf", !options.leaf.empty()},
                                          {"--bark", !options.bark.empty()},
                                          {"--material", !options.materials.empty()},
                                          {"--prune", !options.prunes.empty()},
                                          {"--mutate", options.mutation.has_value()},

                                          {"--lod", options.lod.has_value()},
                                          {"--variants", options.variants.has_value()},
                                          {"--all-seasons", options.allSeasons}}) {
        if (isGiven) {
            return Error::badInput(translate("coppice", "this option is for a single plant; leave it out")).at(option);
        }
    }
    const auto set = [&](std::string_view path, std::string_view text) {
        return setParameterFromText(forest, path, text);
    };
    if (!options.terrain.empty()) {
        replaceTerrain(forest, options.terrain);
    }
    if (const Status applied = options.extent ? set("terrain.extent", *options.extent) : Status(); !applied) {
        return applied.error().at("--extent");
    }
    for (const std::string& biome : options.biomes) {
        TRY(linkBiome(forest, namesPlantFile(biome) ? absoluteLink(biome, QDir::currentPath()) : biome));
    }
    Status applied = options.heights.empty() ? Status() : applyHeights(options.heights, set);
    applied = applied ? applySettings(options, set) : applied;
    changeFilePaths(forest, [](const std::string& file) { return absoluteLink(file, QDir::currentPath()); });
    return applied ? applyCorrectionOptions(options, forest) : applied;
}

Result<ForestSpec> forestFrom(const Options& options, std::vector<std::string>* importNotes) {
    const std::optional<QString> path = locateForest(QString::fromStdString(options.plant));
    if (!path) {
        std::vector<std::string> names;
        for (const Preset& preset : forestPresets()) {
            names.push_back(preset.name.toStdString());
        }
        return Error::badInput(fill(translate("coppice", "%1 is neither a .forest file nor a forest preset; %2"),
                                    {inQuotes(options.plant), suggest(options.plant, names)}));
    }
    std::vector<std::string> notes;
    Result<ForestSpec> forest = loadForestFile(*path, {}, importNotes != nullptr ? importNotes : &notes);
    for (const std::string& note : forest ? notes : std::vector<std::string>()) {
        std::cerr << fill(translate("coppice", "note: %1"), {note}) << '\n';
    }
    const Status applied = forest ? applyOverrides(options, *forest) : forest.error();
    return applied ? forest : applied.error();
}

Result<Vec2> parsePair(const std::string& text, const char* option) {
    const std::vector<std::string_view> words = split(text, ",");
    if (words.size() != 2 || std::ranges::count(text, ',') != 1) {
        return Error::badInput(
                   fill(translate("coppice", "%1 is not a pair; write two numbers and a comma, such as 10,20"),
                        {inQuotes(text)}))
            .at(option);
    }
    ParameterInfo number;
    number.hard = mapRange;
    const Result<Value> first = parseValue(number, words[0]);
    const Result<Value> second = parseValue(number, words[1]);
    if (!first || !second) {
        return (first ? second : first).error().at(option);
    }
    return Vec2(std::get<float>(*first), std::get<float>(*second));
}

void printWarnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        std::cerr << fill(translate("coppice", "warning: %1"), {warning}) << '\n';
    }
}

} // namespace coppice::cli
