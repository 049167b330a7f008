#include "app/shell/main_window.h"

#include "app/commands.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/play/play_page.h"
#include "app/shell/workspaces.h"
#include "core/play/keeping.h"

#include <QLayout>
#include <QMenu>

namespace coppice {

void MainWindow::addPlayWorkspace(QMenu& playMenu) {
    m_playPage = new PlayPage(playMenu);
    centralWidget()->layout()->addWidget(m_playPage);
    m_workspaces->add("play-workspace", tr("Pla&y"), {m_playPage}, playMenu);
    const QString title = tr("Forget What Was Played");
    QAction* forget = command(this, "forget-play", {}, tr("Forget What Was &Played"), {}, [this, title] {
        const auto forgetIn = [](auto& spec) {
            forgetPlay(spec);
            return Status();
        };
        static_cast<void>(m_editedWorkspace == ForestWorkspace ? m_forest->edit(title, forgetIn)
                                                               : m_document.edit(title, forgetIn));
    });
    auto* editMenu = findChild<QMenu*>("editMenu");
    editMenu->addAction(forget);
    connect(editMenu, &QMenu::aboutToShow, this, [this, forget] {
        const PlantSpec& plant = m_document.plant();
        forget->setEnabled(m_editedWorkspace == ForestWorkspace
                               ? m_forest->forest().aftermath.state != nullptr
                               : plant.aftermath.state || plant.exporting.state != PlantState::Standing);
    });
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
    report(tr("The result is kept. Edit > Forget What Was Played takes it out again."));
}

} // namespace coppice
