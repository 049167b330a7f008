#include "app/shell/main_window.h"

#include "app/commands.h"
#include "app/shell/file_actions.h"
#include "app/shell/manual_window.h"
#include "app/shell/start_page.h"
#include "app/shell/workspaces.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QUndoGroup>

namespace coppice {

void MainWindow::addHelpMenu() {
    const auto showManual = [this](const char* page) {
        auto* manual = findChild<ManualWindow*>();
        (manual != nullptr ? manual : new ManualWindow(*this))->showPage(page);
    };
    const auto showPageOnWorkspace = [this, showManual] {
        constexpr std::array pages{"editor.md", "leaves.md", "forests.md", "play.md"};
        showManual(pages.at(static_cast<std::size_t>(m_workspaces->current())));
    };
    const auto showAbout = [this] {
        QMessageBox::about(
            this, tr("About Coppice"),
            tr("Coppice %1, a tree and forest editor for game artists.").arg(QCoreApplication::applicationVersion()));
    };
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({command(this, "manual", nullptr, tr("&Manual"), Qt::Key_F1, showPageOnWorkspace),
                      command(this, "tutorial", nullptr, tr("A &First Tree in Five Minutes"), {},
                              [showManual] { showManual("first-tree.md"); }),
                      command(this, "start-page", nullptr, tr("&Start Page"), {}, [this] { showStartPage(); }),
                      separator(this), command(this, "about", nullptr, tr("&About Coppice"), {}, showAbout)});
}

void MainWindow::showStartPage() {
    auto* page = findChild<StartPage*>();
    if (page == nullptr) {
        page = new StartPage(*this, *m_files);
        connect(m_workspaces, &Workspaces::shown, page, &QWidget::hide);
        connect(m_histories, &QUndoGroup::indexChanged, page, &QWidget::hide);
    }
    m_workspaces->show(m_editedWorkspace); // Play would go on behind it.
    page->show();
}

void MainWindow::greet(bool hasNamedFile) {
    if (!hasNamedFile && StartPage::isWantedAtStart()) {
        showStartPage();
    }
    m_files->offerRecovery();
}

} // namespace coppice
