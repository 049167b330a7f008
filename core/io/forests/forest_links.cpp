#include "core/io/forests/forest_links.h"

#include "core/forest/forest_parameters.h"
#include "core/io/plants/plant_files.h"

#include <QDir>
#include <QFileInfo>

#include <set>

namespace coppice {

std::vector<std::string> missingPlants(const ForestSpec& forest) {
    std::set<std::string> plants;
    for (const ForestLayer& layer : forest.layers) {
        std::ranges::transform(layer.variations, std::inserter(plants, plants.end()), &Variation::plant);
    }
    std::ranges::transform(forest.things, std::inserter(plants, plants.end()), &Thing::plant);
    plants.erase(""); // Markers.
    std::vector<std::string> messages;
    for (const std::string& plant : plants) {
        const Result<QString> path = locatePlant(QString::fromStdString(plant));
        if (!path) {
            messages.push_back(path.error().message);
        } else if (!QFileInfo(*path).isFile()) {
            messages.push_back(fill(translate("coppice", "%1: there is no such plant file"),
                                    {QDir::toNativeSeparators(*path).toStdString()}));
        }
    }
    return messages;
}

bool usesFile(ForestSpec forest, const QString& path) {
    bool isUsed = false;
    changeFilePaths(forest, [&](const std::string& file) {
        isUsed = isUsed || QFileInfo(QString::fromStdString(file)) == QFileInfo(path);
        return file;
    });
    return isUsed;
}

} // namespace coppice
