#include "core/export/formats.h"

#include "core/base/text.h"
#include "core/export/forests/depfc_writer.h"
#include "core/export/forests/placements_csv.h"
#include "core/export/models/fbx_writer.h"
#include "core/export/models/gltf_writer.h"
#include "core/export/models/html_page.h"
#include "core/export/models/obj_writer.h"
#include "core/export/models/skeleton_json.h"
#include "core/export/models/usd_writer.h"
#include "core/project/placements/props_files.h"

#include <QFileInfo>

namespace coppice {
namespace {

template <GltfForm Form>
ExportFormat gltf(const char* extension, const char* label) {
    return {.extension = extension,
            .label = label,
            .writeScene = [](const Scene& scene, const QString& path,
                             ExportJob& job) { return exportGltf(scene, path, Form, job); },
            .checkForest = [](const ForestAsset& forest) { return checkGltfSize(forest, Form); },
            .keepsLods = true,
            .keepsSeasons = true,
            .keepsAnimation = true,
            .keepsBones = true,
            .images = ImagePlace::InsideOrBeside};
}

Status writeCache(const ForestAsset& forest, std::optional<glm::ivec2> /*sector*/, const QString& path,
                  ExportJob& job) {
    return exportCache(forest.spec, *forest.terrain, *forest.placements, path, job);
}

/// In the order that dialogs offer them.
const std::vector<ExportFormat>& formats() {
    static const std::vector<ExportFormat> table{
        gltf<GltfForm::Binary>("glb", COPPICE_TR_NOOP("glTF, binary")),
        gltf<GltfForm::Text>("gltf", COPPICE_TR_NOOP("glTF, text")),
        {.extension = "fbx",
         .label = COPPICE_TR_NOOP("FBX"),
         .writeScene = exportFbx,
         .keepsLods = true,
         .keepsCutoff = false,
         .images = ImagePlace::BesideOrInside,
         .groupsLods = true},
        {.extension = "usda",
         .label = COPPICE_TR_NOOP("USD"),
         .writeScene = exportUsd,
         .keepsLods = true,
         .keepsBones = true,
         .images = ImagePlace::Beside,
         .groupsLods = true,
         .hasInstancers = true},
        {.extension = "obj",
         .label = COPPICE_TR_NOOP("OBJ with materials"),
         .writeScene = exportObj,
         .keepsCutoff = false,
         .images = ImagePlace::Beside},
        {.extension = "html",
         .label = COPPICE_TR_NOOP("Web page"),
         .writeScene = exportHtmlPage,
         .keepsAnimation = true,
         .keepsWind = true},
        {.extension = "json", .label = COPPICE_TR_NOOP("Skeleton"), .writeSkeleton = exportSkeletonJson},
        {.extension = "props",
         .label = COPPICE_TR_NOOP("Rule cache"),
         .writePlacements = writeCache,
         .holdsSeveralSectors = cacheHoldsSeveralSectors},
        {.extension = "csv",
         .label = COPPICE_TR_NOOP("Placements"),
         .writePlacements = exportPlacementsCsv,
         .holdsSeveralSectors = csvHoldsSeveralSectors,
         .showsAftermath = true},
        {.extension = "depfc",
         .label = COPPICE_TR_NOOP("Drag[en]gine prop fields"),
         .writePlacements = exportPropFields,
         .holdsSeveralSectors = propFieldsHoldSeveralSectors}};
    return table;
}

} // namespace

const ExportFormat& formatOf(const QString& path) {
    static const ExportFormat none{"", ""};
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        formats(), [&](const ExportFormat& format) { return extension == QLatin1String(format.extension); });
    return found == formats().end() ? none : *found;
}

std::string listExtensions(FormatTest test, const std::string& last) {
    std::vector<std::string> extensions;
    for (const ExportFormat& format : formats()) {
        if ((format.*test)()) {
            extensions.push_back(std::string(".") + format.extension);
        }
    }
    if (!last.empty()) {
        extensions.push_back(last);
    }
    return fill(translate("coppice", "%1 or %2"),
                {join(std::span(extensions).first(extensions.size() - 1)), extensions.back()});
}

QStringList dialogFilters(FormatTest test) {
    QStringList filters;
    for (const ExportFormat& format : formats()) {
        if ((format.*test)()) {
            filters << QString::fromStdString(
                fill("%1 (*.%2)", {translate("coppice", format.label), format.extension}));
        }
    }
    return filters;
}

} // namespace coppice
