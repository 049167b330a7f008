#pragma once

#include <QHash>
#include <QObject>
#include <QSet>

class QAction;
class QActionGroup;
class QDockWidget;
class QMainWindow;
class QMenu;
class QToolBar;

namespace coppice {

/// Switches the window between its jobs. Each job has panels and a menu that are there only while it is the one.
class Workspaces : public QObject {
    Q_OBJECT

public:
    /// The switches get a bar of their own beside `commandBar`, so that a narrow window never hides them.
    Workspaces(QMainWindow& window, QMenu& viewMenu, const QToolBar& commandBar);

    /// Workspaces are numbered from 0 as they are added. The first one is shown at once. They may share panels.
    void add(const char* name, const QString& title, const QList<QWidget*>& panels, QMenu& menu);
    /// Takes the commands, those of their menus and their keys out of all workspaces but these.
    void confine(const QList<QAction*>& commands, const QList<int>& numbers);

    void show(int number);
    [[nodiscard]] int current() const { return m_current; }

signals:
    void shown(int number);

private:
    struct Workspace {
        QAction* action;
        QList<QWidget*> panels;
        QMenu* menu;
        QActionGroup* commands;
    };

    /// The panels in `kept` stay as they are.
    void setShown(const Workspace& workspace, bool isShown, const QList<QWidget*>& kept);
    [[nodiscard]] QList<QDockWidget*> sideDocks(const Workspace& workspace) const;

    QMainWindow& m_window;
    QMenu& m_viewMenu;
    QToolBar& m_toolBar;
    QActionGroup* m_switches;
    std::vector<Workspace> m_workspaces;
    QHash<QAction*, QList<int>> m_confined;
    QSet<const QWidget*> m_closedPanels; // By the artist.
    QHash<int, int> m_sideWidths;        // A side of the window forgets its width while it is empty.
    int m_current = 0;
};

} // namespace coppice
