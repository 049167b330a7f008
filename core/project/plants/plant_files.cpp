#include "core/project/plants/plant_files.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/file_batch.h"
#include "core/formats/files.h"
#include "core/formats/images/image_files.h"
#include "core/formats/linked_files.h"
#include "core/plant/grow/grow.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/tree_format.h"

#include "core/formats/models/model_reader.h"
#include "core/lod/imported_model.h"
#include "core/plant/instancer/body.h"
#include "core/project/plants/flora_import.h"
#include "core/project/plants/path_plant_import.h"
#include "core/project/plants/shaper_models.h"
#include "core/project/plants/user_presets.h"
#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// A plant that stands for the model, with a share ready to edit for each of its opaque materials.
Result<PlantSpec> plantOfModel(const QString& path, std::vector<std::string>* notes) {
    std::vector<std::string> warnings;
    Result<Model> model = readModel(path, warnings);
    TRY(model);
    recogniseSheets(*model);
    for (const std::string& note : notes != nullptr ? examineModel(path).notes : std::vector<std::string>()) {
        notes->push_back(shownPath(path) + ": " + note);
    }
    PlantSpec plant;
    plant.name = QFileInfo(path).completeBaseName().toStdString();
    plant.model.file = QFileInfo(path).absoluteFilePath().toStdString();
    plant.height = std::clamp(model->lods[0].bounds().size().y, 0.02F, 500.0F);
    plant.foliages.front().autumn.isDeciduous = false;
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
    return presetsLike(u"*.tree"_s);
}

std::vector<Preset> scenery() {
    return presetsIn(u":/presets/forest/scenery"_s, u"*.tree"_s);
}

Result<PlantSpec> loadPlantFile(const QString& path, const CancelToken& cancel, std::vector<std::string>* notes) {
    if (isModelFile(path)) {
        return plantOfModel(path, notes);
    }
    const Result<std::string> text = readTextFile(path);
    if (std::vector<std::string> unwanted; text && (isFloraFile(path) || isPathPlantFile(path))) {
        return (isFloraFile(path) ? importFlora : importPathPlant)(*text, QDir::toNativeSeparators(path).toStdString(),
                                                                   cancel, notes != nullptr ? *notes : unwanted);
    }
    Result<PlantSpec> plant =
        text ? parseTree(*text, QDir::toNativeSeparators(path).toStdString(), cancel) : text.error();
    if (plant) {
        changeLinks(*plant, [&](const std::string& link) { return linkInDocument(link, path); });
    }
    return plant;
}

void resolveImagePaths(PlantSpec& plant, const QString& folder) {
    changeLinks(plant, [&](const std::string& link) { return absoluteLink(link, folder); });
}

std::vector<std::string> missingFiles(const PlantSpec& plant) {
    std::vector<std::string> warnings;
    for (const FoliageMaterial& foliage : plant.foliages) {
        loadLeafPictures(foliage.leaf, warnings);
    }
    for (const SurfaceMaterial& surface : plant.surfaces) {
        loadImageOrWarn(surface.texture, warnings);
    }
    loadShaperModels(plant.shapers, warnings);
    for (const Part& part : plant.parts) {
        for (const BodySpec* body : {&part.mesh, &part.petalMesh}) {
            if (part.skin == Skin::Mesh && (body == &part.mesh || part.petals.isOn) &&
                (body->shape != BodyShape::Script || !body->model.empty())) {
                BodySpec read = *body; // A script's own files are its model and its texture.
                read.shape = read.shape == BodyShape::Script ? BodyShape::Model : read.shape;
                bodyOf(read, plant.foliages.front().leaf, false, warnings);
            }
        }
    }
    if (!plant.model.file.empty()) {
        if (const Result<Model> model = readModel(QString::fromStdString(plant.model.file), warnings); !model) {
            warnings.push_back(model.error().message);
        }
    }
    for (const BarkMaterial& material : plant.barks) {
        loadScan(material.bark.scan, warnings);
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

void takeBark(PlantSpec& plant, const PlantSpec& other, std::size_t index) {
    BarkSpec& bark = plant.barks[index].bark;
    const TextureSize size = bark.textureSize;
    bark = other.barks.front().bark;
    bark.textureSize = size;
    if (index == 0) { // All barks share it.
        plant.wood.barkSize = other.wood.barkSize;
    }
}

Result<std::string> formatTreeFor(PlantSpec plant, const QString& path) {
    changeLinks(plant, [&](const std::string& link) { return relativeLink(link, path); });
    std::string text = formatTree(plant);
    if (const Result<PlantSpec> again = parseTree(text, shownPath(path)); !again) {
        return Error::badInput(
            fill(translate("coppice", "the file could not be opened again: %1"), {again.error().message}));
    }
    return text;
}

Status savePlantFile(const PlantSpec& plant, const QString& path) {
    const Result<std::string> text = formatTreeFor(plant, path);
    TRY(text);
    return writeFile(path, *text);
}

} // namespace coppice
