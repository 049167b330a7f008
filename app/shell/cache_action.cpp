#include "app/shell/cache_action.h"

#include "core/formats/cache/disk_cache.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace coppice {

void addCacheAction(QMenu& menu, QMainWindow& window) {
    QAction* action = menu.addAction(QCoreApplication::translate("coppice", "Clear Disk Cache"), &window, [&window] {
        qint64 freed = 0;
        if (const auto cache = DiskCache::current()) {
            freed = cache->size();
            cache->clear();
            freed -= cache->size();
        }
        window.statusBar()->showMessage(QCoreApplication::translate("coppice", "Freed %1 of cached textures and LODs")
                                            .arg(QLocale().formattedDataSize(freed)),
                                        10'000);
    });
    action->setObjectName("clearDiskCache");
}

} // namespace coppice
