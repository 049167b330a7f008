#include "app/window/workspace_tabs.h"

#include "app/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace coppice {

WorkspaceTabs::WorkspaceTabs(QMainWindow& window, QMenu& viewMenu, const QToolBar& commandBar)
    : QObject(&window), m_window(window), m_viewMenu(viewMenu), m_toolBar(*window.addToolBar(commandBar.windowTitle())),
      m_switches(new QActionGroup(this)) {
    m_toolBar.setObjectName("workspaceBar");
    m_toolBar.setMovable(false);
    m_toolBar.setIconSize(commandBar.iconSize());
    m_toolBar.toggleViewAction()->setVisible(false);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar.addWidget(gap);
    viewMenu.addSeparator();
}

void WorkspaceTabs::add(const char* name, const QString& title, const QList<QWidget*>& panels, QMenu& menu) {
    const auto number = static_cast<int>(m_entries.size());
    const auto tab = static_cast<Tab>(number);
    QAction* action =
        m_viewMenu.addAction(icon(name), title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number)), this,
                             [this, tab] { show(tab); });
    action->setObjectName(name);
    action->setCheckable(true);
    m_switches->addAction(action);
    m_toolBar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(m_toolBar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("workspace", true);
    button->ensurePolished();
    m_toolBar.setMinimumWidth(m_toolBar.sizeHint().width());

    // A group switches the shortcuts off without forgetting which commands were enabled.
    auto* commands = new QActionGroup(this);
    commands->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* command : menu.actions()) {
        QActionGroup* const own = command->actionGroup();
        if (own == nullptr) {
            commands->addAction(command);
        } else {
            connect(action, &QAction::toggled, own, &QActionGroup::setEnabled);
            own->setEnabled(tab == m_current);
        }
    }
    m_entries.push_back({action, panels, &menu, commands});
    setShown(m_entries.back(), tab == m_current,
             tab == m_current ? QList<QWidget*>() : m_entries[static_cast<std::size_t>(m_current)].panels);
}

void WorkspaceTabs::confine(const QList<QAction*>& commands, const QList<Tab>& tabs) {
    for (QAction* command : commands) {
        m_confined.insert(command, tabs);
        command->setVisible(tabs.contains(m_current));
        if (const QMenu* menu = QMenu::menuInAction(command)) {
            confine(menu->actions(), tabs);
        }
    }
}

void WorkspaceTabs::setShown(const Entry& workspace, bool isShown, const QList<QWidget*>& kept) {
    workspace.action->setChecked(isShown);
    workspace.menu->menuAction()->setVisible(isShown);
    workspace.commands->setEnabled(isShown);
    for (QWidget* panel : workspace.panels) {
        if (kept.contains(panel)) {
            continue;
        }
        panel->setVisible(isShown && !m_closedPanels.contains(panel));
        if (auto* dock = qobject_cast<QDockWidget*>(panel)) {
            dock->toggleViewAction()->setVisible(isShown);
        }
    }
}

QList<QDockWidget*> WorkspaceTabs::sideDocks(const Entry& workspace) const {
    QList<QDockWidget*> docks;
    for (QWidget* panel : workspace.panels) {
        auto* dock = qobject_cast<QDockWidget*>(panel);
        if (dock != nullptr && !dock->isHidden() && !dock->isFloating() && dock->parent() == &m_window &&
            m_window.dockWidgetArea(dock) <= Qt::RightDockWidgetArea) {
            docks << dock;
        }
    }
    return docks;
}

void WorkspaceTabs::show(Tab tab) {
    if (tab == m_current) {
        return;
    }
    const Entry& left = m_entries[static_cast<std::size_t>(std::exchange(m_current, tab))];
    const Entry& entered = m_entries[static_cast<std::size_t>(tab)];
    m_edited = tab == Tab::Play ? m_edited : tab;
    for (const QWidget* panel : left.panels) {
        m_closedPanels.remove(panel);
        if (panel->isHidden()) {
            m_closedPanels.insert(panel);
        }
    }
    for (QDockWidget* dock : sideDocks(left)) {
        if (dock->geometry().intersects(m_window.rect())) { // One behind another's tab is out of sight, and stale.
            m_sideWidths[m_window.dockWidgetArea(dock)] = dock->width();
        }
    }
    // The old panels go first, since both sets at once could force the window to grow.
    setShown(left, false, entered.panels);
    for (auto command = m_confined.begin(); command != m_confined.end(); ++command) {
        command.key()->setVisible(command->contains(tab));
    }
    setShown(entered, true, left.panels);
    for (QDockWidget* dock : sideDocks(entered)) {
        if (const int width = m_sideWidths.value(m_window.dockWidgetArea(dock)); width > 0) {
            m_window.resizeDocks({dock}, {width}, Qt::Horizontal);
        }
    }
    emit shown(tab);
}

} // namespace coppice
