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
    const QStringList afterSpecies{u"flowers"_qs, u"fantasy"_qs, u"examples"_qs};
    std::ranges::stable_sort(found, {}, [&](const Preset& preset) { return afterSpecies.indexOf(preset.group); });
    return found;
}

} // namespace coppice
