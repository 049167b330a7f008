#include "app/window/workspace.h"

#include <QMimeData>
#include <QUrl>

namespace coppice {

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

} // namespace coppice
