#pragma once

#include "core/plant/edit/outline_editing.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;
class QToolBar;

namespace coppice {

class OutlineCanvas;
class OutlineModel;

/// The canvas's tools and the commands on its selected nodes, in a menu and on two tool bars.
class OutlineActions : public QObject {
    Q_OBJECT

public:
    OutlineActions(OutlineModel& model, OutlineCanvas& canvas, QMenu& menu, QToolBar& toolBar, QToolBar& nodeBar);

private:
    using Edit = std::function<void(LeafOutline&, NodeSet&)>;

    QAction* add(QToolBar* bar, const char* name, const QString& text, const QKeySequence& keys);
    /// An undo step, named as the command is.
    QAction* addEdit(QToolBar* bar, const char* name, const QString& text, const QKeySequence& keys, const Edit& edit);
    void addTools(QToolBar& bar);
    void addNodeCommands(QToolBar& bar);
    void addShapeCommands(QToolBar& bar);
    void addSwitches(QToolBar& bar);
    void deleteSelection();
    void refresh();

    OutlineModel& m_model;
    OutlineCanvas& m_canvas;
    QMenu& m_menu;
    QActionGroup* m_tools;
    QAction* m_mirror = nullptr;
    QList<QAction*> m_forNodes;
    QList<QAction*> m_forSegments;
};

} // namespace coppice
