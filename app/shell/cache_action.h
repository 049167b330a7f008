#pragma once

class QMainWindow;
class QMenu;

namespace coppice {

/// Empties the cache on disk, and tells how much that has freed.
void addCacheAction(QMenu& menu, QMainWindow& window);

} // namespace coppice
