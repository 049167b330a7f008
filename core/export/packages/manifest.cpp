#include "core/export/packages/manifest.h"

#include "core/base/try.h"
#include "core/build/scene.h"
#include "core/formats/files.h"
#include "core/project/placements/props_format.h"

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr int manifestVersion = 1;

QJsonObject modelsOf(const Package& package) {
    QJsonObject all;
    for (std::size_t i = 0; i < package.facts.size(); ++i) {
        const ForestModel& model = package.models.all()[i];
        const QString id = QString::fromStdString(model.id);
        QJsonObject entry = package.facts[i].json;
        entry["file"] = package.facts[i].lods.empty() ? QString() : "plants/" + id + ".glb";
        entry["plant"] = QString::fromStdString(model.plant);
        entry["form"] = nameOf(model.key.form);
        entry["state"] = nameOf(model.key.fate.state);
        entry["seed"] = model.key.seed;
        entry["age"] =
            roundedForText(model.key.age * (entry.value("isImported").toBool() ? 1 : package.forest.spec.age));
        all[id] = entry;
    }
    return all;
}

QJsonObject physiqueOf(const Variation& variation) {
    return {{"tint", jsonOf(variation.tint.linear())},
            {"rotationPerForce", roundedForText(variation.rotationPerForce)},
            {"restitution", roundedForText(variation.restitution)}};
}

QJsonValue idOf(const Package& package, int model) {
    return model == ForestModels::none ? QString() : QString::fromStdString(package.models.all()[model].id);
}

/// By the numbers that the cache gives each plant.
QJsonArray layersOf(const Package& package) {
    const ForestSpec& forest = package.forest.spec;
    QJsonArray layers;
    for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
        QJsonArray variations;
        for (const Variation& variation : forest.layers[layer].variations) {
            QJsonArray models;
            for (const int model : package.models.of(layer, static_cast<std::size_t>(variations.size()))) {
                models.append(idOf(package, model));
            }
            QJsonObject entry = physiqueOf(variation);
            entry["models"] = models;
            variations.append(entry);
        }
        layers.append(
            QJsonObject{{"name", QString::fromStdString(forest.layers[layer].name)}, {"variations", variations}});
    }
    return layers;
}

void addProps(const Package& package, QJsonObject& manifest) {
    const ForestSpec& forest = package.forest.spec;
    QJsonArray props;
    QJsonArray markers;
    for (const Prop& prop : forest.props) {
        const QString name = QString::fromStdString(prop.className);
        props.append(QJsonObject{{"model", idOf(package, package.models.of(forest.layers.size(),
                                                                           static_cast<std::size_t>(props.size()))[0])},
                                 {"className", name}});
        if (prop.plant.empty()) {
            markers.append(
                QJsonObject{{"class", name},
                            {"position", jsonOf(package.forest.terrain->pointAt({prop.x, prop.z}) + up * prop.lift)},
                            {"yaw", roundedForText(prop.yaw)},
                            {"scale", roundedForText(prop.scale)}});
        }
    }
    manifest["props"] = props;
    manifest["markers"] = markers;
}

QJsonArray coverOf(const Package& package) {
    QJsonArray all;
    for (const CoverMap& map : package.cover) {
        const Variation& variation = package.forest.spec.layers[map.layer].variations[map.variation];
        QJsonObject entry = physiqueOf(variation);
        entry["model"] = idOf(package, static_cast<int>(map.model));
        entry["map"] = map.file;
        entry["cell"] = roundedForText(map.cell);
        entry["columns"] = map.counts.width();
        entry["scale"] = QJsonArray{roundedForText(variation.scaleLow), roundedForText(variation.scaleHigh)};
        entry["tilt"] = roundedForText(variation.tilt);
        all.append(entry);
    }
    return all;
}

QJsonObject numbersOf(std::initializer_list<std::pair<const char*, float>> numbers) {
    QJsonObject all;
    for (const auto& [name, number] : numbers) {
        all[name] = roundedForText(number);
    }
    return all;
}

void addSettings(const ForestSpec& forest, QJsonObject& manifest) {
    const Environment& now = forest.environment;
    manifest["weather"] = numbersOf({{"strength", now.wind},
                                     {"direction", now.windDirection},
                                     {"speed", now.windSpeed},
                                     {"turbulence", now.turbulence},
                                     {"gusts", now.gusts},
                                     {"front", now.front},
                                     {"frontPeriod", now.frontPeriod},
                                     {"year", now.year},
                                     {"snow", now.snow},
                                     {"wet", now.wet}});
    manifest["daylight"] =
        numbersOf({{"azimuth", now.sunAzimuth()}, {"elevation", now.sunElevation()}, {"haze", forest.haze}});
    const PlaySettings& play = forest.play;
    QJsonObject rules = numbersOf({{"cutHeight", play.cutHeight},
                                   {"logLength", play.logLength},
                                   {"fireSpeed", play.fireSpeed},
                                   {"burnTime", play.burnTime},
                                   {"fireReach", play.fireReach},
                                   {"fireCell", play.fireCell}});
    rules["groundBurns"] = play.groundBurns;
    rules["seed"] = forest.seed;
    manifest["play"] = rules;
    QJsonArray areas;
    for (const Area& area : forest.areas) {
        QJsonArray points;
        std::ranges::for_each(area.points, [&](Vec2 point) {
            points.append(QJsonArray{roundedForText(point.x), roundedForText(point.y)});
        });
        areas.append(QJsonObject{{"name", QString::fromStdString(area.name)},
                                 {"isClearing", area.kind == AreaKind::Clearing},
                                 {"points", points}});
    }
    manifest["areas"] = areas;
}

/// Gives the place of each sector in it, so that a script need not read its head.
Result<QJsonArray> addCache(const Package& package, const QString& path, ExportJob& job) {
    ForestSpec forest = package.forest.spec;
    // With another digest, so that the editor never takes it for all of this forest's plants.
    forest.seed ^= package.cover.empty() || !forest.exporting.hasCoverAsDensity ? 0 : 1;
    const props::Forest description = describeForCache(forest, *package.forest.terrain, path);
    const Result<std::vector<EncodedSector>> sectors =
        blaming(shownPath(path), encodeSectors(forest, *package.forest.placements, description.columns, job.cancel));
    TRY(sectors);
    TRY(addEncodedCache(description, *sectors, path, job.files));
    qint64 offset = job.files.entries().back().bytes;
    std::ranges::for_each(*sectors, [&](const EncodedSector& sector) { offset -= std::ssize(sector.bytes); });
    QJsonArray all;
    for (const EncodedSector& sector : *sectors) {
        if (sector.plants > 0) {
            all.append(QJsonObject{{"x", qint64{sector.number % description.columns}},
                                   {"z", qint64{sector.number / description.columns}},
                                   {"plants", qint64{sector.plants}},
                                   {"offset", offset},
                                   {"size", static_cast<qint64>(sector.bytes.size())}});
        }
        offset += std::ssize(sector.bytes);
    }
    return all;
}

} // namespace

Result<QJsonObject> addPlacements(const Package& package, ExportJob& job) {
    const ForestSpec& forest = package.forest.spec;
    const Result<QJsonArray> sectors = addCache(package, package.folder.filePath(u"forest.props"_s), job);
    TRY(sectors);
    QJsonArray shades;
    for (int rank = 0; rank < 256; ++rank) {
        const QJsonArray shade = jsonOf(shadeOf(static_cast<std::uint8_t>(rank)));
        shades << shade[0] << shade[1] << shade[2];
    }
    const HomeView& home = forest.view;
    const Vec2 size = package.forest.terrain->size();
    QJsonObject view = numbersOf({{"yaw", home.yaw}, {"pitch", home.pitch}, {"distance", home.distance * size.x}});
    view["target"] = jsonOf(package.forest.terrain->pointAt(Vec2(home.x, home.z) * size));
    QJsonObject manifest{{"coppiceForest", manifestVersion},
                         {"name", QString::fromStdString(forest.name)},
                         {"models", modelsOf(package)},
                         {"placements", "forest.props"},
                         {"sectorSize", roundedForText(forest.sectorSize)},
                         {"sectors", *sectors},
                         {"layers", layersOf(package)},
                         {"shades", shades},
                         {"cover", coverOf(package)},
                         {"view", view}};
    if (package.profile() == ForestProfile::Unity) { // Its reader of JSON takes no object with keys of our choosing.
        QJsonArray trees;
        QJsonArray cover;
        for (std::size_t i = 0; i < package.facts.size(); ++i) {
            if (!package.facts[i].lods.empty()) {
                (package.facts[i].isCover ? cover : trees).append(idOf(package, static_cast<int>(i)));
            }
        }
        manifest["unity"] = QJsonObject{{"trees", trees}, {"details", cover}};
    }
    addProps(package, manifest);
    addSettings(forest, manifest);
    return manifest;
}

} // namespace coppice
