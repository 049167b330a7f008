#include "core/project/plants/user_presets.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/file_batch.h"
#include "core/formats/linked_files.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

QString presetFolder() {
    return userFolder(u"presets"_s);
}

QString pictureOf(const QString& path) {
    return path.left(path.lastIndexOf(u'.')) + u".png"_s;
}

} // namespace

std::vector<Preset> userPresets() {
    std::vector<Preset> found = presetsIn(presetFolder(), u"*.tree"_s);
    std::ranges::for_each(found, [](Preset& preset) { preset.group = u"yours"_s; });
    return found;
}

QString userPresetPath(const QString& name) {
    return presetFolder() + u'/' + asFileStem(name).toLower().replace(u' ', u'-') + u".tree"_s;
}

bool isUserPreset(const QString& path) {
    return QFileInfo(path).absolutePath() == QDir(presetFolder()).absolutePath();
}

Status saveUserPreset(PlantSpec plant, const QString& name, const std::string& picture) {
    const QString path = userPresetPath(name);
    const std::string stem = QFileInfo(path).completeBaseName().toStdString();
    if (stem.empty()) {
        return Error::badInput(translate("coppice", "the preset has no name; give it one"));
    }
    for (const std::vector<Preset>& kind : {presetsLike(u"*.*"_s), scenery()}) {
        if (std::ranges::any_of(kind, [&](const Preset& preset) { return sameKey(preset.name.toStdString(), stem); })) {
            return Error::badInput(
                fill(translate("coppice", "%1 is a built-in preset; choose another name"), {inQuotes(stem)}));
        }
    }
    QDir().mkpath(presetFolder()); // If this fails, so does the writing, which says why.
    plant.name = name.trimmed().toStdString();
    plant.exporting.file.clear();
    const Result<std::string> text = formatTreeFor(plant, path);
    TRY(text);
    FileBatch files;
    TRY(files.add(path, *text));
    TRY(picture.empty() ? Status() : files.add(pictureOf(path), picture));
    TRY(files.commit());
    if (picture.empty()) {
        QFile::remove(pictureOf(path)); // It shows the preset that was replaced.
    }
    return {};
}

Status removeUserPreset(const QString& path) {
    if (QFile file(path); !file.remove()) {
        return Error::failure(file.errorString().toStdString()).at(QDir::toNativeSeparators(path).toStdString());
    }
    QFile::remove(pictureOf(path));
    return {};
}

} // namespace coppice
