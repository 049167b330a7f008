#include "app/window/docking.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QToolButton>

namespace coppice {

namespace {

QWidget* joined(QBoxLayout::Direction direction, QWidget* first, QWidget* second) {
    auto* both = new QWidget;
    auto* box = new QBoxLayout(direction, both);
    box->setContentsMargins({});
    box->setSpacing(0);
    box->addWidget(first);
    box->addWidget(second);
    return both;
}

/// The dock that holds it, or else itself.
QWidget* panelOf(QWidget* widget) {
    QWidget* dock = widget;
    while (dock != nullptr && qobject_cast<QDockWidget*>(dock) == nullptr) {
        dock = dock->parentWidget();
    }
    return dock != nullptr ? dock : widget;
}

} // namespace

QWidget* stacked(QWidget* top, QWidget* below) {
    return joined(QBoxLayout::TopToBottom, top, below);
}

QWidget* sideBySide(QWidget* left, QWidget* right) {
    return joined(QBoxLayout::LeftToRight, left, right);
}

QDockWidget* addDock(QMainWindow& window, const char* name, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(content);
    window.addDockWidget(area, dock);
    return dock;
}

void tabTogether(QMainWindow& window, const QList<QDockWidget*>& docks) {
    for (qsizetype i = 1; i < docks.size(); ++i) {
        window.removeDockWidget(docks[i]); // So that the tabs come in order.
        window.tabifyDockWidget(docks[i - 1], docks[i]);
        docks[i]->show();
    }
    docks.front()->raise();
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    for (QDockWidget* dock : docks) {
        auto* noTitle = new QWidget(dock);
        dock->setTitleBarWidget(noTitle);
        QObject::connect(dock, &QDockWidget::topLevelChanged, dock,
                         [dock, noTitle](bool floats) { dock->setTitleBarWidget(floats ? nullptr : noTitle); });
    }
}

void focusNextPanel(QMainWindow& window, bool forward) {
    // A dock's first list or field, and each large view outside the docks.
    constexpr int smallestView = 100;
    QList<QWidget*> panels;
    QList<QWidget*> entrances;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        QWidget* const panel = panelOf(widget);
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            qobject_cast<QToolButton*>(widget) == nullptr && !panels.contains(panel) &&
            (panel != widget || (widget->window() == &window && widget->height() >= smallestView))) {
            panels << panel;
            entrances << widget;
        }
    }
    if (!panels.empty()) {
        const qsizetype current = panels.indexOf(panelOf(QApplication::focusWidget()));
        const qsizetype next =
            (forward ? current + 1 : std::max<qsizetype>(current, 0) + panels.size() - 1) % panels.size();
        if (auto* dock = qobject_cast<QDockWidget*>(panels[next])) {
            dock->raise();
        }
        entrances[next]->activateWindow();
        entrances[next]->setFocus(Qt::TabFocusReason);
    }
}

} // namespace coppice
