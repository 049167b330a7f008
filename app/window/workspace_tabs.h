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

enum class Tab : std::uint8_t { Plant, Leaf, Forest, Play };

/// Switches the window between its jobs. Each job has panels and a menu that are there only while it is the one.
class WorkspaceTabs : public QObject {
    Q_OBJECT

public:
    /// The switches get a bar of their own beside `commandBar`, so that a narrow window never hides them.
    WorkspaceTabs(QMainWindow& window, QMenu& viewMenu, const QToolBar& commandBar);

    /// Workspaces are added in the order of `Tab`. The first one is shown at once. They may share panels.
    void add(const char* name, const QString& title, const QList<QWidget*>& panels, QMenu& menu);
    /// Takes the commands, those of their menus and their keys out of all workspaces but these.
    void confine(const QList<QAction*>& commands, const QList<Tab>& tabs);

    void show(Tab tab);
    [[nodiscard]] Tab current() const { return m_current; }
    /// The one in front, or the one that play was begun from.
    [[nodiscard]] Tab edited() const { return m_edited; }
    void leavePlay() { show(m_edited); }

signals:
    void shown(coppice::Tab tab);

private:
    struct Entry {
        QAction* action;
        QList<QWidget*> panels;
        QMenu* menu;
        QActionGroup* commands;
    };

    /// The panels in `kept` stay as they are.
    void setShown(const Entry& workspace, bool isShown, const QList<QWidget*>& kept);
    [[nodiscard]] QList<QDockWidget*> sideDocks(const Entry& workspace) const;

    QMainWindow& m_window;
    QMenu& m_viewMenu;
    QToolBar& m_toolBar;
    QActionGroup* m_switches;
    std::vector<Entry> m_entries;
    QHash<QAction*, QList<Tab>> m_confined;
    QSet<const QWidget*> m_closedPanels; // By the artist.
    QHash<int, int> m_sideWidths;        // A side of the window forgets its width while it is empty.
    Tab m_current = Tab::Plant;
    Tab m_edited = Tab::Plant;
};

} // namespace coppice
