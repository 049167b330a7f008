#include "app/documents/cache_keeper.h"

#include "app/labels.h"
#include "core/export/placement_export.h"
#include "core/project/placements/props_files.h"

#include <QDir>

namespace coppice {

CacheKeeper::~CacheKeeper() {
    m_cancel.cancel();
}

void CacheKeeper::follow(const ForestSpec& forest, const QString& path) {
    const QString cache = cacheBeside(path);
    if (cache.isEmpty()) {
        return;
    }
    std::exchange(m_cancel, {}).cancel();
    m_thread.post([this, forest, cache, cancel = m_cancel] {
        Result<bool> wasStale;
        try {
            wasStale = refreshCache(forest, cache, cancel);
        } catch (const std::bad_alloc&) {
            wasStale = Error::failure(tr("there is not enough memory for this forest").toStdString());
        }
        if (!cancel.isCancelled() && (!wasStale || *wasStale)) {
            const QString message =
                wasStale ? tr("Saved the forest, and updated %1").arg(QDir::toNativeSeparators(cache))
                         : tr("Saved the forest, but not its cache: %1").arg(messageOf(wasStale.error()));
            QMetaObject::invokeMethod(this, [this, message] { emit reported(message); });
        }
    });
}

} // namespace coppice
