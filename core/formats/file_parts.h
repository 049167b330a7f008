#pragma once

#include <QString>
#include <QStringList>

namespace coppice {

/// One of the files that together make a model or a terrain.
struct FilePart {
    QString source;
    QString place; ///< Where a copy must lie, from a folder that is the same for all the parts.
    bool isImage = false;
};

QStringList sourcesOf(const std::vector<FilePart>& parts);

} // namespace coppice
