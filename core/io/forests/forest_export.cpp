#include "core/io/forests/forest_files.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/io/files.h"
#include "core/io/forests/forest_gltf.h"
#include "core/io/forests/forest_links.h"
#include "core/io/placements/placement_export.h"
#include "core/io/used_files.h"

#include <QFileInfo>

namespace coppice {
namespace {

Status exportDocument(const ForestSpec& forest, const QString& path, ExportJob& job) {
    TRY(ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &job.missing}, job.cancel));
    TRY(job.missing.add(missingFiles(forest)));
    const Result<std::string> text = formatForestFor(forest, path);
    TRY(text);
    return job.files.add(path, *text);
}

Status exportGltf(const ForestSpec& forest, const QString& path, GltfForm form, ExportJob& job) {
    // A refusal should not wait for the plants to grow.
    ForestAssetBuilder builder;
    const Result<ForestAsset> placed =
        builder.build(forest, {.use = ForestUse::Placements, .missing = &job.missing}, job.cancel);
    TRY(placed);
    TRY(blaming(shownPath(path), checkGltfSize(*placed, form)));
    const Result<ForestAsset> asset =
        builder.build(forest, {.use = ForestUse::Export, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    return exportForestGltf(*asset, path, form, job);
}

} // namespace

Status exportForest(const ForestSpec& forest, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    const QString extension = QFileInfo(path).suffix().toLower();
    const bool isGltf = extension == u"glb" || extension == u"gltf";
    if (!isGltf && extension != u"forest" && !namesPlacementFormat(path)) {
        return refusalOf(path, translate("coppice", "the extension names no format for a forest; use .glb, .gltf, "
                                                    ".props, .csv, .depfc or .forest"));
    }
    TRY(job.files.check(path));
    if (isGltf) {
        return exportGltf(forest, path, extension == u"glb" ? GltfForm::Binary : GltfForm::Text, job);
    }
    if (extension == u"forest") {
        return exportDocument(forest, path, job);
    }
    TRY(exportPlacements(forest, {}, path, job));
    return {};
}

} // namespace coppice
