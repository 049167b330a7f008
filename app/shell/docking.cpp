#include "app/shell/docking.h"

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
    window.setTabPosition(window.dockWidgetArea(docks.front()), QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    for (QDockWidget* dock : docks) {
        auto* noTitle = new QWidget(dock);
        dock->setTitleBarWidget(noTitle);
        QObject::connect(dock, &QDockWidget::topLevelChanged, dock,
                         [dock, noTitle](bool floats) { dock->setTitleBarWidget(floats ? nullptr : noTitle); });
    }
}

void focusNextPanel(QMainWindow& window, bool forward) {
    struct Stop {
        QWidget* panel;
        QWidget* entrance; // A dock's first list or field, or a large view outside the docks.
    };
    constexpr int smallestView = 100;
    std::vector<Stop> stops;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        QWidget* const panel = panelOf(widget);
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            qobject_cast<QToolButton*>(widget) == nullptr && std::ranges::count(stops, panel, &Stop::panel) == 0 &&
            (panel != widget || (widget->window() == &window && widget->height() >= smallestView))) {
            stops.push_back({panel, widget});
        }
    }
    if (stops.empty()) {
        return;
    }
    // Left, middle, and then the rest. Raising a dock changes the order in which they were found.
    std::ranges::stable_sort(stops, {}, [](const Stop& stop) {
        auto* const dock = qobject_cast<QDockWidget*>(stop.panel);
        const auto* const owner = qobject_cast<QMainWindow*>(stop.panel->parentWidget());
        const bool isLeft =
            dock != nullptr && owner != nullptr && owner->dockWidgetArea(dock) == Qt::LeftDockWidgetArea;
        return std::tuple(!isLeft, dock != nullptr, stop.panel->objectName());
    });
    if (!forward) {
        std::ranges::reverse(stops);
    }
    const auto current = std::ranges::find(stops, panelOf(QApplication::focusWidget()), &Stop::panel);
    const Stop& next = stops.end() - current > 1 ? *std::next(current) : stops.front();
    if (next.panel != next.entrance) {
        next.panel->raise();
    }
    next.entrance->activateWindow();
    next.entrance->setFocus(Qt::TabFocusReason);
}

} // namespace coppice
