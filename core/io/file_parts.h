#pragma once

#include <QString>

namespace coppice {

/// One of the files that together make a model or a terrain.
struct FilePart {
    QString source;
    QString place; ///< Where a copy must lie, from a folder that is the same for all the parts.
    bool isImage = false;
};

} // namespace coppice
