#pragma once

#include <QAction>

namespace coppice {

/// An action for menus and bars that are put together later. Its tip names its key. `iconName` may be null.
QAction* command(QObject* owner, const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run);
QAction* separator(QObject* owner);

} // namespace coppice
