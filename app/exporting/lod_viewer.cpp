#include "app/exporting/lod_viewer.h"

#include "app/documents/live_plant.h"
#include "app/exporting/live_lods.h"
#include "app/theme.h"
#include "app/viewport/viewport.h"
#include "core/base/text.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace coppice {
namespace {

/// In the order of their keys, from Alt+1. The first is the live plant, and the last the LOD for shadows.
constexpr std::array lodChoices{LodView::Lod0,     LodView::Lod0,       LodView::Lod1,       LodView::Lod2,
                                LodView::Impostor, LodView::SideBySide, LodView::ByDistance, LodView::Lod3,
                                LodView::Lod4,     LodView::Lod0};
constexpr int shadowChoice = lodChoices.size() - 1;

} // namespace

LodViewer::LodViewer(const LivePlant& plant, LiveLods& lods, Viewport& viewport, QMenu& menu, QToolBar& toolBar)
    : QObject(&viewport), m_plant(plant), m_lods(lods), m_viewport(viewport), m_choices(new QActionGroup(this)) {
    QMenu* popup = menu.addMenu(icon("levels"), tr("LO&Ds"));
    const QStringList names{tr("The Live &Plant"), tr("LOD &0"),       tr("LOD &1"), tr("LOD &2"), tr("&Impostor"),
                            tr("&Side by Side"),   tr("By &Distance"), tr("LOD &3"), tr("LOD &4"), tr("S&hadow LOD")};
    for (int choice = 0; choice < names.size(); ++choice) {
        QAction* action =
            popup->addAction(names[choice], QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + (choice + 1) % 10)),
                             this, [this, choice] { choose(choice); });
        action->setObjectName(QString("levelView%1").arg(choice));
        action->setCheckable(true);
        action->setChecked(choice == 0);
        m_choices->addAction(action);
    }
    popup->addSeparator();
    QAction* colliders = popup->addAction(tr("&Colliders"), Qt::Key_C, this, [this](bool isShown) {
        View view = m_viewport.view();
        view.colliders = isShown;
        m_viewport.setView(view);
    });
    colliders->setCheckable(true);
    toolBar.addAction(popup->menuAction());
    qobject_cast<QToolButton*>(toolBar.widgetForAction(popup->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    connect(&lods, &LiveLods::changed, this, [this] {
        if (m_showsLods || m_showsState) {
            refresh();
        }
    });
}

void LodViewer::showLod(LodKind kind, int lod) {
    const LodView wanted = kind == LodKind::Impostor ? LodView::Impostor : static_cast<LodView>(std::max(lod, 0));
    const auto choice = std::find(lodChoices.begin() + 1, lodChoices.end(), wanted) - lodChoices.begin();
    m_choices->actions().at(kind == LodKind::Shadow ? shadowChoice : (lod < 0 ? 0 : choice))->trigger();
}

void LodViewer::choose(int choice) {
    m_showsLods = choice > 0;
    m_showsShadow = choice == shadowChoice;
    View view = m_viewport.view();
    view.lods = lodChoices[choice];
    m_viewport.setView(view);
    m_lods.setWantedBy(this, m_showsLods);
    refresh();
}

void LodViewer::refresh() {
    PlantAsset shown = m_plant.asset();
    if (!shown.mesh) {
        return;
    }
    QString notice = QString::fromStdString(join(shown.warnings, "\n"));
    // Any state but standing exists only as it is exported.
    const bool isAltered = shown.spec.exporting.state != PlantState::Standing;
    if (std::exchange(m_showsState, isAltered) != isAltered) {
        m_lods.setWantedBy(&m_viewport, isAltered);
    }
    PlantState state = PlantState::Standing;
    const PlantAsset& baked = m_lods.asset();
    if (m_showsLods || isAltered) {
        notice = m_lods.isBusy() ? tr("Making the LODs…") : m_lods.failure();
        if (baked.model && baked.spec.exporting.state == shown.spec.exporting.state) {
            showModel(shown, baked.model);
            if (m_showsShadow && !baked.model->shadow.primitives.empty()) {
                Model shadow = *baked.model;
                shadow.lods = {shadow.shadow};
                shown.model = std::make_shared<const Model>(std::move(shadow));
            }
            state = shown.spec.exporting.state;
        }
    }
    m_viewport.setNotice(notice);
    m_viewport.setPlant(shown);
    if (std::exchange(m_framedState, state) != state) {
        m_viewport.framePlant();
    }
    const bool isRow = m_showsLods && m_lods.asset().model && m_viewport.view().lods == LodView::SideBySide;
    if (std::exchange(m_framesRow, isRow) != isRow) {
        View view = m_viewport.view();
        view.camera.yaw = 0;
        view.camera.pitch = isRow ? 4 : Camera().pitch; // From so far off, a low eye would see no ground.
        m_viewport.setView(view);
        m_viewport.framePlant();
    }
}

} // namespace coppice
