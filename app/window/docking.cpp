#include "app/window/docking.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>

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

} // namespace coppice
