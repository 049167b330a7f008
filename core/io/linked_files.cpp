#include "core/io/linked_files.h"

#include <QDir>
#include <QFileInfo>

namespace coppice {

std::vector<Preset> presetsLike(const QString& pattern) {
    std::vector<Preset> found;
    for (const QFileInfo& group : QDir(u":/presets"_qs).entryInfoList(QDir::Dirs, QDir::Name)) {
        const QDir folder(group.filePath());
        for (const QFileInfo& file : folder.entryInfoList({pattern}, QDir::Files, QDir::Name)) {
            found.push_back(
                {file.baseName(), group.fileName(), file.filePath(), folder.filePath(file.baseName() + u".png"_qs)});
        }
    }
    return found;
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
