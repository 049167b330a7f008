#include "core/io/forests/forest_files.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/forests/forest_gltf.h"
#include "core/io/forests/forest_links.h"
#include "core/io/placements/placement_export.h"

#include <QDir>
#include <QFileInfo>

namespace coppice {
namespace {

Result<std::string> gltfOf(const ForestSpec& forest, GltfForm form, std::vector<std::string>& warnings,
                           const CancelToken& cancel) {
    // A refusal should not wait for the plants to grow.
    ForestAssetBuilder builder;
    const Result<ForestAsset> placed = builder.build(forest, {.use = ForestUse::Placements}, cancel);
    const Status fits = placed ? checkGltfSize(*placed, form) : placed.error();
    const Result<ForestAsset> asset = fits ? builder.build(forest, {.use = ForestUse::Export}, cancel) : fits.error();
    if (!asset) {
        return asset.error();
    }
    std::ranges::copy(asset->warnings, std::back_inserter(warnings));
    return encodeForestGltf(*asset, form, warnings, cancel);
}

} // namespace

Status exportForest(const ForestSpec& forest, const QString& path, std::vector<std::string>& warnings,
                    const CancelToken& cancel) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const std::string place = QDir::toNativeSeparators(path).toStdString();
    if (extension == u"forest") {
        return saveForestFile(forest, path);
    }
    if (namesPlacementFormat(path)) {
        const Result<ForestAsset> asset = ForestAssetBuilder().build(forest, {.use = ForestUse::Placements}, cancel);
        if (!asset) {
            return asset.error().at(place);
        }
        std::ranges::copy(asset->warnings, std::back_inserter(warnings));
        std::ranges::move(missingPlants(forest), std::back_inserter(warnings));
        return writePlacements(*asset, {}, path, warnings, cancel);
    }
    if (extension != u"glb" && extension != u"gltf") {
        return Error::badInput(
                   translate(
                       "coppice",
                       "the extension names no format for a forest; use .glb, .gltf, .props, .csv, .depfc or .forest"))
            .at(place);
    }
    if (QFileInfo::exists(path) && usesFile(forest, path)) {
        return Error::badInput(translate("coppice", "this is a model that the forest uses; choose another name"))
            .at(place);
    }
    const Result<std::string> bytes =
        gltfOf(forest, extension == u"glb" ? GltfForm::Binary : GltfForm::Text, warnings, cancel);
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    return bytes ? writeFile(path, *bytes) : bytes.error().at(place);
}

} // namespace coppice
