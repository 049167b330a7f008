#include "core/io/forests/forest_files.h"

#include "core/forest/forest_parameters.h"
#include "core/io/files.h"
#include "core/io/forests/deterrain_import.h"
#include "core/io/forests/forest_format.h"
#include "core/io/linked_files.h"
#include "core/io/yaml_tree.h"

#include <QDir>
#include <QFileInfo>

namespace coppice {

std::vector<Preset> forestPresets() {
    return presetsLike(u"*.forest"_qs);
}

std::optional<QString> locateForest(const QString& fileOrPreset) {
    if (fileOrPreset.endsWith(u".forest"_qs, Qt::CaseInsensitive) || isDeterrainFile(fileOrPreset)) {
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
        const QString folder = QFileInfo(path).absolutePath();
        changeFilePaths(*forest, [&](const std::string& file) { return absoluteLink(file, folder); });
    }
    return forest;
}

Status saveForestFile(const ForestSpec& forest, const QString& path) {
    ForestSpec portable = forest;
    changeFilePaths(portable, [&](const std::string& file) { return relativeLink(file, path); });
    const std::string text = formatForest(portable);
    if (!isWithinTextLimits(text, forestFileValues)) {
        return Error::badInput(
                   fill(translate("coppice",
                                  "the file would pass the limit of %1 values or %2 MB, and could not be opened again; "
                                  "export the heights and splats, and use them in place of the brush strokes"),
                        {std::to_string(forestFileValues), std::to_string(limits::textFileBytes >> 20U)}))
            .at(QDir::toNativeSeparators(path).toStdString());
    }
    return writeFile(path, text);
}

} // namespace coppice
