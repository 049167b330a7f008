#include "core/project/forests/forest_files.h"

#include "core/base/try.h"
#include "core/forest/forest_parameters.h"
#include "core/formats/file_batch.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/yaml_tree.h"
#include "core/project/forests/deterrain_import.h"
#include "core/project/forests/forest_format.h"

#include "core/project/forests/biome_files.h"
#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace coppice {

std::vector<Preset> forestPresets() {
    return presetsLike(u"*.forest"_s);
}

std::optional<QString> locateForest(const QString& fileOrPreset) {
    if (fileOrPreset.endsWith(u".forest"_s, Qt::CaseInsensitive) || isDeterrainFile(fileOrPreset)) {
        return fileOrPreset;
    }
    for (const Preset& preset : forestPresets()) {
        if (sameKey(preset.name.toStdString(), fileOrPreset.toStdString()) && !QFileInfo(fileOrPreset).isFile()) {
            return preset.path;
        }
    }
    return std::nullopt;
}

Result<ForestSpec> loadForestFile(const QString& path, const CancelToken& cancel,
                                  std::vector<std::string>* importNotes) {
    if (std::vector<std::string> unread; isDeterrainFile(path)) {
        return importDeterrain(path, importNotes != nullptr ? *importNotes : unread, cancel);
    }
    const Result<std::string> text = readTextFile(path);
    Result<ForestSpec> forest =
        text ? parseForest(*text, QDir::toNativeSeparators(path).toStdString(), cancel) : text.error();
    if (forest) {
        changeFilePaths(*forest, [&](const std::string& file) { return linkInDocument(file, path); });
        offerSliders(*forest);
    }
    return forest;
}

Result<std::string> formatForestFor(const ForestSpec& forest, const QString& path) {
    ForestSpec portable = forest;
    changeFilePaths(portable, [&](const std::string& file) { return relativeLink(file, path); });
    std::string text = formatForest(portable);
    if (!isWithinTextLimits(text, forestFileValues)) {
        return Error::badInput(
                   fill(translate("coppice",
                                  "the file would pass the limit of %1 values or %2 MB, and could not be opened again; "
                                  "export the heights and splats, and use them in place of the brush strokes"),
                        {std::to_string(forestFileValues), std::to_string(limits::textFileBytes >> 20U)}))
            .at(QDir::toNativeSeparators(path).toStdString());
    }
    return text;
}

Status saveForestFile(const ForestSpec& forest, const QString& path) {
    const Result<std::string> text = formatForestFor(forest, path);
    TRY(text);
    return writeFile(path, *text);
}

} // namespace coppice
