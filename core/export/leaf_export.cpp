#include "core/export/leaf_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/leaf_asset.h"
#include "core/export/models/gltf_writer.h"
#include "core/formats/files.h"
#include "core/formats/images/png.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/outlines/vector_formats.h"
#include "core/project/used_files.h"

#include "core/build/plant_model.h"
#include <QDir>

namespace coppice {
namespace {

SurfaceMaps mapsOf(const PlantSpec& plant) {
    std::vector<std::string> unreported; // `exportLeaf` has told the job of missing images.
    return paintLeafSheet(plant.foliages.front().leaf, loadLeafPictures(plant.foliages.front().leaf, unreported),
                          pixelsOf(plant.foliages.front().twig.textureSize));
}

} // namespace

Status exportLeaf(const PlantSpec& plant, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"svg" || extension == u"fxg") {
        std::vector<LeafOutline> outlines(plant.foliages.front().leaf.outlines.size());
        for (std::size_t i = 0; i < outlines.size(); ++i) {
            outlines[i] = finishedOutline(plant.foliages.front().leaf, static_cast<int>(i));
        }
        return job.files.add(path,
                             formatOutlines(outlines, extension == u"svg" ? VectorFormat::Svg : VectorFormat::Fxg));
    }
    if (extension != u"png" && extension != u"glb" && extension != u"gltf") {
        return refusalOf(path,
                         translate("coppice", "the extension names no format; use .svg, .fxg, .png, .glb or .gltf"));
    }
    std::vector<std::string> missing;
    loadLeafPictures(plant.foliages.front().leaf, missing);
    TRY(job.missing.add(missing));
    if (extension == u"png") {
        return job.files.add(path, encodePng(mapsOf(plant).color, PngAlpha::Keep));
    }
    const Result<Model> model =
        blaming(shownPath(path), modelOf(buildLeafAsset(plant, BladePose::Flat, job.cancel), false, job.cancel));
    TRY(model);
    return exportGltf(sceneOf(std::make_shared<const Model>(*model), 0, model->name), path,
                      extension == u"glb" ? GltfForm::Binary : GltfForm::Text, job);
}

Status exportLeafMaps(const PlantSpec& plant, const QString& colorPath, ExportJob& job) {
    const SurfaceMaps maps = mapsOf(plant);
    const auto grey = [](std::uint8_t value) { return Pixel{value, value, value, 255}; };
    const std::vector<std::pair<QString, std::function<Pixel(int, int)>>> kinds{
        {"normal", [&](int x, int y) { return maps.normal(x, y); }},
        {"roughness", [&](int x, int y) { return grey(maps.normal(x, y)[3]); }},
        {"translucency", [&](int x, int y) { return grey(maps.translucency(x, y)); }},
        {"underside", [&](int x, int y) {
             return colorPixel(undersideColor(linearColorOf(maps.color(x, y)), plant.foliages.front().leaf.underside),
                               fromByte(maps.color(x, y)[3]));
         }}};
    const QFileInfo color(colorPath);
    for (const auto& [name, read] : kinds) {
        Image image = maps.color;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            image(i % image.width(), i / image.width()) = read(i % image.width(), i / image.width());
        }
        const std::string bytes = encodePng(image, name == u"underside" ? PngAlpha::Keep : PngAlpha::Drop);
        TRY(job.files.add(color.dir().filePath(color.completeBaseName() + '_' + name + ".png"), bytes));
    }
    return {};
}

} // namespace coppice
