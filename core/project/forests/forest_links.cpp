#include "core/project/forests/forest_links.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/forest/rules/catalogue.h"
#include "core/formats/images/image_files.h"
#include "core/formats/images/scan_images.h"
#include "core/formats/images/stored_image.h"
#include "core/formats/linked_files.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/project/plants/plant_files.h"

#include "core/project/forests/biome_files.h"
#include <QFileInfo>

namespace coppice {
namespace {

Result<PlantSpec> loadPlant(const std::string& fileOrPreset) {
    const Result<QString> path = locatePlant(QString::fromStdString(fileOrPreset));
    TRY(path);
    if (!QFileInfo(*path).isFile()) {
        return Error::badInput(fill(translate("coppice", "%1: there is no such plant file"), {shownPath(*path)}));
    }
    return loadPlantFile(*path);
}

template <class T>
void noteFailure(const Result<T>& read, std::vector<std::string>& messages) {
    if (!read) {
        messages.push_back(read.error().message);
    }
}

void checkImagesOf(const ForestLayer& layer, std::vector<std::string>& messages) {
    for (const Variation& variation : layer.variations) {
        loadImageOrWarn(variation.barkImage, messages);
        if (!variation.leafImage.empty()) {
            noteFailure(importLeafFiles({QString::fromStdString(variation.leafImage)}), messages);
        }
    }
    for (const RuleNode& node : layer.rules.nodes) {
        if (typeOf(node).kind == NodeKind::ImageMask) {
            loadImageOrWarn(settingOf<std::string>(node, "image"), messages);
        }
    }
}

} // namespace

std::set<std::string> plantsOf(const ForestSpec& forest) {
    std::set<std::string> plants;
    for (const ForestLayer& layer : forest.layers) {
        if (layer.isEnabled) {
            std::ranges::transform(layer.variations, std::inserter(plants, plants.end()), &Variation::plant);
        }
    }
    std::ranges::transform(forest.props, std::inserter(plants, plants.end()), &Prop::plant);
    plants.erase(""); // Markers.
    return plants;
}

std::vector<std::string> missingPlants(const ForestSpec& forest) {
    std::vector<std::string> messages;
    std::vector<std::string> toldByBuild;
    for (const std::string& name : plantsOf(withBiomes(forest, toldByBuild))) {
        const Result<PlantSpec> plant = loadPlant(name);
        noteFailure(plant, messages);
        if (plant && !plant->model.file.empty() && !QFileInfo::exists(QString::fromStdString(plant->model.file))) {
            std::ranges::move(missingFiles(*plant), std::back_inserter(messages));
        }
    }
    return messages;
}

std::vector<std::string> missingFiles(const ForestSpec& own) {
    std::vector<std::string> messages;
    const ForestSpec forest = withBiomes(own, messages);
    std::ranges::for_each(forest.biomes, [&](const BiomeLink& link) { loadImageOrWarn(link.mask, messages); });
    for (const std::string& name : plantsOf(forest)) {
        const Result<PlantSpec> plant = loadPlant(name);
        noteFailure(plant, messages);
        if (plant) {
            std::ranges::move(missingFiles(*plant), std::back_inserter(messages));
        }
    }
    for (const ForestLayer& layer : forest.layers) {
        if (layer.isEnabled) {
            checkImagesOf(layer, messages);
        }
    }
    if (forest.cover.stack.empty()) {
        std::ranges::for_each(forest.grounds, [&](const Ground& ground) { loadScan(ground.scan, messages); });
    } else {
        noteFailure(readStoredImage(QString::fromStdString(forest.cover.stack), ImageShape::Stack), messages);
    }
    return messages;
}

std::map<std::string, std::string> plantNamesOf(const ForestSpec& forest) {
    std::vector<std::string> plants;
    for (const ForestLayer& layer : forest.layers) {
        std::ranges::transform(layer.variations, std::back_inserter(plants), &Variation::plant);
    }
    std::ranges::transform(forest.props, std::back_inserter(plants), &Prop::plant);
    std::map<std::string, std::string> names{{"", ""}};
    std::map<QString, QString> owners; // Of each name, in small letters, as an engine's files may be.
    for (const std::string& plant : plants) {
        if (names.contains(plant)) {
            continue;
        }
        const QString link = QString::fromStdString(plant);
        const Result<QString> path = locatePlant(link);
        const QString identity = path ? realPath(*path) : link;
        const QString stem = QFileInfo(link).completeBaseName();
        QString name = stem;
        for (int number = 2; owners.try_emplace(name.toLower(), identity).first->second != identity; ++number) {
            name = stem + u'_' + QString::number(number);
        }
        names[plant] = name.toStdString();
    }
    return names;
}

} // namespace coppice
