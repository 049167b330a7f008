#include "core/io/used_files.h"

#include "core/forest/forest_parameters.h"
#include "core/io/images/image_files.h"
#include "core/io/models/model_reader.h"
#include "core/io/plants/plant_files.h"
#include "core/io/terrain/terrain_files.h"
#include "core/plant/plant_parameters.h"

#include <map>
#include <mutex>
#include <set>

namespace coppice {
namespace {

QStringList sourcesOf(const std::vector<FilePart>& parts) {
    QStringList sources;
    std::ranges::transform(parts, std::back_inserter(sources), &FilePart::source);
    return sources;
}

std::string stampsOf(const QStringList& paths) {
    std::string stamps;
    for (const QString& path : paths) {
        stamps += fileStamp(path.toStdString());
    }
    return stamps;
}

QStringList filesOfModel(const QString& path) {
    static std::mutex mutex;
    static std::map<QString, std::pair<QStringList, std::string>> known;
    const std::scoped_lock lock(mutex);
    auto& [files, stamps] = known[path];
    if (files.empty() || stamps != stampsOf(files)) {
        files = sourcesOf(partsOfModel(path));
        stamps = stampsOf(files);
    }
    return files;
}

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

QStringList filesReadBy(const ForestSpec& forest) {
    QStringList paths;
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
                    const ScanFiles scan = identifyScanFiles({QString::fromStdString(image)});
                    paths << scan.color << scan.opacity << scan.normal;
                }
            }
        }
    }
    std::ranges::transform(forest.things, std::inserter(plants, plants.end()), &Thing::plant);
    plants.erase(""); // Markers.
    for (const std::string& plant : plants) {
        paths << filesOfPlant(plant);
    }
    return onDisk(paths);
}

std::string modelFileStamps(const std::string& path) {
    const QString file = QString::fromStdString(path);
    return isModelFile(file) && !file.startsWith(u':') ? stampsOf(filesOfModel(file)) : fileStamp(path);
}

} // namespace coppice
