#include "core/export/packages/package.h"

#include "core/formats/images/png.h"

namespace coppice {

Package::Package(ForestAsset placed, ForestModels named, std::vector<ModelFacts> built, const QDir& place)
    : forest(std::move(placed)), models(std::move(named)), facts(std::move(built)), folder(place),
      canopy(forest.terrain->size()) {
    std::vector<QString> crowns;
    std::ranges::transform(facts, std::back_inserter(crowns),
                           [](const ModelFacts& own) { return own.json["crown"].toString(); });
    forEachPlant([&](std::size_t /*layer*/, const PlacedPlant& plant, std::size_t model) {
        if (const ModelFacts& own = facts[model]; crowns[model] != u"none") {
            canopy.add(onMap(plant.position), plant.scale * own.radius, plant.scale * own.height,
                       crowns[model] == u"deciduous");
        }
    });
}

Status Package::addImage(const QString& name, const Image& image, bool hasAlpha, ExportJob& job) const {
    job.costs[folder.filePath(name)].textureBytes = image.cells().size() * sizeof(Pixel) * 4 / 3;
    return job.cancel.isCancelled()
               ? Error::cancelled()
               : job.files.add(folder.filePath(name), encodePng(image, hasAlpha ? PngAlpha::Keep : PngAlpha::Drop));
}

Status Package::addImage(const QString& name, const Grid<std::uint8_t>& greys, ExportJob& job) const {
    job.costs[folder.filePath(name)].textureBytes = greys.cells().size();
    return job.cancel.isCancelled() ? Error::cancelled() : job.files.add(folder.filePath(name), encodePng(greys));
}

} // namespace coppice
