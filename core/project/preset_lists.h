#pragma once

#include <QStringList>

#include <vector>

namespace coppice {

struct Preset {
    QString name;  ///< As the command line takes it, such as "oak".
    QString group; ///< The folder in presets/ that holds it.
    QString path;
    QString thumbnailPath;
    QStringList climates = {}; ///< As presets/climates.txt names them.
};

/// The files that match `pattern`, by name. The folder gives their group.
std::vector<Preset> presetsIn(const QString& folderPath, const QString& pattern);
/// The built-in files that match `pattern`, by group and name.
std::vector<Preset> presetsLike(const QString& pattern);

} // namespace coppice
