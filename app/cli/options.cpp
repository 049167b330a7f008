#include "app/cli/options.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/plant/spec/material_list.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"
#include <QDir>
#include <iostream>

namespace coppice::cli {
namespace {

Status applySeason(std::string_view text, const ParameterSetter& set) {
    const Result<std::string> year = yearTextOf(text);
    return year ? set("season.year", *year) : year.error();
}

ParameterSetter setterOf(PlantSpec& plant) {
    return [&plant](std::string_view path, std::string_view text) { return setParameterFromText(plant, path, text); };
}

Status applyPrunes(const Options& options, PlantSpec& plant) {
    const Result<Skeleton> skeleton = options.prunes.empty() ? Skeleton() : growWithModels(plant);
    for (const std::string& id : skeleton ? options.prunes : std::vector<std::string>()) {
        if (const Result<std::vector<IdStep>> steps = parseBranchId(id); !steps) {
            return steps.error().at("--prune");
        }
        const std::uint32_t branch = findBranch(plant, *skeleton, id);
        if (branch == noBranch) {
            return Error::badInput(
                       fill(translate("coppice", "the plant has no branch %1; an export to .json lists their ids"),
                            {inQuotes(id)}))
                .at("--prune");
        }
        HandEdit& prune = editFor(plant, HandTool::Prune, branchId(plant, *skeleton, branch));
        prune.at = 0;
        prune.regrows = false;
    }
    return skeleton ? Status() : skeleton.error();
}

std::set<QString> modelsOf(PlantSpec plant) {
    std::set<QString> models;
    plant.exporting.file.clear(); // That one is written.
    changeImagePaths(plant, [&](const std::string& link) {
        if (const QString path = QString::fromStdString(link); isModelFile(path)) {
            models.insert(path);
        }
        return link;
    });
    return models;
}

void warnOfLostEdits(const PlantSpec& plant) {
    const Result<Skeleton> skeleton = plant.edits.empty() ? Skeleton() : growWithModels(plant);
    for (const std::uint32_t number : skeleton ? skeleton->lostEdits : std::vector<std::uint32_t>()) {
        std::cerr << fill(translate("coppice", "warning: edits.%1 does nothing, since the branch %2 is gone"),
                          {std::to_string(number), inQuotes(plant.edits[number].branch)})
                  << '\n';
    }
}

} // namespace

Result<ImportedLeaf> leafFrom(const Options& options, const std::string& fileOrName) {
    const Result<QString> path = locateLeaf(QString::fromStdString(fileOrName));
    if (!path) {
        return path.error();
    }
    Result<ImportedLeaf> leaf;
    if (hasImageExtension(*path)) {
        ScanSpec files = identifyScanFiles({*path});
        const auto absolute = [](const std::string& file) {
            return QFileInfo(QString::fromStdString(file)).absoluteFilePath().toStdString();
        };
        files.opacity = options.opacity.empty() ? files.opacity : absolute(options.opacity);
        if (!options.normal.empty()) {
            files.normal = absolute(options.normal);
            files.normalsAreDirectX = false;
        }
        leaf = importScan(files, options.asCard ? ScanUse::Card : ScanUse::Guess);
    } else {
        leaf = importLeafFiles({*path});
    }
    for (const std::string& note : leaf ? leaf->notes : std::vector<std::string>()) {
        std::cerr << fill(translate("coppice", "note: %1"), {shownPath(*path) + ": " + note}) << '\n';
    }
    if (!leaf || options.shapes.empty()) {
        return leaf;
    }
    std::vector<bool> chosen(leaf->drawing ? leaf->chosen.size() : leaf->outlines.size());
    for (const int number : options.shapes) {
        if (number < 1 || number > std::ssize(chosen)) {
            return Error::badInput(fill(translate("coppice", "there is no shape %1; use 1 to %2"),
                                        {std::to_string(number), std::to_string(chosen.size())}))
                .at("--shapes");
        }
        chosen[number - 1] = true;
    }
    if (leaf->drawing) {
        return importShapes(leaf->drawing, chosen);
    }
    for (std::size_t i = chosen.size(); i-- > 0;) {
        if (!chosen[i]) {
            leaf->outlines.erase(leaf->outlines.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return leaf;
}

Status setSeason(PlantSpec& plant, std::string_view text) {
    return applySeason(text, setterOf(plant));
}

Status applySettings(const Options& options, const ParameterSetter& set) {
    for (const auto& [option, path, text] : {std::tuple{"--seed", "seed", &options.seed},
                                             {"--age", "age", &options.age},
                                             {"--look", "look", &options.look},
                                             {"--wind", "wind.strength", &options.wind},
                                             {"--wet", "season.wet", &options.wet},
                                             {"--profile", "export.profile", &options.profile},
                                             {"--state", "export.state", &options.state},
                                             {"--lod", "export.lod", &options.lod},
                                             {"--triangles", "export.triangles", &options.triangles},
                                             {"--variants", "export.variants", &options.variants},
                                             {"--textures", "export.textures", &options.textures},
                                             {"--ages", "export.ages", &options.setAges},
                                             {"--seasons", "export.seasons", &options.setSeasons},
                                             {"--states", "export.states", &options.setStates},
                                             {"--targets", "export.targets", &options.setTargets},
                                             {"--library", "export.library", &options.library}}) {
        if (const Status applied = *text ? set(path, **text) : Status(); !applied) {
            return applied.error().at(option);
        }
    }
    if (const Status applied = options.season ? applySeason(*options.season, set) : Status(); !applied) {
        return applied.error().at("--season");
    }
    for (const std::string_view setting : options.settings) {
        const std::size_t equals = setting.find('=');
        const std::string place = "--set " + std::string(setting.substr(0, equals));
        if (equals == std::string_view::npos) {
            return Error::badInput(translate("coppice", "the value is missing; write PATH=VALUE")).at(place);
        }
        if (const Status applied = set(trimmed(setting.substr(0, equals)), setting.substr(equals + 1)); !applied) {
            return applied.error().at(place);
        }
    }
    return {};
}

namespace {

/// `text` is NAME=KIND or NAME=PLANT:MATERIAL.
Status addNamedMaterial(std::string_view text, PlantSpec& plant) {
    const std::size_t equals = text.find('=');
    const std::string name(trimmed(text.substr(0, equals)));
    if (const std::optional<std::string> source = plantOfMaterial(text)) {
        const Result<QString> path = locatePlant(QString::fromStdString(*source));
        const Result<PlantSpec> other = path ? loadPlantFile(*path) : path.error();
        TRY(other);
        const std::string_view wanted = trimmed(text.substr(text.rfind(':') + 1));
        const std::optional<MaterialId> material = findMaterial(*other, wanted);
        if (!material) {
            return noSuchMaterial(*other, wanted);
        }
        TRY(copyMaterial(plant, *other, *material, name));
        return {};
    }
    const auto kind = std::ranges::find_if(
        materialKinds(), [&](const Option& option) { return sameKey(option.key, trimmed(text.substr(equals + 1))); });
    if (equals == std::string_view::npos || kind == materialKinds().end()) {
        return Error::badInput(
            translate("coppice", "write NAME=bark, NAME=foliage, NAME=surface or NAME=PLANT:MATERIAL"));
    }
    TRY(addMaterial(plant, static_cast<MaterialKind>(kind - materialKinds().begin()), name));
    return {};
}

} // namespace

std::optional<std::string> plantOfMaterial(std::string_view option) {
    const std::size_t equals = option.find('=');
    const std::size_t colon = option.rfind(':');
    if (colon == std::string_view::npos || colon < equals) {
        return std::nullopt;
    }
    return std::string(trimmed(option.substr(equals + 1, colon - equals - 1)));
}

Status applyOverrides(const Options& options, PlantSpec& plant) {
    for (const auto& [option, isGiven] : {std::pair{"--terrain", !options.terrain.empty()},
                                          {"--extent", options.extent.has_value()},
                                          {"--heights", !options.heights.empty()},
                                          {"--at", !options.at.empty()},
                                          {"--biome", !options.biomes.empty()},
                                          {"--remove", !options.removals.empty()},
                                          {"--pin", !options.pins.empty()},
                                          {"--eye-level", options.eyeLevel}}) {
        if (isGiven) {
            return Error::badInput(translate("coppice", "this option is for a forest; leave it out")).at(option);
        }
    }
    if (!options.leaf.empty()) {
        const Result<ImportedLeaf> leaf = leafFrom(options, options.leaf);
        if (!leaf) {
            return leaf.error();
        }
        if (const Status adopted = adoptLeaf(plant.foliages.front(), *leaf); !adopted) {
            return adopted.error().at(options.leaf);
        }
    }
    if (const QString scan = QString::fromStdString(options.bark); hasImageExtension(scan)) {
        adoptScanFiles(plant.barks.front().bark.scan, identifyScanFiles({scan}), ScanOf::Bark);
    } else if (!options.bark.empty()) {
        const Result<QString> path = locatePlant(QString::fromStdString(options.bark));
        const Result<PlantSpec> other = path ? loadPlantFile(*path) : path.error().at("--bark");
        if (!other) {
            return other.error();
        }
        takeBark(plant, *other);
    }
    for (const std::string& material : options.materials) {
        TRY(blaming("--material " + material, addNamedMaterial(material, plant)));
    }
    plant.exporting.hasAllSeasons = options.allSeasons || (plant.exporting.hasAllSeasons && !options.season);
    // One of a kind that is asked for takes the place of the list that the plant was saved with.
    for (const auto& [one, list] : {std::pair{&options.age, &ExportSpec::ages},
                                    {&options.season, &ExportSpec::seasons},
                                    {&options.state, &ExportSpec::states},
                                    {&options.profile, &ExportSpec::targets}}) {
        plant.exporting.*list = one->has_value() ? "" : plant.exporting.*list;
    }
    plant.exporting.seasons = options.allSeasons ? "" : plant.exporting.seasons;
    if (Status applied = applySettings(options, setterOf(plant)); !applied) {
        return applied;
    }
    resolveImagePaths(plant, QDir::currentPath());
    if (options.mutation) {
        plant = mutated(plant, *options.mutation, options.mutationAmount);
    }
    return applyPrunes(options, plant);
}

Result<PlantSpec> plantFrom(const Options& options, std::vector<std::string>* importNotes) {
    std::vector<std::string> notes;
    const Result<QString> path = locatePlant(QString::fromStdString(options.plant));
    Result<PlantSpec> plant = path ? loadPlantFile(*path, {}, &notes) : path.error();
    if (plant) {
        for (const std::string& note : notes) {
            std::cerr << fill(translate("coppice", "note: %1"), {note}) << '\n';
        }
        if (importNotes != nullptr) {
            *importNotes = notes;
        }
        const std::set<QString> known = modelsOf(*plant);
        TRY(applyOverrides(options, *plant));
        for (const QString& model : modelsOf(*plant)) {
            for (const std::string& note :
                 known.contains(model) ? std::vector<std::string>() : examineModel(model).notes) {
                std::cerr << fill(translate("coppice", "note: %1"), {shownPath(model) + ": " + note}) << '\n';
            }
        }
        warnOfLostEdits(*plant);
    }
    return plant;
}

Result<PlantAsset> assetFrom(const Options& options) {
    const Result<PlantSpec> plant = plantFrom(options);
    if (!plant) {
        return plant.error();
    }
    Result<PlantAsset> asset = blaming(options.plant, PlantAssetBuilder().build(withExportTextures(*plant)));
    TRY(asset);
    for (const std::string& warning : asset->warnings) {
        std::cerr << fill(translate("coppice", "warning: %1; a stand-in takes its place"), {warning}) << '\n';
    }
    return asset;
}

} // namespace coppice::cli
