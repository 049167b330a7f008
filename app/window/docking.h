#pragma once

#include <QString>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace coppice {

QWidget* stacked(QWidget* top, QWidget* below);

QDockWidget* addDock(QMainWindow& window, const char* name, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area);

/// Puts `second` behind `first` on the right. Their tabs are their titles and their handles.
void tabTogether(QMainWindow& window, QDockWidget& first, QDockWidget& second);

} // namespace coppice
