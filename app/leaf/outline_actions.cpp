#include "app/leaf/outline_actions.h"

#include "app/leaf/outline_canvas.h"
#include "app/leaf/outline_model.h"
#include "app/theme.h"
#include "core/plant/leaf/outline_region.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace coppice {
namespace {

using Tool = OutlineCanvas::Tool;

std::set<std::size_t> contoursOf(const NodeSet& nodes) {
    std::set<std::size_t> contours;
    for (const NodeId id : nodes) {
        contours.insert(id.contour);
    }
    return contours;
}

/// A lone node stands for the segment that leaves it.
NodeSet segmentsOf(const LeafOutline& outline, const NodeSet& selection) {
    return selection.size() == 1 ? selection : segmentsWithin(outline, selection);
}

void duplicateContours(LeafOutline& outline, NodeSet& selection) {
    const Vec2 shift(0.04F * glm::distance(outline.stalk, outline.tip));
    const std::size_t first = outline.contours.size();
    for (const std::size_t contour : contoursOf(selection)) {
        Contour copy = outline.contours[contour];
        transform(copy, [shift](Vec2 point) { return point + shift; });
        outline.contours.push_back(std::move(copy));
    }
    selection = allNodes(outline);
    selection.erase(selection.begin(), selection.lower_bound({first, 0}));
}

} // namespace

OutlineActions::OutlineActions(OutlineModel& model, OutlineCanvas& canvas, QMenu& menu, QToolBar& toolBar,
                               QToolBar& nodeBar)
    : QObject(&canvas), m_model(model), m_canvas(canvas), m_menu(menu), m_tools(new QActionGroup(this)) {
    addTools(toolBar);
    toolBar.addSeparator();
    menu.addSeparator();
    addSwitches(toolBar);
    menu.addSeparator();
    addNodeCommands(nodeBar);
    nodeBar.addSeparator();
    menu.addSeparator();
    addShapeCommands(nodeBar);
    connect(&model, &OutlineModel::changed, this, &OutlineActions::refresh);
    connect(&canvas, &OutlineCanvas::toolChanged, this, &OutlineActions::refresh);
    connect(&canvas, &OutlineCanvas::menuWanted, &menu, [&menu](const QPoint& place) { menu.popup(place); });
    refresh();
}

QAction* OutlineActions::add(QToolBar* bar, const char* name, const QString& text, const QKeySequence& keys) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    }
    m_menu.addAction(action);
    if (bar != nullptr) {
        action->setIcon(icon(name));
        bar->addAction(action);
    }
    return action;
}

QAction* OutlineActions::addEdit(QToolBar* bar, const char* name, const QString& text, const QKeySequence& keys,
                                 const Edit& edit) {
    QAction* action = add(bar, name, text, keys);
    connect(action, &QAction::triggered, this, [this, action, edit] { m_model.change(action->iconText(), edit); });
    return action;
}

void OutlineActions::addTools(QToolBar& bar) {
    m_tools->addAction(add(&bar, "node-tool", tr("Edit &Nodes"), Qt::Key_N));
    m_tools->addAction(add(&bar, "pen-tool", tr("&Draw a New Leaf"), Qt::Key_B));
    m_tools->addAction(add(&bar, "shape-tool", tr("&Add a Shape"), Qt::Key_A));
    m_tools->addAction(add(&bar, "hole-tool", tr("Cut a &Hole"), Qt::Key_H));
    for (QAction* action : m_tools->actions()) {
        action->setCheckable(true);
    }
    connect(m_tools, &QActionGroup::triggered, this, [this](QAction* action) {
        m_canvas.setTool(static_cast<Tool>(m_tools->actions().indexOf(action)));
        m_canvas.setFocus();
    });
}

void OutlineActions::addSwitches(QToolBar& bar) {
    m_mirror = addEdit(&bar, "mirror", tr("&Mirror"), Qt::Key_M, [](LeafOutline& outline, NodeSet& selection) {
        outline = outline.isMirrored ? merged(outline) : halved(outline);
        selection.clear();
    });
    m_mirror->setCheckable(true);
    QAction* snap = add(&bar, "snap", tr("&Snap to the Grid and to Nodes"), Qt::Key_S);
    snap->setCheckable(true);
    connect(snap, &QAction::toggled, &m_canvas, &OutlineCanvas::setSnapping);
    QAction* fit = add(nullptr, "fit", tr("&Fit the View"), Qt::Key_0);
    fit->setIcon(icon("frame"));
    bar.addAction(fit);
    connect(fit, &QAction::triggered, &m_canvas, &OutlineCanvas::fit);
}

void OutlineActions::addNodeCommands(QToolBar& bar) {
    const auto eachNode = [](void (*change)(Contour&, std::size_t)) {
        return [change](LeafOutline& outline, NodeSet& selection) {
            for (const NodeId id : selection) {
                change(outline.contours[id.contour], id.node);
            }
        };
    };
    const auto eachSegment = [](Segment kind) {
        return [kind](LeafOutline& outline, NodeSet& selection) {
            for (const NodeId id : segmentsOf(outline, selection)) {
                setSegment(outline.contours[id.contour], id.node, kind);
            }
        };
    };
    connect(add(nullptr, "select-all", tr("Select A&ll Nodes"), QKeySequence::SelectAll), &QAction::triggered, this,
            [this] {
                m_model.select(allNodes(m_model.outline()));
                m_canvas.setFocus();
            });
    m_forSegments << addEdit(&bar, "insert-node", tr("&Insert Nodes"), Qt::Key_Insert,
                             [](LeafOutline& outline, NodeSet& selection) {
                                 selection = insertNodes(outline, segmentsOf(outline, selection));
                             });
    m_forNodes << add(&bar, "delete-node", tr("D&elete Nodes"), Qt::Key_Delete);
    m_forNodes.back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_forNodes.back()->setShortcutContext(Qt::WidgetShortcut); // Not from the library or the inspector.
    m_canvas.addAction(m_forNodes.back());
    connect(m_forNodes.back(), &QAction::triggered, this, &OutlineActions::deleteSelection);
    bar.addSeparator();
    m_forNodes << addEdit(&bar, "corner-node", tr("Make &Corners"), tr("Shift+C"), eachNode(makeCorner))
               << addEdit(&bar, "smooth-node", tr("Make Sm&ooth"), tr("Shift+S"), eachNode(makeSmooth));
    bar.addSeparator();
    m_forSegments << addEdit(&bar, "line-segment", tr("Make S&traight"), tr("Shift+L"), eachSegment(Segment::Line))
                  << addEdit(&bar, "quadratic-segment", tr("Make &Quadratic"), tr("Shift+Q"),
                             eachSegment(Segment::Quadratic))
                  << addEdit(&bar, "cubic-segment", tr("Make C&ubic"), tr("Shift+U"), eachSegment(Segment::Cubic));
}

void OutlineActions::addShapeCommands(QToolBar& bar) {
    m_forNodes << addEdit(nullptr, "duplicate-shape", tr("Du&plicate the Shape"), tr("Ctrl+D"), duplicateContours)
               << addEdit(nullptr, "toggle-hole", tr("Shape o&r Hole"), tr("Shift+H"),
                          [](LeafOutline& outline, NodeSet& selection) {
                              for (const std::size_t contour : contoursOf(selection)) {
                                  outline.contours[contour].isHole = !outline.contours[contour].isHole;
                              }
                          });
    addEdit(&bar, "swap-ends", tr("S&wap Stalk and Tip"), Qt::Key_X,
            [](LeafOutline& outline, NodeSet& /*selection*/) { std::swap(outline.stalk, outline.tip); });
}

void OutlineActions::deleteSelection() {
    LeafOutline rest = m_model.outline();
    removeNodes(rest, m_model.selection());
    if (std::ranges::all_of(rest.contours, &Contour::isHole)) {
        // A plant always has a leaf, so the old one stays until the new one is drawn.
        m_model.select({});
        m_canvas.setTool(Tool::NewLeaf);
        return;
    }
    m_model.change(tr("Delete Nodes"), [&](LeafOutline& outline, NodeSet& selection) {
        outline = rest;
        selection.clear();
    });
}

void OutlineActions::refresh() {
    m_tools->actions().at(static_cast<int>(m_canvas.tool()))->setChecked(true);
    m_mirror->setChecked(m_model.outline().isMirrored);
    const bool hasNodes = m_canvas.tool() == Tool::Nodes && !m_model.selection().empty();
    const bool hasSegments = hasNodes && !segmentsOf(m_model.outline(), m_model.selection()).empty();
    for (QAction* action : m_forNodes + m_forSegments) {
        action->setEnabled(m_forNodes.contains(action) ? hasNodes : hasSegments);
    }
}

} // namespace coppice
