#include "app/window/play_workspace.h"

#include "app/commands.h"
#include "app/documents/plant_document.h"
#include "app/play/play_page.h"
#include "app/play/play_view.h"

#include <QLayout>
#include <QMainWindow>
#include <QMenu>

namespace coppice {

PlayWorkspace::PlayWorkspace(const WindowFrame& windowFrame, std::function<EditingWorkspace&()> edited, QMenu& playMenu)
    : Workspace(windowFrame), m_edited(std::move(edited)), m_page(new PlayPage(playMenu)) {
    m_page->view().setRenderer(frame().renderer);
    frame().window.centralWidget()->layout()->addWidget(m_page);
    frame().tabs.add("play-workspace", tr("Pla&y"), {m_page}, playMenu);
    QAction* forget = command(&frame().window, "forget-play", {}, tr("Forget What Was &Played"), {},
                              [this] { m_edited().forgetPlayed(tr("Forget What Was Played")); });
    frame().editMenu.addAction(forget);
    connect(&frame().editMenu, &QMenu::aboutToShow, this,
            [this, forget] { forget->setEnabled(m_edited().hasBeenPlayed()); });
    connect(m_page, &PlayPage::keepWanted, this, &PlayWorkspace::keepResult);
    connect(m_page, &PlayPage::leaveWanted, &frame().tabs, &WorkspaceTabs::leavePlay);
}

void PlayWorkspace::follow(Tab front) {
    disconnect(m_watch);
    if (front != Tab::Play) {
        m_page->stop();
        return;
    }
    // What is played would no longer be what a result is kept in.
    m_watch = connect(&m_edited().document(), &Document::changed, &frame().tabs, &WorkspaceTabs::leavePlay);
    m_edited().startPlay(*m_page);
}

void PlayWorkspace::keepResult() {
    if (const World* const world = m_page->world()) {
        m_edited().keepPlay(*world, tr("Keep the Result of Play"));
        frame().tabs.leavePlay();
        emit reported(tr("The result is kept. Edit > Forget What Was Played takes it out again."));
    }
}

} // namespace coppice
