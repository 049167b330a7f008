#include "core/io/plants/plant_files.h"

#include "core/asset/leaf_asset.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/images/image_files.h"
#include "core/io/linked_files.h"
#include "core/io/models/model_export.h"
#include "core/io/plants/skeleton_json.h"
#include "core/io/plants/tree_format.h"
#include "core/plant/grow.h"
#include "core/plant/plant_parameters.h"

#include "core/asset/body.h"
#include "core/asset/plant_model.h"
#include "core/io/models/model_reader.h"
#include "core/io/plants/flora_import.h"
#include "core/io/plants/path_plant_import.h"
#include "core/io/plants/shaper_models.h"
#include "core/io/plants/user_presets.h"
#include "core/mesh/growth.h"
#include <QDir>
#include <QFileInfo>

namespace coppice {
namespace {

/// Images are named from the file's folder, so that the two can move together.
std::string formatTreeFor(PlantSpec plant, const QString& path) {
    changeImagePaths(plant, [&](const std::string& image) { return relativeLink(image, path); });
    return formatTree(plant);
}

Result<std::string> encodePlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"tree") {
        return formatTreeFor(plant, path);
    }
    if (extension == u"json") {
        Result<Skeleton> skeleton = growWithModels(plant, cancel);
        if (skeleton && plant.age < 1) {
            skeleton = skeletonAt(growthStateOf(plant, *skeleton), *skeleton);
        }
        return skeleton ? Result<std::string>(formatSkeletonJson(plant, *skeleton)) : skeleton.error();
    }
    return Error::badInput(
        translate("coppice", "the extension names no format; use .glb, .gltf, .obj, .html, .tree or .json"));
}

Result<std::vector<OutputFile>> filesOf(const PlantSpec& plant, const QString& path, PlantAssetBuilder& builder,
                                        const CancelToken& cancel) {
    if (!namesModelFormat(path)) {
        Result<std::string> text = encodePlant(plant, path, cancel);
        return text ? Result<std::vector<OutputFile>>({{path, std::move(*text)}}) : text.error();
    }
    const Result<PlantAsset> asset = builder.build(withExportTextures(plant), cancel);
    if (asset && asset->model && !QFileInfo::exists(QString::fromStdString(plant.model.file))) {
        return Error::badInput(asset->warnings.back());
    }
    const Result<Model> model =
        asset ? modelOf(*asset, exportsLevels(plant.exporting), cancel, Mips::Plain) : asset.error();
    return model ? encodeModel(*model, plant, path, cancel) : model.error();
}

/// A plant that stands for the model, with a share ready to edit for each of its opaque materials.
Result<PlantSpec> plantOfModel(const QString& path) {
    std::vector<std::string> warnings;
    const Result<Model> model = readModel(path, warnings);
    if (!model) {
        return model.error();
    }
    PlantSpec plant;
    plant.name = QFileInfo(path).completeBaseName().toStdString();
    plant.model.file = QFileInfo(path).absoluteFilePath().toStdString();
    plant.height = std::clamp(model->levels[0].bounds().size().y, 0.02F, 500.0F);
    plant.autumn.isDeciduous = false;
    std::vector<std::string> shares;
    for (const Material& material : model->materials) {
        if (!material.isCutOut && material.name.find(';') == std::string::npos &&
            trimmed(material.name) == material.name) {
            shares.push_back(material.name + "=1");
        }
    }
    plant.model.materialShares = join(shares, "; ");
    return plant;
}

} // namespace

std::vector<Preset> presets() {
    return presetsLike(u"*.tree"_qs);
}

std::vector<Preset> scenery() {
    return presetsIn(u":/presets/forest/scenery"_qs, u"*.tree"_qs);
}

Result<PlantSpec> loadPlantFile(const QString& path, const CancelToken& cancel, std::vector<std::string>* notes) {
    if (isModelFile(path)) {
        return plantOfModel(path);
    }
    const Result<std::string> text = readTextFile(path);
    if (std::vector<std::string> unwanted; text && (isFloraFile(path) || isPathPlantFile(path))) {
        return (isFloraFile(path) ? importFlora : importPathPlant)(*text, QDir::toNativeSeparators(path).toStdString(),
                                                                   cancel, notes != nullptr ? *notes : unwanted);
    }
    Result<PlantSpec> plant =
        text ? parseTree(*text, QDir::toNativeSeparators(path).toStdString(), cancel) : text.error();
    if (plant) {
        resolveImagePaths(*plant, QFileInfo(path).absolutePath());
    }
    return plant;
}

void resolveImagePaths(PlantSpec& plant, const QString& folder) {
    changeImagePaths(plant, [&](const std::string& image) { return absoluteLink(image, folder); });
}

std::vector<std::string> missingImages(const PlantSpec& plant) {
    std::vector<std::string> warnings;
    loadLeafPictures(plant.leaf, warnings);
    loadShaperModels(plant.shapers, warnings);
    for (const Part& part : plant.parts) {
        for (const BodySpec* body : {&part.mesh, &part.petalMesh}) {
            if (part.skin == Skin::Mesh && (body == &part.mesh || part.petals.isOn) &&
                body->shape != BodyShape::Script) {
                bodyOf(*body, plant.leaf, false, warnings);
            }
        }
    }
    if (!plant.model.file.empty()) {
        const Result<Model> model = readModel(QString::fromStdString(plant.model.file), warnings);
        if (!model && !QFileInfo::exists(QString::fromStdString(plant.model.file))) {
            warnings.push_back(model.error().message);
        }
    }
    if (!loadImageOrWarn(plant.bark.scan, warnings).isNull()) {
        loadImageOrWarn(plant.bark.scanNormals, warnings);
    }
    return warnings;
}

Result<Skeleton> growWithModels(const PlantSpec& plant, const CancelToken& cancel) {
    std::vector<std::string> toldElsewhere;
    return growSkeleton(plant, cancel, loadShaperModels(plant.shapers, toldElsewhere));
}

Result<QString> locatePlant(const QString& fileOrPreset) {
    const QFileInfo file(fileOrPreset);
    if (file.isFile() || fileOrPreset.contains(u'.') || fileOrPreset.contains(u'/')) {
        return fileOrPreset;
    }
    const std::string wanted = fileOrPreset.toStdString();
    std::vector<std::string> names;
    for (const std::vector<Preset>& kind : {presets(), scenery(), userPresets()}) {
        for (const Preset& preset : kind) {
            if (sameKey(names.emplace_back(preset.name.toStdString()), wanted)) {
                return preset.path;
            }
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

Status savePlantWithoutChance(PlantSpec plant, const QString& path) {
    changeImagePaths(plant, [&](const std::string& image) { return relativeLink(image, path); });
    return writeFile(path, formatTreeWithoutChance(std::move(plant)));
}

Status exportPlant(const PlantSpec& plant, const QString& path, const CancelToken& cancel) {
    // A .tree keeps the number of seeds as a setting.
    const int count = path.endsWith(u".tree"_qs, Qt::CaseInsensitive) ? 1 : plant.exporting.variants;
    PlantAssetBuilder builder;
    FileBatch batch;
    for (int i = 0; i < count; ++i) {
        PlantSpec variant = plant;
        variant.seed = static_cast<int>((std::int64_t{plant.seed} + i) % (std::int64_t{1} << 31U));
        const Result<std::vector<OutputFile>> files = filesOf(variant, variantPath(path, i, count), builder, cancel);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        if (!files) {
            return files.error().at(QDir::toNativeSeparators(path).toStdString());
        }
        for (const OutputFile& file : *files) {
            if (!plant.model.file.empty() &&
                QFileInfo(file.path) == QFileInfo(QString::fromStdString(plant.model.file))) {
                return Error::badInput(
                           translate("coppice", "this is the model that the plant is made from; choose another name"))
                    .at(QDir::toNativeSeparators(file.path).toStdString());
            }
            if (const Status added = batch.add(file); !added) {
                return added;
            }
        }
    }
    return batch.commit();
}

QString variantPath(const QString& path, int variant, int count) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return count == 1 || dot < 0 ? path : path.left(dot) + u'_' + QString::number(variant + 1) + path.mid(dot);
}

} // namespace coppice
