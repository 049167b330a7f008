#include "core/project/preset_lists.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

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
    QFile climates(u":/presets/climates.txt"_qs);
    for (climates.open(QIODevice::ReadOnly); !climates.atEnd();) {
        const QStringList words = QString::fromUtf8(climates.readLine()).simplified().split(u' ');
        for (Preset& preset : found) {
            if (words.front() != u'#' && words.contains(preset.name)) {
                preset.climates << words.front();
            }
        }
    }
    const QStringList afterSpecies{u"floor"_qs,    u"ground"_qs,  u"flowers"_qs,
                                   u"stylised"_qs, u"fantasy"_qs, u"examples"_qs};
    std::ranges::stable_sort(found, {}, [&](const Preset& preset) { return afterSpecies.indexOf(preset.group); });
    return found;
}

} // namespace coppice
