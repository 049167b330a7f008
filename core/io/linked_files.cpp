#include "core/io/linked_files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace coppice {

std::vector<Preset> presetsIn(const QString& folderPath, const QString& pattern) {
    const QDir folder(folderPath);
    std::vector<Preset> found;
    for (const QFileInfo& file : folder.entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName();
        found.push_back({name, folder.dirName(), file.filePath(), folder.filePath(name + u".png"_qs)});
    }
    return found;
}

std::vector<Preset> presetsLike(const QString& pattern) {
    std::vector<Preset> found;
    for (const QFileInfo& group : QDir(u":/presets"_qs).entryInfoList(QDir::Dirs, QDir::Name)) {
        std::ranges::move(presetsIn(group.filePath(), pattern), std::back_inserter(found));
    }
    const QStringList afterSpecies{u"flowers"_qs, u"fantasy"_qs, u"examples"_qs};
    std::ranges::stable_sort(found, {}, [&](const Preset& preset) { return afterSpecies.indexOf(preset.group); });
    return found;
}

QString userFolder(const QString& kind) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/coppice/" + kind;
}

QString asFileStem(const QString& name) {
    return name.trimmed().left(80).replace(QRegularExpression(R"([./\\:*?"<>|\x00-\x1f])"), "-");
}

std::string relativeLink(const std::string& path, const QString& documentPath) {
    if (path.starts_with(":/")) {
        return path; // Built into the program.
    }
    const QString absolute = QFileInfo(QString::fromStdString(path)).absoluteFilePath();
    return QFileInfo(documentPath).absoluteDir().relativeFilePath(absolute).toStdString();
}

std::string absoluteLink(const std::string& path, const QString& folder) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(path).replace(u'\\', u'/')))
        .toStdString();
}

} // namespace coppice
