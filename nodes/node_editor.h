#pragma once

#include "core/forest/rules/ready_graphs.h"
#include "nodes/field_input.h"

#include <QWidget>

class QMenu;
class QToolBar;

namespace coppice {

class NodeCanvas;

/// A canvas with its menus, and an invitation while the graph is empty. Its owner works through `model`.
class NodeEditor : public QWidget {
    Q_OBJECT

public:
    using ReadyGraphs = std::function<std::vector<ReadyGraph>()>;

    NodeEditor(GraphHost host, ReadyGraphs readyGraphs);
    ~NodeEditor() override;

    GraphModel& model() { return m_model; }
    /// The owner may add to these two.
    QToolBar& bar() { return *m_bar; }
    QMenu& readyMenu() { return *m_readyMenu; }
    void frameAll();

private:
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    QMenu& addMenu(const QString& title);
    void addNodeCommands(QMenu& menu);
    void addViewCommands(QMenu& menu);
    void addReadyMade(QMenu& menu);
    void showState();

    GraphModel m_model;
    ReadyGraphs m_readyGraphs;
    QToolBar* m_bar;
    NodeCanvas* m_canvas;
    QWidget* m_invitation;
    QList<QAction*> m_selectionCommands;
    QMenu* m_readyMenu = nullptr;
    QAction* m_paste = nullptr;
    RuleGraph m_copied;
};

} // namespace coppice
