#include "app/window/workspaces.h"

#include "app/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace coppice {

Workspaces::Workspaces(QObject* parent, QMenu& viewMenu, QToolBar& toolBar)
    : QObject(parent), m_viewMenu(viewMenu), m_toolBar(toolBar), m_switches(new QActionGroup(this)) {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(gap);
    viewMenu.addSeparator();
}

void Workspaces::add(const char* name, const QString& title, const QList<QWidget*>& panels, QMenu& menu) {
    const auto number = static_cast<int>(m_workspaces.size());
    QAction* action =
        m_viewMenu.addAction(icon(name), title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number)), this,
                             [this, number] { show(number); });
    action->setObjectName(name);
    action->setCheckable(true);
    m_switches->addAction(action);
    m_toolBar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(m_toolBar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("workspace", true);

    // A group switches the shortcuts off without forgetting which commands were enabled.
    auto* commands = new QActionGroup(this);
    commands->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* command : menu.actions()) {
        QActionGroup* const own = command->actionGroup();
        if (own == nullptr) {
            commands->addAction(command);
        } else {
            connect(action, &QAction::toggled, own, &QActionGroup::setEnabled);
            own->setEnabled(number == m_current);
        }
    }
    setShown(m_workspaces.emplace_back(Workspace{action, panels, panels, &menu, commands}), number == m_current);
}

void Workspaces::setShown(Workspace& workspace, bool isShown) {
    workspace.action->setChecked(isShown);
    workspace.menu->menuAction()->setVisible(isShown);
    workspace.commands->setEnabled(isShown);
    for (QWidget* panel : workspace.panels) {
        panel->setVisible(isShown && workspace.openPanels.contains(panel));
        if (auto* dock = qobject_cast<QDockWidget*>(panel)) {
            dock->toggleViewAction()->setVisible(isShown);
        }
    }
}

void Workspaces::show(int number) {
    if (number == m_current) {
        return;
    }
    Workspace& left = m_workspaces[static_cast<std::size_t>(std::exchange(m_current, number))];
    left.openPanels = left.panels;
    left.openPanels.removeIf([](const QWidget* panel) { return panel->isHidden(); });
    // The new panels come first, so that their side of the window never empties and loses its width.
    setShown(m_workspaces[static_cast<std::size_t>(number)], true);
    setShown(left, false);
    emit shown(number);
}

} // namespace coppice
