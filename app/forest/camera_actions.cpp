#include "app/forest/camera_actions.h"

#include "app/commands.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_viewport.h"

#include <QActionGroup>

namespace coppice {

using Mode = Navigator::Mode;

CameraActions::CameraActions(ForestDocument& document, ForestViewport& viewport, QAction& playWind)
    : QObject(&viewport), m_document(document), m_viewport(viewport), m_playWind(playWind),
      m_windKey(playWind.shortcut()) {
    m_modes = {command(this, "orbit", {}, tr("&Orbit"), tr("1"), [this] { setMode(Mode::Orbit); }),
               command(this, "fly", {}, tr("F&ly"), tr("2"), [this] { setMode(Mode::Fly); }),
               command(this, "walk", {}, tr("&Walk"), tr("3"), [this] { setMode(Mode::Walk); })};
    auto* group = new QActionGroup(this);
    for (QAction* mode : std::as_const(m_modes)) {
        mode->setCheckable(true);
        group->addAction(mode);
    }
    m_modes.front()->setChecked(true);

    QAction* frame =
        command(this, "frame-selection", "frame", tr("&Frame the Selection"), tr("F"), [this] { frameSelection(); });
    QAction* all = command(this, "frame-all", {}, tr("Frame &All"), tr("Shift+F"), [this] { frameAll(); });
    QAction* home = command(this, "go-home", "home", tr("Go to the &Home View"), tr("Home"), [this] {
        stopWalking();
        m_viewport.navigate([this](Navigator& navigator) { navigator.goHome(m_document.forest().view); });
    });
    QAction* keep =
        command(this, "set-home", {}, tr("&Make This the Home View"), tr("Ctrl+Home"), [this] { setHome(); });
    QAction* sectors = command(this, "sectors", "grid", tr("&Sector Grid"), tr("X"), [] {});
    sectors->setCheckable(true);
    connect(sectors, &QAction::toggled, &viewport, &ForestViewport::setSectorsShown);
    connect(&document, &Document::replaced, this, &CameraActions::stopWalking);

    QAction* line = separator(this);
    m_menu << m_modes << line << frame << all << home << keep << sectors;
    m_menu << separator(this);
    auto* views = new QActionGroup(this);
    const QStringList names{tr("Shaded"), tr("Wireframe by LOD"), tr("Wood Alone"), tr("Normals"), tr("Overdraw")};
    for (int mode = 0; mode < names.size(); ++mode) {
        QAction* action =
            command(this, "", {}, names[mode], QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + mode)),
                    [this, mode] { m_viewport.setMode(static_cast<ViewMode>(mode)); });
        action->setObjectName(QString("forestViewMode%1").arg(mode));
        action->setCheckable(true);
        action->setChecked(mode == 0);
        m_menu << views->addAction(action);
    }
    m_toolBar << m_modes << line << sectors << frame << home;
}

void CameraActions::setMode(Mode mode) {
    m_playWind.setShortcut(mode == Mode::Orbit ? m_windKey : QKeySequence());
    m_viewport.navigate([mode](Navigator& navigator) { navigator.setMode(mode); });
    m_viewport.setFocus();
}

void CameraActions::stopWalking() {
    if (m_viewport.navigator().mode() == Mode::Walk) {
        m_modes.front()->trigger();
    }
}

void CameraActions::frameAll() {
    stopWalking();
    const float aspect = static_cast<float>(m_viewport.width()) / static_cast<float>(m_viewport.height());
    m_viewport.navigate([aspect](Navigator& navigator) { navigator.frameAll(aspect); });
}

void CameraActions::frameSelection() {
    const ForestItem item = m_document.selection();
    if (!item.isOnMap()) {
        frameAll();
        return;
    }
    Bounds bounds;
    for (const Vec2& place : placesOf(m_document.forest(), item)) {
        bounds.add(Vec3(place.x, 0, place.y));
    }
    m_viewport.navigate([&](Navigator& navigator) {
        navigator.focus(onMap(bounds.centre()), std::max(0.6F * glm::length(bounds.size()), 28.0F));
    });
}

void CameraActions::setHome() {
    if (m_viewport.mapView()) {
        m_document.editInGesture(tr("Set the Home View"),
                                 [this](ForestSpec& forest) { forest.view = m_viewport.navigator().asHome(); });
        m_document.finishGesture();
    }
}

} // namespace coppice
