#include "core/io/plant_files.h"

#include "core/asset/leaf_asset.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/gltf_writer.h"
#include "core/io/image_files.h"
#include "core/io/skeleton_json.h"
#include "core/io/tree_format.h"
#include "core/plant/grow.h"
#include "core/plant/plant_parameters.h"

#include "core/asset/plant_model.h"
#include "core/io/flora_import.h"
#include "core/mesh/growth.h"
#include <QDir>
#include <QFileInfo>

namespace coppice {
namespace {

/// Images are named from the file's folder, so that the two can move together.
std::string formatTreeFor(PlantSpec plant, const QString& path) {
    changeImagePaths(plant, [folder = QFileInfo(path).absoluteDir()](const std::string& image) {
        return folder.relativeFilePath(QFileInfo(QString::fromStdString(image)).absoluteFilePath()).toStdString();
    });
    return formatTree(plant);
}

Result<std::string> encodePlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"tree") {
        return formatTreeFor(plant, path);
    }
    if (extension == u"json") {
        Result<Skeleton> skeleton = growSkeleton(plant, cancel);
        if (skeleton && plant.age < 1) {
            skeleton = skeletonAt(growthStateOf(plant, *skeleton), *skeleton);
        }
        return skeleton ? Result<std::string>(formatSkeletonJson(plant, *skeleton)) : skeleton.error();
    }
    if (extension == u"glb" || extension == u"gltf") {
        const Result<PlantAsset> asset = PlantAssetBuilder().build(plant, cancel);
        const Result<Model> model = asset ? modelOf(*asset, cancel) : asset.error();
        return model ? encodeGltf(*model, extension == u"glb" ? GltfForm::Binary : GltfForm::Text, cancel)
                     : model.error();
    }
    return Error::badInput(translate("coppice", "the extension names no format; use .glb, .gltf, .tree or .json"));
}

} // namespace

std::vector<Preset> presets() {
    std::vector<Preset> found;
    for (const QFileInfo& group : QDir(u":/presets"_qs).entryInfoList(QDir::Dirs, QDir::Name)) {
        const QDir folder(group.filePath());
        for (const QFileInfo& file : folder.entryInfoList({u"*.tree"_qs}, QDir::Files, QDir::Name)) {
            found.push_back(
                {file.baseName(), group.fileName(), file.filePath(), folder.filePath(file.baseName() + u".png"_qs)});
        }
    }
    return found;
}

Result<PlantSpec> loadPlantFile(const QString& path, const CancelToken& cancel, std::vector<std::string>* notes) {
    const Result<std::string> text = readTextFile(path);
    if (std::vector<std::string> unwanted; text && isFloraFile(path)) {
        return importFlora(*text, QDir::toNativeSeparators(path).toStdString(), cancel,
                           notes != nullptr ? *notes : unwanted);
    }
    Result<PlantSpec> plant =
        text ? parseTree(*text, QDir::toNativeSeparators(path).toStdString(), cancel) : text.error();
    if (plant) {
        resolveImagePaths(*plant, QFileInfo(path).absolutePath());
    }
    return plant;
}

void resolveImagePaths(PlantSpec& plant, const QString& folder) {
    changeImagePaths(plant, [&](const std::string& image) {
        return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(image).replace(u'\\', u'/')))
            .toStdString();
    });
}

std::vector<std::string> missingImages(const PlantSpec& plant) {
    std::vector<std::string> warnings;
    loadLeafPictures(plant.leaf, warnings);
    if (!loadImageOrWarn(plant.bark.scan, warnings).isNull()) {
        loadImageOrWarn(plant.bark.scanNormals, warnings);
    }
    return warnings;
}

Result<QString> locatePlant(const QString& fileOrPreset) {
    const QFileInfo file(fileOrPreset);
    if (file.isFile() || fileOrPreset.contains(u'.') || fileOrPreset.contains(u'/')) {
        return fileOrPreset;
    }
    const std::string wanted = fileOrPreset.toStdString();
    std::vector<std::string> names;
    for (const Preset& preset : presets()) {
        if (sameKey(names.emplace_back(preset.name.toStdString()), wanted)) {
            return preset.path;
        }
    }
    return Error::badInput(fill(translate("coppice", "%1 is neither a file nor a preset; %2"),
                                {inQuotes(wanted), suggest(wanted, names)}));
}

void takeBark(PlantSpec& plant, const PlantSpec& other) {
    const TextureSize size = plant.bark.textureSize;
    plant.bark = other.bark;
    plant.bark.textureSize = size;
    plant.wood.barkSize = other.wood.barkSize;
}

Status savePlantFile(const PlantSpec& plant, const QString& path) {
    return writeFile(path, formatTreeFor(plant, path));
}

Status exportPlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel) {
    const Result<std::string> bytes = encodePlant(plant, path, cancel);
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    return bytes ? writeFile(path, *bytes) : bytes.error().at(QDir::toNativeSeparators(path).toStdString());
}

} // namespace coppice
