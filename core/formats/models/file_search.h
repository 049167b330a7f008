#pragma once

#include "core/formats/file_parts.h"

#include <QDir>

namespace coppice {

/// Where a file that a model in `folder` names really is. Models often name the folders of the machine that they were
/// made on, and Windows heeds no letter case, so it is also sought in any case, beside the model, and in the folders
/// that textures usually have. One that is nowhere is given as it was named.
FilePart findNamedFile(QString name, const QDir& folder, bool isImage);

} // namespace coppice
