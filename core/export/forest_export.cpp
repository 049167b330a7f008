#include "core/export/forest_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/formats.h"
#include "core/export/placement_export.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/used_files.h"

namespace coppice {
namespace {

Status exportDocument(const ForestSpec& forest, const QString& path, ExportJob& job) {
    TRY(ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &job.missing}, job.cancel));
    TRY(job.missing.add(missingFiles(forest)));
    const Result<std::string> text = formatForestFor(forest, path);
    TRY(text);
    return job.files.add(path, *text);
}

Status exportScene(const ForestSpec& forest, const QString& path, const ExportFormat& format, ExportJob& job) {
    // A refusal should not wait for the plants to grow.
    ForestAssetBuilder builder;
    const Result<ForestAsset> placed =
        builder.build(forest, {.use = ForestUse::Placements, .missing = &job.missing}, job.cancel);
    TRY(placed);
    if (format.checkScene != nullptr) {
        TRY(blaming(shownPath(path), format.checkScene(*placed)));
    }
    const Result<ForestAsset> asset =
        builder.build(forest, {.use = ForestUse::Export, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    return format.writeScene(*asset, path, job);
}

} // namespace

Status exportForest(const ForestSpec& forest, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    const ExportFormat& format = formatOf(path);
    const bool isDocument = path.endsWith(u".forest"_qs, Qt::CaseInsensitive);
    if (!isDocument && !format.takesForests()) {
        return refusalOf(path, fill(translate("coppice", "the extension names no format for a forest; use %1"),
                                    {listExtensions(&ExportFormat::takesForests, ".forest")}));
    }
    TRY(job.files.check(path));
    if (format.writeScene != nullptr) {
        return exportScene(forest, path, format, job);
    }
    if (isDocument) {
        return exportDocument(forest, path, job);
    }
    TRY(exportPlacements(forest, {}, path, job));
    return {};
}

} // namespace coppice
