#include "app/window/main_window.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/play/play_page.h"
#include "app/window/workspaces.h"
#include "core/world/keeping.h"

#include <QLayout>

namespace coppice {

void MainWindow::addPlayWorkspace(QMenu& playMenu) {
    m_playPage = new PlayPage(playMenu);
    centralWidget()->layout()->addWidget(m_playPage);
    m_workspaces->add("play-workspace", tr("Pla&y"), {m_playPage}, playMenu);
    connect(m_playPage, &PlayPage::keepWanted, this, &MainWindow::keepPlay);
    connect(m_playPage, &PlayPage::leaveWanted, this, [this] { m_workspaces->show(m_editedWorkspace); });
    for (const Document* document : std::initializer_list<Document*>{&m_document, m_forest.get()}) {
        // What is played would no longer be what a result is kept in.
        connect(document, &Document::changed, this, [this, document] {
            if (m_workspaces->current() == PlayWorkspace &&
                (document == m_forest.get()) == (m_editedWorkspace == ForestWorkspace)) {
                m_workspaces->show(m_editedWorkspace);
            }
        });
    }
}

void MainWindow::startPlay() {
    if (m_editedWorkspace == ForestWorkspace) {
        m_forestEditor->startPlay(*m_playPage);
    } else {
        m_playPage->start(m_document.plant());
    }
}

void MainWindow::keepPlay() {
    const World* const world = m_playPage->world();
    if (world == nullptr) {
        return;
    }
    const auto keepIn = [world](auto& spec) {
        keep(*world, spec);
        return Status();
    };
    static_cast<void>(m_editedWorkspace == ForestWorkspace ? m_forest->edit(tr("Keep the Result of Play"), keepIn)
                                                           : m_document.edit(tr("Keep the Result of Play"), keepIn));
    m_workspaces->show(m_editedWorkspace);
}

} // namespace coppice
