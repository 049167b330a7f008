#pragma once

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;
class QToolBar;

namespace coppice {

/// Switches the window between its jobs. Each job has panels and a menu that are there only while it is the one.
class Workspaces : public QObject {
    Q_OBJECT

public:
    Workspaces(QObject* parent, QMenu& viewMenu, QToolBar& toolBar);

    /// Workspaces are numbered from 0 as they are added. The first one is shown at once.
    void add(const char* name, const QString& title, const QList<QWidget*>& panels, QMenu& menu);
    void show(int number);
    [[nodiscard]] int current() const { return m_current; }

signals:
    void shown(int number);

private:
    struct Workspace {
        QAction* action;
        QList<QWidget*> panels;
        QList<QWidget*> openPanels; // The artist may have closed some.
        QMenu* menu;
        QActionGroup* commands;
    };

    static void setShown(Workspace& workspace, bool isShown);

    QMenu& m_viewMenu;
    QToolBar& m_toolBar;
    QActionGroup* m_switches;
    std::vector<Workspace> m_workspaces;
    int m_current = 0;
};

} // namespace coppice
