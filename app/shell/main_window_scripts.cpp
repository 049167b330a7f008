#include "app/shell/main_window.h"

#include "app/commands.h"
#include "app/directing/directing_tools.h"
#include "app/parts/part_list.h"
#include "app/parts/part_statistics.h"
#include "app/scripts/animation_player.h"
#include "app/scripts/script_panel.h"
#include "app/shell/docking.h"
#include "app/shell/workspaces.h"
#include "app/theme.h"

#include <QDockWidget>
#include <QMenu>

namespace coppice {

QList<QWidget*> MainWindow::addScripts(QMenu& partMenu, PartList& parts) {
    auto* player = new AnimationPlayer(m_livePlant, *m_viewport, m_viewport);
    QAction* play = command(this, "play-animation", "play", tr("Play or Pause the Ani&mation"), Qt::Key_A,
                            [player] { player->setPlaying({}, !player->isPlaying({})); });
    QAction* reset = command(this, "reset-animation", "reset", tr("Re&set the Animation"), Qt::SHIFT | Qt::Key_A,
                             [player] { player->reset({}); });
    for (QAction* action : {play, reset}) {
        action->setIconText(tr("All"));
        action->setEnabled(false);
    }
    connect(player, &AnimationPlayer::changed, this, [player, play, reset] {
        play->setEnabled(player->isAnimated({}));
        reset->setEnabled(player->isAnimated({}));
        play->setIcon(icon(player->isPlaying({}) ? "pause" : "play"));
    });
    connect(m_workspaces, &Workspaces::shown, player, [player] { player->setPlaying({}, false); });
    m_directing->addAction(play);

    auto* panel = new ScriptPanel(m_document, m_livePlant, *player, {play, reset});
    connect(&parts, &PartList::partSelected, panel, &ScriptPanel::setPart);
    QDockWidget* scripts = addDock(*this, "scriptDock", tr("Scripts"), panel, Qt::BottomDockWidgetArea);
    QDockWidget* statistics =
        addDock(*this, "statisticsDock", tr("Statistics"), new PartStatistics(m_livePlant), Qt::BottomDockWidgetArea);
    tabifyDockWidget(scripts, statistics); // Each needs the whole width.
    scripts->hide();
    statistics->hide();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    const auto opener = [panel, scripts](ScriptPanel::Kind kind) {
        return [panel, scripts, kind] {
            scripts->show();
            scripts->raise();
            panel->turnTo(kind);
        };
    };
    partMenu.addActions(
        {separator(this),
         command(this, "mesh-script", "source", tr("Mesh Scrip&t"), tr("Ctrl+J"), opener(ScriptPanel::MeshScript)),
         command(this, "animation-script", nullptr, tr("&Animation Script"), tr("Ctrl+Shift+J"),
                 opener(ScriptPanel::AnimationScript)),
         play, reset, command(this, "show-statistics", nullptr, tr("Stat&istics"), tr("Ctrl+Shift+T"), [statistics] {
             statistics->setVisible(statistics->visibleRegion().isEmpty());
             statistics->raise();
         })});
    return {scripts, statistics};
}

} // namespace coppice
