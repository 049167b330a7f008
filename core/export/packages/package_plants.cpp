#include "core/export/packages/package_plants.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/export/kits/engine_files.h"
#include "core/export/sets/set_writer.h"
#include "core/formats/images/image_files.h"
#include "core/plant/spec/plant_weather.h"
#include "core/project/plants/tree_format.h"
#include "core/project/used_files.h"

#include "core/play/felling.h"
#include <QCoreApplication>
#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// A wood shows hundreds of trees at once, so its LODs take over sooner than a lone tree's, as in our own view.
constexpr float distanceInAWood = 0.62F;
constexpr std::array mostInLodsOfTree{6200, 1750};
constexpr std::array mostInLodsOfShrub{2000, 500};
constexpr float tallestShrub = 3;

/// The plant's own budgets and sizes hold. Its lists, names and formats are for an export of itself.
ExportSpec settingsFor(const ExportSpec& state, const ExportSpec& own, const ForestExportSpec& forest,
                       const PlantsPlace& place) {
    ExportSpec settings = state;
    settings.profile = place.profile;
    settings.triangles = own.triangles > 0 && forest.triangles > 0 ? std::min(own.triangles, forest.triangles)
                                                                   : std::max(own.triangles, forest.triangles);
    settings.textureSize = own.textureSize;
    settings.limbRadius = own.limbRadius;
    settings.distance = own.distance * forest.lodDistance * distanceInAWood;
    settings.lodCount = own.lodCount;
    settings.hasImpostor = own.hasImpostor;
    std::tie(settings.lod1Triangles, settings.lod2Triangles, settings.lod3Triangles, settings.lod4Triangles) =
        std::tie(own.lod1Triangles, own.lod2Triangles, own.lod3Triangles, own.lod4Triangles);
    settings.drawsBillboardAlone = place.profile == Profile::Godot || place.profile == Profile::Web;
    settings.usesLodExtension = place.hasLods && place.profile == Profile::Generic;
    settings.hasAllSeasons = settings.hasKit() && settings.state == PlantState::Standing;
    return settings;
}

/// The models that share their images.
struct Group {
    SetTarget target;
    std::vector<std::size_t> models = {};
};

Result<std::map<QString, Group>> groupsOf(const ForestSpec& forest, const ForestModels& models,
                                          const PlantsPlace& place, ExportJob& job) {
    std::map<QString, Group> groups;
    for (std::size_t i = 0; i < models.all().size(); ++i) {
        const ForestModel& model = models.all()[i];
        const Result<PlantSpec> species = model.stored ? suited(*model.stored, model.key, forest) : model.stored;
        if (!species) {
            TRY(job.missing.add(std::array{species.error().message}));
            continue;
        }
        PlantSpec plant = individualOf(*species, model.key);
        plant.age *= plant.model.file.empty() ? forest.age : 1;
        plant.exporting = settingsFor(plant.exporting, model.stored->exporting, forest.exporting, place);
        plant.exporting.mostInLods =
            plant.model.file.empty() && plant.height < tallestShrub ? mostInLodsOfShrub : mostInLodsOfTree;
        // A kit's shaders bring the season to a plant that is exported in summer.
        plant.environment = plant.exporting.hasKit() ? Environment() : seasonAlone(forest.environment);
        const Fate::State state = model.key.fate.state;
        const std::string name =
            model.species +
            (state == Fate::State::Scorched || state == Fate::State::Burnt ? std::string("_") + nameOf(state) : "");
        const QString path = place.folder.filePath(QString::fromStdString(model.id) + '.' + place.extension);
        Group& group =
            groups.try_emplace(QString::fromStdString(name), Group{{&formatOf(path), {}, true}}).first->second;
        group.target.members.push_back({std::move(plant),
                                        path,
                                        asOneWord(model.species),
                                        {{"name", name}, {"plant", name}},
                                        0,
                                        "",
                                        "_" + model.id});
        group.models.push_back(i);
    }
    return groups;
}

/// They change when the fall does. The ground is sampled along it, as far as the tallest trees reach.
std::vector<float> figuresOf(const FallSite& site) {
    const Placing& placing = site.standing.placing;
    std::vector figures{site.bearing,   site.notch,     placing.scale, placing.turn.x,
                        placing.turn.y, placing.turn.z, placing.turn.w};
    const Vec2 heading = onCircle(radians(site.bearing));
    for (int along = -2; along < 100; ++along) {
        for (int across = -15; across <= 15; ++across) {
            figures.push_back(site.standing.groundAt(Vec2(heading.y, heading.x) * static_cast<float>(along) +
                                                     Vec2(heading.x, -heading.y) * static_cast<float>(across)));
        }
    }
    return figures;
}

QByteArray digestOf(const SetTarget& target) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const std::string& text) { hash.addData(QByteArrayView(text.c_str(), std::ssize(text) + 1)); };
    // Another build of the same version may grow another plant.
    add(COPPICE_VERSION + (QCoreApplication::instance() == nullptr
                               ? ""
                               : fileStamp(QCoreApplication::applicationFilePath().toStdString())));
    for (const SetMember& member : target.members) {
        add(QFileInfo(member.path).fileName().toStdString());
        add(formatTree(member.plant));
        if (member.plant.exporting.fallSite) {
            const std::vector<float> figures = figuresOf(*member.plant.exporting.fallSite);
            hash.addData(QByteArrayView(std::as_bytes(std::span(figures))));
        }
        for (const QString& file : filesReadBy(member.plant)) {
            add(fileStamp(file.toStdString()));
        }
    }
    return hash.result().toHex();
}

/// The facts of each member that has something to show, by its file's name.
Result<QJsonObject> writeGroup(const SetTarget& target, bool withTimber, const std::function<void()>& stepped,
                               ExportJob& job) {
    std::map<const SetMember*, QJsonObject> shapes;
    QJsonObject facts;
    const auto baked = [&](const SetMember& member, const PlantAsset& plant, Model& model) -> Status {
        const PlantState state = plant.spec.exporting.state;
        QJsonObject& shape = shapes[&member] = shapeFactsOf(plant, model);
        if (withTimber &&
            (state == PlantState::Standing || state == PlantState::Burnt || state == PlantState::Notched)) {
            const QFileInfo file(member.path);
            shape["timber"] = file.dir().dirName() + '/' + file.completeBaseName() + ".timber.json";
            TRY(job.files.add(file.dir().filePath(file.completeBaseName() + ".timber.json"),
                              timberJsonOf(plant, model)));
        }
        if (!plant.model->isBaked() && state != PlantState::Fallen && state != PlantState::Logs) {
            sinkFeet(model, plant);
        }
        return {};
    };
    const auto finished = [&](const SetMember& member, const Model& model) {
        QVariantMap all = shapes[&member].toVariantMap();
        all.insert(lodFactsOf(model).toVariantMap());
        facts[QFileInfo(member.path).fileName()] = QJsonObject::fromVariantMap(all);
    };
    const auto failed = [&](const Error& error, const PlantAsset* grown) {
        if (grown == nullptr || showsAnything(*grown, job.cancel)) {
            return job.missing.add(std::array{error.message});
        }
        if (grown->spec.exporting.state != PlantState::Burnt) { // A fire leaves nothing of a fern, as in the view.
            job.note(std::array{error.message});
        }
        return Status();
    };
    TRY(writeModels(target, {stepped, baked, finished, failed}, job));
    return facts;
}

} // namespace

Result<std::vector<ModelFacts>> addPlants(const ForestSpec& forest, const ForestModels& models,
                                          const PlantsPlace& place, float share, PackageRecord& record,
                                          ExportJob& job) {
    if (models.all().size() > limits::forestModels) {
        return Error::badInput(
            fill(translate(
                     "coppice",
                     "the forest needs %1 different meshes, past the limit of %2; use fewer seeds, ages or variations"),
                 {std::to_string(models.all().size()), std::to_string(limits::forestModels)}));
    }
    const Result<std::map<QString, Group>> groups = groupsOf(forest, models, place, job);
    TRY(groups);
    job.files.makeFolder(place.folder.path());
    std::vector<ModelFacts> all(models.all().size());
    float done = 0;
    const auto stepped = [&] { job.cancel.setProgress(share * ++done / static_cast<float>(2 * all.size())); };
    for (const auto& [name, group] : *groups) {
        const QByteArray digest = digestOf(group.target);
        std::optional<QJsonObject> facts = record.reuse(name, digest);
        done += facts ? static_cast<float>(2 * group.models.size()) : 0;
        if (!facts) {
            const std::size_t firstEntry = job.files.entries().size();
            const std::size_t complaints = job.missing.causes().size() + job.notes.size();
            const Result<QJsonObject> made = writeGroup(group.target, place.hasLods, stepped, job);
            TRY(made);
            facts = *made;
            // What was made with a stand-in or a note is made again, so that the user is told again.
            const bool isSound = job.missing.causes().empty() && complaints == job.notes.size();
            record.note(name, isSound ? digest : "unsound", firstEntry, *facts);
        }
        for (std::size_t i = 0; i < group.models.size(); ++i) {
            all[group.models[i]] =
                ModelFacts(facts->value(QFileInfo(group.target.members[i].path).fileName()).toObject());
        }
    }
    TRY(exportKit(kitOf(place.profile), place.folder.filePath(u"plants"_s), job));
    return all;
}

} // namespace coppice
