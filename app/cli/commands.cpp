#include "app/cli/commands.h"

#include "app/cli/forest_commands.h"
#include "app/cli/forest_options.h"
#include "app/cli/idle_options.h"
#include "app/cli/printing.h"
#include "app/cli/writing.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/forest_export.h"
#include "core/export/plant_export.h"
#include "core/forest/forest_parameters.h"
#include "core/formats/files.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/plant/wood/fine_wood.h"
#include "core/project/collecting.h"
#include "core/project/forests/forest_files.h"

#include "core/build/plant_model.h"
#include "core/export/formats.h"
#include "core/formats/linked_files.h"
#include "core/plant/instancer/instancer.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/user_presets.h"
#include <chrono>
#include <iostream>
#include <map>

#include "core/base/system/process.h"
#include "core/plant/grow/true_sizes.h"
#include <QFileInfo>

namespace coppice::cli {
namespace {

QJsonValue jsonOf(const ParameterInfo& info, const Value& value) {
    switch (info.type) {
    case ParameterType::Number:
        return shortest(std::get<float>(value));
    case ParameterType::Integer:
        return std::get<int>(value);
    case ParameterType::Boolean:
        return std::get<bool>(value);
    case ParameterType::Curve:
        return QJsonDocument::fromJson(QByteArray::fromStdString(formatValue(info, value))).array();
    default:
        return QString::fromStdString(formatValue(info, value));
    }
}

QJsonObject jsonOf(const Parameter& parameter) {
    const ParameterInfo& info = *parameter.info;
    const bool ranged =
        info.type == ParameterType::Number || info.type == ParameterType::Integer || info.type == ParameterType::Curve;
    const auto bound = [&](double limit) { return ranged ? QJsonValue(limit) : QJsonValue(); };
    QJsonObject object{{"path", QString::fromStdString(parameter.path)},
                       {"type", typeName(info.type)},
                       {"value", jsonOf(info, parameter.value)},
                       {"default", jsonOf(info, info.defaultValue)},
                       {"min", bound(info.slider.min)},
                       {"max", bound(info.slider.max)},
                       {"hard_min", bound(info.hard.min)},
                       {"hard_max", bound(info.hard.max)},
                       {"unit", info.unit},
                       {"label", info.label},
                       {"help", info.help},
                       {"enabled", parameter.enabled}};
    QJsonArray choices;
    for (const Option& option : info.options) {
        choices.append(option.key);
    }
    if (!choices.empty()) {
        object["choices"] = choices;
    }
    return object;
}

QJsonArray figuresOfLods(const Model& model) {
    QJsonArray lods;
    for (const LodFigures& lod : figuresOf(model)) {
        const auto number = [](auto value) { return toThousandths(static_cast<double>(value)); };
        constexpr std::array kinds{"mesh", "impostor", "shadow"};
        lods.append(QJsonObject{{"kind", kinds[static_cast<std::size_t>(lod.kind)]},
                                {"triangles", number(lod.triangles)},
                                {"draw_calls", number(lod.drawCalls)},
                                {"texture_bytes", number(lod.textureBytes)},
                                {"overdraw", number(lod.overdraw)},
                                {"silhouette_change", number(lod.silhouetteChange)},
                                {"from", number(lod.from)}});
    }
    return lods;
}

QJsonArray jsonOfParts(const PlantAsset& asset) {
    QJsonArray parts;
    for (const PartFigures& part : figuresOfParts(asset.spec, *asset.mesh)) {
        const auto count = [](std::size_t number) { return static_cast<qint64>(number); };
        parts.append(QJsonObject{{"name", QString::fromStdString(asset.spec.parts[parts.size()].name)},
                                 {"branches", count(part.paths)},
                                 {"segments", count(part.segments)},
                                 {"cards", count(part.cards)},
                                 {"instances", count(part.instances)},
                                 {"petals", count(part.petals)}});
    }
    return parts;
}

QJsonArray jsonOfMaterials(const PlantAsset& asset) {
    QJsonArray materials;
    for (const MaterialId material : materialsOf(asset.spec)) {
        QJsonObject object{{"name", QString::fromStdString(nameOf(asset.spec, material))},
                           {"kind", materialKinds()[static_cast<std::size_t>(material.kind)].key}};
        if (material.kind == MaterialKind::Foliage) {
            object["cards"] =
                static_cast<qint64>(std::ranges::count(asset.mesh->skeleton.cards, material.index, &Card::foliage));
        }
        materials.append(object);
    }
    return materials;
}

QJsonArray figuresOfEdits(const PlantSpec& plant, const Skeleton& skeleton) {
    QJsonArray edits;
    const Field<HandEdit>& tool = editSchema().front().fields.front();
    for (std::uint32_t number = 0; number < plant.edits.size(); ++number) {
        const HandEdit& edit = plant.edits[number];
        edits.append(QJsonObject{{"tool", jsonOf(tool.info, tool.get(edit))},
                                 {"branch", QString::fromStdString(edit.branch)},
                                 {"enabled", edit.isOn},
                                 {"lost", std::ranges::binary_search(skeleton.lostEdits, number)}});
    }
    return edits;
}

template <class Spec>
Result<std::vector<Parameter>> parametersOf(const Result<Spec>& spec) {
    if (!spec) {
        return spec.error();
    }
    std::vector<Parameter> parameters = listParameters(*spec);
    if constexpr (std::is_same_v<Spec, PlantSpec>) {
        std::ranges::move(listHandParameters(*spec), std::back_inserter(parameters));
    }
    return parameters;
}

Result<QStringList> collectDocument(const Options& options, ExportJob& job) {
    const QString name = QString::fromStdString(options.plant);
    const QString source = QFileInfo(name).isFile() ? name : QString();
    const QString path = QString::fromStdString(options.output);
    if (namesForest(options)) {
        const Result<ForestSpec> forest = forestFrom(options);
        TRY(forest);
        return collectForest(*forest, source, path, job);
    }
    const Result<PlantSpec> plant = plantFrom(options);
    TRY(plant);
    return collectPlant(*plant, source, path, job);
}

} // namespace

Status printPresets(const Options& options) {
    QJsonArray list;
    for (const auto& [kind, ofKind] :
         {std::pair{"plant", presets()}, {"plant", userPresets()}, {"forest", forestPresets()}}) {
        for (const Preset& preset : ofKind) {
            list.append(QJsonObject{{"name", preset.name},
                                    {"group", preset.group},
                                    {"kind", kind},
                                    {"climates", QJsonArray::fromStringList(preset.climates)}});
            if (!options.json) {
                printRow(preset.name.toStdString(), preset.group.toStdString());
            }
        }
    }
    if (options.json) {
        printJson(QJsonDocument(list));
    }
    return {};
}

Status printParameters(const Options& options) {
    const Result<std::vector<Parameter>> parameters =
        namesForest(options) ? parametersOf(forestFrom(options)) : parametersOf(plantFrom(options));
    if (!parameters) {
        return parameters.error();
    }
    QJsonArray list;
    for (const Parameter& parameter : *parameters) {
        list.append(jsonOf(parameter));
        if (!options.json) {
            printRow(parameter.path, formatValue(*parameter.info, parameter.value));
        }
    }
    if (options.json) {
        printJson(QJsonDocument(list));
    }
    return {};
}

Status printInfo(const Options& options) {
    if (namesForest(options)) {
        return printForestInfo(options);
    }
    if (namesCache(options)) {
        return printCacheInfo(options);
    }
    if (namesTerrain(options)) {
        return printTerrainInfo(options);
    }
    if (isLeafFile(QString::fromStdString(options.plant))) {
        return printLeafInfo(options);
    }
    const Result<PlantAsset> asset = assetFrom(options);
    if (!asset) {
        return asset.error();
    }
    const PlantMesh& mesh = *asset->mesh;
    const auto count = [](std::size_t number) { return static_cast<qint64>(number); };
    // As it would be exported.
    const Result<Model> model = mesh.triangles() == 0
                                    ? Model{.lods = {Lod()}}
                                    : modelOf(*asset, exportsLods(asset->spec.exporting), {}, Mips::Plain);
    if (!model) {
        return model.error().at(options.plant);
    }
    const Lod& lod = chosenLod(*model, asset->spec.exporting);
    std::map<Role, std::size_t> triangles;
    std::size_t vertices = 0;
    for (const Primitive& primitive : lod.primitives) {
        triangles[model->materialOf(primitive).role] += primitive.mesh->triangles();
        vertices += primitive.mesh->vertices.size();
    }
    const auto metres = [](float length) { return toThousandths(static_cast<double>(length)); };
    const TrueSizes sizes = trueSizesOf(asset->spec, mesh.skeleton);
    printFigures({{"kind", "plant"},
                  {"name", QString::fromStdString(asset->spec.name)},
                  {"seed", asset->spec.seed},
                  {"height", metres(mesh.height())},
                  {"width", metres(mesh.width())},
                  {"trunk_radius", metres(mesh.skeleton.nodes.empty() ? 0 : mesh.skeleton.nodes[0].radius)},
                  {"trunk_diameter", metres(sizes.trunkDiameter)},
                  {"crown_base", metres(sizes.crownBase)},
                  {"leaf_length", metres(sizes.leafLength)},
                  {"triangles", count(lod.triangles())},
                  {"wood_triangles", count(triangles[Role::Wood])},
                  {"foliage_triangles", count(triangles[Role::Foliage])},
                  {"vertices", count(vertices)},
                  {"branches", static_cast<qint64>(std::ranges::count_if(
                                   mesh.skeleton.branches, [](const Branch& branch) { return branch.length > 0; }))},
                  {"cards", count(mesh.skeleton.cards.size())},
                  {"card_waste", toThousandths(static_cast<double>(
                                     mesh.skeleton.cards.empty()
                                         ? 0
                                         : asset->materials.foliages[asset->leadingFoliage].twigs->wastedShare()))},
                  {"levels", figuresOfLods(*model)},
                  {"edits", figuresOfEdits(asset->spec, mesh.skeleton)},
                  {"parts", jsonOfParts(*asset)},
                  {"materials", jsonOfMaterials(*asset)}},
                 options.json);
    return {};
}

namespace {

/// A file that names where it is exported is a stranger's until the user has seen that, so it stays in its own folder.
Status exportAgain(Options options) {
    const Result<QString> source =
        namesForest(options) ? QString() : locatePlant(QString::fromStdString(options.plant));
    const Result<PlantSpec> plant =
        !source ? source.error() : (source->isEmpty() ? PlantSpec() : loadPlantFile(*source));
    TRY(plant);
    const QString last = QString::fromStdString(plant->exporting.file);
    if (formatOf(last).writeScene == nullptr) {
        return Error::badInput(translate("coppice", "--output is required, since this has no last export to repeat"));
    }
    if (!realPath(last).startsWith(QFileInfo(realPath(*source)).path() + '/')) {
        return Error::badInput(
                   fill(translate("coppice", "its last export, %1, lies outside its own folder; give that as --output"),
                        {shownPath(last)}))
            .at(options.plant);
    }
    options.output = plant->exporting.file;
    TRY(refuseIdleOptions("export", options));
    return exportFile(options);
}

} // namespace

Status exportFile(const Options& options) {
    if (options.output.empty()) {
        return exportAgain(options);
    }
    const QString path = QString::fromStdString(options.output);
    return runAndReport(options, [&](ExportJob& job, QJsonObject& /*figures*/) -> Status {
        if (namesForest(options)) {
            const Result<ForestSpec> forest = forestFrom(options);
            TRY(forest);
            return exportForest(*forest, path, job);
        }
        const Result<PlantSpec> plant = plantFrom(options);
        TRY(plant);
        if (!path.endsWith(".tree", Qt::CaseInsensitive)) {
            TRY(refuseIdleOptions(*plant, options));
        } else if (options.leavesOutChance) {
            return exportPlantWithoutChance(*plant, path, job);
        }
        return exportPlant(*plant, path, job);
    });
}

Status collectFiles(const Options& options) {
    QStringList outside;
    TRY(runAndReport(options, [&](ExportJob& job, QJsonObject& figures) -> Status {
        const Result<QStringList> taken = collectDocument(options, job);
        if (!taken) {
            return taken.error();
        }
        outside = *taken;
        figures["outside"] = QJsonArray::fromStringList(outside);
        return {};
    }));
    for (const QString& file : std::as_const(outside)) {
        std::cerr << fill(translate("coppice", "note: %1 was copied from outside the document's folder"),
                          {shownPath(file)})
                  << '\n';
    }
    return {};
}

Status benchTree(const Options& options) {
    const Result<PlantAsset> asset = assetFrom(options);
    if (!asset) {
        return asset.error();
    }
    Instancer instancer;
    const StemBark stem = stemBarkOf(asset->materials);
    // The asset above proves that this succeeds. Freeing the mesh is timed too.
    const auto rebuild = [&](WoodDetail detail) -> std::size_t {
        if (auto mesh = growWholePlant(asset->spec, *asset->materials.shapes, asset->shaperModels, instancer, {})) {
            finishWood(asset->spec, stem, detail, *mesh);
            return mesh->triangles();
        }
        return 0;
    };
    const auto bestOf = [&](WoodDetail detail, const std::function<double()>& milliseconds) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        double best = std::numeric_limits<double>::max();
        for (int round = 0; round < 3 || std::chrono::steady_clock::now() < deadline; ++round) {
            const double start = milliseconds();
            rebuild(detail);
            best = std::min(best, milliseconds() - start);
        }
        return toThousandths(best);
    };
    const double onAllCores = bestOf(WoodDetail::Fine, [] {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
    });
    const ThreadLimit oneThread(1);
    const auto onProcessor = [] { return 1000 * benchTime().count(); };
    printFigures({{"triangles", static_cast<qint64>(asset->mesh->triangles())},
                  {"cpu_ms", bestOf(WoodDetail::Fine, onProcessor)},
                  {"draft_triangles", static_cast<qint64>(rebuild(WoodDetail::Draft))},
                  {"draft_cpu_ms", bestOf(WoodDetail::Draft, onProcessor)},
                  {"wall_ms", onAllCores}},
                 options.json);
    return {};
}

} // namespace coppice::cli
