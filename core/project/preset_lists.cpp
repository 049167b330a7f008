#include "core/project/preset_lists.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace coppice {

std::vector<Preset> presetsIn(const QString& folderPath, const QString& pattern) {
    const QDir folder(folderPath);
    std::vector<Preset> found;
    for (const QFileInfo& file : folder.entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName();
        found.push_back({name, folder.dirName(), file.filePath(), folder.filePath(name + u".png"_s)});
    }
    return found;
}

std::vector<Preset> presetsLike(const QString& pattern) {
    std::vector<Preset> found;
    for (const QFileInfo& group : QDir(u":/presets"_s).entryInfoList(QDir::Dirs, QDir::Name)) {
        std::ranges::move(presetsIn(group.filePath(), pattern), std::back_inserter(found));
    }
    QFile climates(u":/presets/climates.txt"_s);
    for (const bool isOpen = climates.open(QIODevice::ReadOnly); isOpen && !climates.atEnd();) {
        const QStringList words = QString::fromUtf8(climates.readLine()).simplified().split(u' ');
        for (Preset& preset : found) {
            if (words.front() != u'#' && words.contains(preset.name)) {
                preset.climates << words.front();
            }
        }
    }
    const QStringList afterSpecies{u"floor"_s, u"ground"_s, u"flowers"_s, u"stylised"_s, u"fantasy"_s, u"examples"_s};
    std::ranges::stable_sort(found, {}, [&](const Preset& preset) { return afterSpecies.indexOf(preset.group); });
    return found;
}

} // namespace coppice
