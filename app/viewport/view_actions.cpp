#include "app/viewport/view_actions.h"

#include "app/theme.h"
#include "app/viewport/viewport.h"

#include <QActionGroup>

#include <QMenu>
#include <QSettings>

#include <QToolBar>

namespace coppice {
namespace {

template <class T>
void change(Viewport& viewport, T View::*member, T value) {
    View view = viewport.view();
    view.*member = value;
    viewport.setView(view);
}

} // namespace

ViewActions::ViewActions(Viewport& viewport, QMenu& menu, QToolBar& toolBar)
    : QObject(&viewport), m_viewport(viewport) {
    restoreSettings();
    addModes(menu, toolBar);
    menu.addSeparator();
    toolBar.addSeparator();
    addGuides(menu, toolBar);

    QAction* frame = menu.addAction(icon("frame"), tr("&Frame the Plant"), Qt::Key_F, &viewport, &Viewport::framePlant);
    frame->setObjectName("frame");
    toolBar.addAction(frame);
    QMenu* directions = menu.addMenu(tr("Look Fro&m"));
    directions->menuAction()->setObjectName("look-from");
    addDirections(*directions);
}

void ViewActions::addDirections(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, Qt::Key key, float yaw, float pitch) {
        menu.addAction(text, key, this, [this, yaw, pitch] { m_viewport.lookFrom(yaw, pitch); })->setObjectName(name);
    };
    add("view-front", tr("&Front"), Qt::Key_7, 0, 0);
    add("view-side", tr("&Side"), Qt::Key_8, 90, 0);
    add("view-top", tr("&Top"), Qt::Key_9, 0, 90);
    QAction* flat = menu.addAction(tr("&Without Perspective"), Qt::Key_0, this, [this](bool isOn) {
        Camera camera = m_viewport.view().camera;
        camera.isOrthographic = isOn;
        change(m_viewport, &View::camera, camera);
    });
    flat->setObjectName("view-orthographic");
    flat->setCheckable(true);
    connect(&m_viewport, &Viewport::viewChanged, flat,
            [this, flat] { flat->setChecked(m_viewport.view().camera.isOrthographic); });
}

void ViewActions::addModes(QMenu& menu, QToolBar& toolBar) {
    auto* group = new QActionGroup(this);
    const QStringList names{tr("&Shaded"), tr("&Wireframe"), tr("S&keleton"), tr("&Normals"), tr("&Overdraw")};
    for (int mode = 0; mode < names.size(); ++mode) {
        QAction* action = menu.addAction(names[mode], QKeySequence(Qt::Key_1 + mode), this, [this, mode] {
            change(m_viewport, &View::mode, static_cast<ViewMode>(mode));
        });
        action->setObjectName(QString("viewMode%1").arg(mode));
        action->setCheckable(true);
        action->setChecked(mode == 0);
        group->addAction(action);
        toolBar.addAction(action);
    }
}

void ViewActions::addGuides(QMenu& menu, QToolBar& toolBar) {
    const auto addToggle = [&](const char* name, const QString& text, Qt::Key key, bool View::*shown) {
        QAction* action =
            menu.addAction(icon(name), text, key, this, [this, shown](bool on) { change(m_viewport, shown, on); });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(m_viewport.view().*shown);
        toolBar.addAction(action);
    };
    addToggle("grid", tr("Metre &Grid"), Qt::Key_G, &View::grid);
    addToggle("figure", tr("&Person for Scale"), Qt::Key_P, &View::figure);
}

void ViewActions::restoreSettings() {
    const QSettings settings;
    View view = m_viewport.view();
    view.grid = settings.value("view/grid", true).toBool();
    view.figure = settings.value("view/figure", true).toBool();
    m_viewport.setView(view);
}

void ViewActions::saveSettings() const {
    QSettings settings;
    const View& view = m_viewport.view();
    settings.setValue("view/grid", view.grid);
    settings.setValue("view/figure", view.figure);
}

} // namespace coppice
