#include "nodes/node_editor.h"

#include "nodes/graph_commands.h"
#include "nodes/node_canvas.h"
#include "nodes/node_style.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace coppice {
namespace {

void invite(QWidget& card, const QList<QAction*>& starts) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout(&card);
    auto* heading = new QLabel(NodeEditor::tr("Where does this layer like to grow?"));
    auto* hint = new QLabel(NodeEditor::tr("Pick a start, or right-click to add a node."));
    heading->setObjectName("invitationTitle");
    hint->setProperty("secondary", true);
    grid->addWidget(heading, 0, 0, 1, columns, Qt::AlignHCenter);
    grid->addWidget(hint, 1, 0, 1, columns, Qt::AlignHCenter);
    grid->setRowMinimumHeight(2, 4);
    for (int i = 0; i < starts.size(); ++i) {
        auto* button = new QToolButton;
        button->setDefaultAction(starts[i]);
        button->setProperty("wide", true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, 3 + i / columns, i % columns);
        grid->setColumnStretch(i % columns, 1);
    }
}

} // namespace

NodeEditor::NodeEditor(GraphHost host, ReadyGraphs readyGraphs)
    : m_readyGraphs(std::move(readyGraphs)), m_bar(new QToolBar), m_canvas(new NodeCanvas(m_model, std::move(host))),
      m_invitation(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_canvas, 1);
    auto* middle = new QGridLayout(m_canvas);
    middle->setSizeConstraint(QLayout::SetNoConstraint);
    middle->addWidget(m_invitation, 0, 0, Qt::AlignCenter);
    m_canvas->setMinimumWidth(200);
    m_invitation->setObjectName("invitation");
    m_bar->setIconSize({16, 16});
    setFocusProxy(m_canvas);

    auto* add = new QAction(tr("Add Node"), this);
    add->setObjectName("add-node");
    add->setShortcut(tr("Shift+A"));
    add->setShortcutContext(Qt::WidgetShortcut);
    add->setToolTip(tr("Search for a node to add (Shift+A)"));
    connect(add, &QAction::triggered, this, [this] {
        m_canvas->setFocus();
        m_canvas->search();
    });
    m_canvas->addAction(add);
    m_bar->addAction(add);
    m_readyMenu = &addMenu(tr("Ready-made"));
    addReadyMade(*m_readyMenu);
    addNodeCommands(addMenu(tr("Node")));
    addViewCommands(addMenu(tr("View")));

    connect(&m_model, &GraphModel::changed, this, &NodeEditor::showState);
    showState();
}

NodeEditor::~NodeEditor() {
    m_model.disconnect(this);
    delete m_canvas; // It refers to the model.
}

QMenu& NodeEditor::addMenu(const QString& title) {
    auto* menu = new QMenu(title, this);
    menu->setToolTipsVisible(true);
    m_bar->addAction(menu->menuAction());
    static_cast<QToolButton*>(m_bar->widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return *menu;
}

QAction* NodeEditor::addCommand(QMenu& menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& run) {
    QAction* action = menu.addAction(text, this, [this, run] {
        m_canvas->setFocus();
        run();
    });
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas->addAction(action);
    return action;
}

void NodeEditor::addReadyMade(QMenu& menu) {
    const std::vector<ReadyGraph> graphs = m_readyGraphs();
    for (std::size_t i = 0; i < graphs.size(); ++i) {
        addCommand(menu, graphs[i].key, catalogueText(graphs[i].label), {}, [this, i] {
            addReadyGraph(m_model, m_readyGraphs()[i]);
            frameAll();
        })->setToolTip(catalogueText(graphs[i].help));
    }
    invite(*m_invitation, menu.actions());
}

void NodeEditor::addNodeCommands(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& run) {
        m_selectionCommands << addCommand(menu, name, text, keys, run);
    };
    const auto copy = [this] {
        m_copied = copyOfSelection(m_model);
        showState();
    };
    add("cut-nodes", tr("Cu&t"), {tr("Ctrl+X")}, [this, copy] {
        copy();
        m_model.select(m_model.carried());
        removeSelection(m_model);
    });
    add("copy-nodes", tr("&Copy"), {tr("Ctrl+C")}, copy);
    m_paste = addCommand(menu, "paste-nodes", tr("&Paste"), {tr("Ctrl+V")}, [this] {
        const bool wasEmpty = m_model.graph().nodes.empty();
        pasteAt(m_model, m_copied, m_canvas->aim());
        if (wasEmpty) {
            frameAll();
        }
    });
    add("duplicate-nodes", tr("D&uplicate"), {tr("Shift+D"), tr("Ctrl+D")}, [this] {
        if (previewPaste(m_model, copyOfSelection(m_model), {24, 24})) {
            m_canvas->grabSelection(tr("Duplicate Nodes"));
        }
    });
    add("delete-nodes", tr("&Delete"), {tr("X"), tr("Del"), tr("Backspace")}, [this] { removeSelection(m_model); });
    menu.addSeparator();
    add("move-nodes", tr("M&ove"), {tr("G")}, [this] { m_canvas->grabSelection(tr("Move Nodes")); });
    add("mute-nodes", tr("&Mute"), {tr("M")}, [this] { muteSelection(m_model); });
    add("frame-nodes", tr("Put in a &Frame"), {tr("Ctrl+J")}, [this] {
        if (frameSelection(m_model)) {
            m_canvas->input().rename();
        }
    });
    add("rename-node", tr("Re&name"), {tr("F2")}, [this] { m_canvas->input().rename(); });
    menu.addSeparator();
    addCommand(menu, "select-all-nodes", tr("Select &All"), {tr("A"), tr("Ctrl+A")}, [this] { selectAll(m_model); });
    add("select-no-nodes", tr("&Select None"), {tr("Alt+A")}, [this] { m_model.select({}); });
    addCommand(menu, "arrange-nodes", tr("A&rrange in Columns"), {}, [this] {
        arrangeNodes(m_model);
        frameAll();
    });
}

void NodeEditor::addViewCommands(QMenu& menu) {
    addCommand(menu, "view-all-nodes", tr("Frame &All"), {tr("Home")}, [this] { frameAll(); });
    m_selectionCommands << addCommand(menu, "view-selected-nodes", tr("Frame &Selected"), {tr("."), tr("F")}, [this] {
        const RuleGraph piece = copyOfSelection(m_model);
        m_canvas->frame(GraphLayout(piece, {}).bounds());
    });
    addCommand(menu, "hide-heat-map", tr("&Hide the Heat Map"), {tr("Esc")},
               [this] { m_model.mark([](GraphMarks& marks) { marks.watched.reset(); }); });
}

void NodeEditor::frameAll() {
    m_canvas->frame(m_model.layout().bounds());
}

void NodeEditor::showState() {
    m_invitation->setVisible(m_model.graph() == RuleGraph());
    m_paste->setEnabled(m_copied != RuleGraph());
    for (QAction* command : std::as_const(m_selectionCommands)) {
        command->setEnabled(!m_model.selection().isEmpty());
    }
}

} // namespace coppice
