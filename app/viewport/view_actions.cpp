#include "app/viewport/view_actions.h"

#include "app/theme.h"
#include "app/viewport/viewport.h"

#include <QActionGroup>
#include <QFormLayout>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace coppice {
namespace {

template <class T>
void change(Viewport& viewport, T View::*member, T value) {
    View view = viewport.view();
    view.*member = value;
    viewport.setView(view);
}

QSlider* sunSlider(Viewport& viewport, float View::*angle, int min, int max) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(min, max);
    slider->setMinimumWidth(180);
    const auto show = [slider, &viewport, angle] {
        const QSignalBlocker quiet(slider);
        slider->setValue(roundToInt(viewport.view().*angle));
    };
    show();
    QObject::connect(&viewport, &Viewport::viewChanged, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, &viewport,
                     [&viewport, angle](int degrees) { change(viewport, angle, static_cast<float>(degrees)); });
    return slider;
}

} // namespace

ViewActions::ViewActions(Viewport& viewport, QMenu& menu, QToolBar& toolBar)
    : QObject(&viewport), m_viewport(viewport) {
    restoreSettings();
    addModes(menu, toolBar);
    menu.addSeparator();
    toolBar.addSeparator();
    addGuides(menu, toolBar);
    addSun(menu, toolBar);
    QAction* frame = menu.addAction(icon("frame"), tr("&Frame the Plant"), Qt::Key_F, &viewport, &Viewport::framePlant);
    frame->setObjectName("frame");
    toolBar.addAction(frame);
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

void ViewActions::addSun(QMenu& menu, QToolBar& toolBar) {
    QMenu* popup = menu.addMenu(icon("sun"), tr("S&un"));
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->addRow(tr("Direction"), sunSlider(m_viewport, &View::sunAzimuth, -180, 180));
    form->addRow(tr("Height"), sunSlider(m_viewport, &View::sunElevation, 1, 89));
    auto* holder = new QWidgetAction(popup);
    holder->setDefaultWidget(panel);
    popup->addAction(holder);
    toolBar.addAction(popup->menuAction());
    qobject_cast<QToolButton*>(toolBar.widgetForAction(popup->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void ViewActions::restoreSettings() {
    const QSettings settings;
    View view = m_viewport.view();
    view.grid = settings.value("view/grid", true).toBool();
    view.figure = settings.value("view/figure", true).toBool();
    view.sunAzimuth = static_cast<float>(settings.value("view/sunAzimuth", roundToInt(view.sunAzimuth)).toInt() % 360);
    view.sunElevation = static_cast<float>(
        std::clamp(settings.value("view/sunElevation", roundToInt(view.sunElevation)).toInt(), 1, 89));
    m_viewport.setView(view);
}

void ViewActions::saveSettings() const {
    QSettings settings;
    const View& view = m_viewport.view();
    settings.setValue("view/grid", view.grid);
    settings.setValue("view/figure", view.figure);
    settings.setValue("view/sunAzimuth", roundToInt(view.sunAzimuth));
    settings.setValue("view/sunElevation", roundToInt(view.sunElevation));
}

} // namespace coppice
