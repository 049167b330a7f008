#pragma once

#include <QList>
#include <QString>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace coppice {

QWidget* stacked(QWidget* top, QWidget* below);
QWidget* sideBySide(QWidget* left, QWidget* right);

QDockWidget* addDock(QMainWindow& window, const char* name, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area);

/// Puts the docks behind the first of them. Their tabs are their titles and their handles.
void tabTogether(QMainWindow& window, const QList<QDockWidget*>& docks);

/// Moves the keyboard to the next dock or view of the window. A dock behind another's tab comes forward.
void focusNextPanel(QMainWindow& window, bool forward);

} // namespace coppice
