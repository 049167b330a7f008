#include "app/window/forest_workspace.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/forest/forest_viewport.h"
#include "app/shell/file_actions.h"
#include "core/play/keeping.h"

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {

ForestWorkspace::ForestWorkspace(const WindowFrame& windowFrame, ForestDocument& forest, PlantDocument& plant,
                                 const Places& places)
    : EditingWorkspace(windowFrame), m_forest(forest), m_plant(plant), m_places(places), m_page(new QWidget) {
    (new QVBoxLayout(m_page))->setContentsMargins({});
    frame().window.centralWidget()->layout()->addWidget(m_page);
    frame().tabs.add("forest-workspace", tr("For&est"), {m_page}, *places.forestMenu);
    frame().tabs.confine({places.toolMenu->menuAction()}, {Tab::Forest});
}

ForestWorkspace::~ForestWorkspace() {
    delete m_editor; // It refers to the documents, and Qt would delete it only after them.
}

void ForestWorkspace::createEditor() {
    m_editor = new ForestEditor(m_forest, m_plant, frame().files);
    m_editor->viewport().setRenderer(frame().renderer);
    m_page->layout()->addWidget(m_editor);
    frame().window.statusBar()->addPermanentWidget(m_editor->figures());
    connect(m_editor, &ForestEditor::reported, this, &Workspace::reported);
    connect(m_editor, &ForestEditor::plantTabWanted, this, [this] { frame().tabs.show(Tab::Plant); });

    const ForestEditor::Commands& commands = m_editor->commands();
    frame().fileMenu.insertActions(m_places.plantExport, commands.file);
    m_places.forestMenu->addActions(commands.items);
    m_places.toolMenu->addActions(commands.tools);
    frame().viewMenu.insertActions(frame().viewMenu.actions().constFirst(), commands.view);
    frame().viewMenu.insertActions(m_places.resetLayout, commands.docks);
    frame().toolBar.addActions(commands.toolBar);
    frame().toolBar.insertAction(m_places.plantExport, commands.file.front());
    qobject_cast<QToolButton*>(frame().toolBar.widgetForAction(commands.file.front()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    frame().tabs.confine(commands.file + commands.items + commands.tools + commands.view + commands.docks +
                             commands.toolBar,
                         {Tab::Forest});
}

void ForestWorkspace::follow(Tab front) {
    if (front == Tab::Forest) {
        if (m_editor == nullptr) {
            createEditor();
        }
        frame().files.openFirstForest();
    }
    if (m_editor != nullptr) {
        m_editor->setInFront(frame().tabs.current() == Tab::Forest);
    }
}

Document& ForestWorkspace::document() {
    return m_forest;
}

void ForestWorkspace::focusSearch() {
    m_editor->focusSearch();
}

void ForestWorkspace::resetLayout() {
    m_editor->resetLayout();
}

void ForestWorkspace::saveLayout() {
    if (m_editor != nullptr) {
        m_editor->saveLayout();
    }
}

bool ForestWorkspace::takesDrop(const QMimeData& data) const {
    const QString path = droppedFile(data);
    return !path.isEmpty() && !FileActions::isForestFile(path);
}

void ForestWorkspace::takeDrop(const QMimeData& data, QPoint onScreen) {
    // Later, so that the program that the file came from does not wait on our dialogs.
    QMetaObject::invokeMethod(
        this,
        [this, path = droppedFile(data), onScreen] {
            frame().tabs.show(Tab::Forest);
            m_editor->takeDrop(path, onScreen);
        },
        Qt::QueuedConnection);
}

void ForestWorkspace::startPlay(PlayPage& page) {
    m_editor->startPlay(page);
}

void ForestWorkspace::keepPlay(const World& world, const QString& title) {
    static_cast<void>(m_forest.edit(title, [&world](ForestSpec& forest) {
        keep(world, forest);
        return Status();
    }));
}

void ForestWorkspace::forgetPlayed(const QString& title) {
    static_cast<void>(m_forest.edit(title, [](ForestSpec& forest) {
        forgetPlay(forest);
        return Status();
    }));
}

bool ForestWorkspace::hasBeenPlayed() const {
    return m_forest.forest().aftermath.state != nullptr;
}

} // namespace coppice
