#include "app/window/docking.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QVBoxLayout>

namespace coppice {

QWidget* stacked(QWidget* top, QWidget* below) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(below);
    return both;
}

QDockWidget* addDock(QMainWindow& window, const char* name, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(content);
    window.addDockWidget(area, dock);
    return dock;
}

void tabTogether(QMainWindow& window, QDockWidget& first, QDockWidget& second) {
    window.removeDockWidget(&second); // So that its tab comes second.
    window.tabifyDockWidget(&first, &second);
    second.show();
    first.raise();
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    for (QDockWidget* dock : {&first, &second}) {
        auto* noTitle = new QWidget(dock);
        dock->setTitleBarWidget(noTitle);
        QObject::connect(dock, &QDockWidget::topLevelChanged, dock,
                         [dock, noTitle](bool floats) { dock->setTitleBarWidget(floats ? nullptr : noTitle); });
    }
}

} // namespace coppice
