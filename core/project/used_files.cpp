#include "core/project/used_files.h"

#include "core/forest/forest_parameters.h"
#include "core/formats/images/scan_names.h"
#include "core/formats/models/model_files.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"
#include "core/project/terrain/terrain_files.h"

#include "core/project/forests/biome_files.h"
#include <set>

namespace coppice {
namespace {

QStringList filesOfPlant(const std::string& fileOrPreset) {
    const Result<QString> path = locatePlant(QString::fromStdString(fileOrPreset));
    if (!path || path->startsWith(u':')) {
        return {};
    }
    if (isModelFile(*path)) {
        return filesOfModel(*path);
    }
    const Result<PlantSpec> plant = loadPlantFile(*path);
    return QStringList(*path) + (plant ? filesReadBy(*plant) : QStringList());
}

QStringList onDisk(QStringList paths) {
    paths.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(u':'); });
    paths.removeDuplicates();
    return paths;
}

} // namespace

QStringList filesReadBy(const PlantSpec& plant) {
    PlantSpec links = plant;
    links.exporting.file.clear(); // That one is written.
    QStringList paths;
    changeImagePaths(links, [&](const std::string& link) {
        const QString path = QString::fromStdString(link);
        paths << (isModelFile(path) && !path.startsWith(u':') ? filesOfModel(path) : QStringList(path));
        return link;
    });
    return onDisk(paths);
}

QStringList filesReadBy(const ForestSpec& own) {
    QStringList paths;
    std::vector<std::string> missing;
    const ForestSpec forest = withBiomes(own, missing, &paths);
    ForestSpec links = forest;
    changeFilePaths(links, [&](const std::string& link) {
        paths << QString::fromStdString(link);
        return link;
    });
    if (!forest.terrain.file.empty()) {
        paths << sourcesOf(partsOfTerrain(QString::fromStdString(forest.terrain.file)));
    }
    std::set<std::string> plants;
    for (const ForestLayer& layer : forest.layers) {
        for (const Variation& variation : layer.variations) {
            plants.insert(variation.plant);
            for (const std::string& image : {variation.barkImage, variation.leafImage}) {
                if (!image.empty()) { // Its other maps are found beside it.
                    const ScanSpec scan = identifyScanFiles({QString::fromStdString(image)});
                    std::ranges::for_each(scanMaps, [&](ScanMap map) { paths << QString::fromStdString(scan.*map); });
                }
            }
        }
    }
    std::ranges::transform(forest.props, std::inserter(plants, plants.end()), &Prop::plant);
    plants.erase(""); // Markers.
    for (const std::string& plant : plants) {
        paths << filesOfPlant(plant);
    }
    return onDisk(paths);
}

} // namespace coppice
