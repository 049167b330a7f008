#include "app/forest/forest_viewport.h"

#include "app/forest/forest_document.h"
#include "app/forest/tools/forest_tool.h"
#include "app/viewport/travel_keys.h"

#include <QMouseEvent>

namespace coppice {
namespace {

using Mode = Navigator::Mode;

constexpr float hurry = 4;
constexpr double clickSlack = 4;

MapPointer pointerOf(const QMouseEvent& event) {
    return {event.position(), event.modifiers().testFlag(Qt::ShiftModifier)};
}

} // namespace

bool ForestViewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (const auto& key = *static_cast<QKeyEvent*>(event); isTravelKey(key) || m_tool->takesKey(key)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Resize:
        invalidate();
        break;
    case QEvent::Leave:
        m_pointer = m_drag == Drag::None ? std::nullopt : m_pointer;
        emit pointed({});
        update();
        break;
    case QEvent::FocusOut:
        m_heldKeys.clear();
        break;
    default:
        break;
    }
    return RenderedView::event(event);
}

ForestViewport::Drag ForestViewport::cameraDrag(const QMouseEvent& event) const {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return Drag::Sun;
    }
    const bool pans = (event.button() == Qt::RightButton) != event.modifiers().testFlag(Qt::ShiftModifier);
    return pans && m_navigator.mode() == Mode::Orbit ? Drag::Pan : Drag::Turn;
}

void ForestViewport::mousePressEvent(QMouseEvent* event) {
    const std::optional<MapView> view = mapView();
    if (!view || m_drag != Drag::None) {
        return;
    }
    m_pointer = event->position();
    const bool isForTool =
        event->button() == Qt::LeftButton && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    m_drag = isForTool && m_tool->press(*view, pointerOf(*event)) ? Drag::Tool : cameraDrag(*event);
    m_click = isForTool ? m_pointer : std::nullopt;
    m_navigator.beginDrag();
    update();
}

void ForestViewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_click && (event->position() - *m_click).manhattanLength() < clickSlack) {
        return;
    }
    m_click.reset();
    const QPointF moved = event->position() - m_pointer.value_or(event->position());
    const Vec2 shift(moved.x(), moved.y());
    m_pointer = event->position();
    if (event->buttons() == Qt::NoButton) { // A dialog may have taken the release.
        endDrag();
    }
    if (m_drag == Drag::Tool) {
        m_tool->drag(*mapView(), pointerOf(*event));
    } else if (m_drag == Drag::Sun) {
        dragSun(m_document.environment().sunAzimuth(), m_document.environment().sunElevation(), moved);
    } else if (m_drag == Drag::Pan) {
        navigate([&](Navigator& navigator) { navigator.pan(shift / static_cast<float>(height())); });
    } else if (m_drag == Drag::Turn) {
        const float speed = m_navigator.mode() == Mode::Orbit ? degreesPerPixel : degreesPerPixel / 2;
        navigate([&](Navigator& navigator) { navigator.turn(shift * speed); });
    }
    const std::optional<MapView> view = mapView();
    emit pointed(view ? view->terrain().hit(view->camera.eye, view->rayThrough(event->position())) : std::nullopt);
    update();
}

void ForestViewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (m_click && m_drag != Drag::Tool) {
        m_tool->click(*mapView(), pointerOf(*event));
    }
    endDrag();
}

void ForestViewport::endDrag() {
    m_click.reset();
    if (std::exchange(m_drag, Drag::None) == Drag::Tool) {
        m_tool->release();
    }
    dropSun();
    update();
}

void ForestViewport::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<MapView> view = mapView();
    if (view && event->button() == Qt::LeftButton && m_tool->doubleClick(*view, pointerOf(*event))) {
        update();
    } else if (const std::optional<Vec2> place = view ? view->groundAt(event->position()) : std::nullopt;
               place && event->button() == Qt::LeftButton && m_tool->leavesDragsToCamera()) {
        const float distance = glm::distance(view->camera.eye, view->terrain().pointAt(*place));
        navigate([&](Navigator& navigator) { navigator.focus(*place, std::max(distance / 4, 8.0F)); });
    } else {
        mousePressEvent(event);
    }
}

void ForestViewport::wheelEvent(QWheelEvent* event) {
    const float factor = std::pow(0.86F, static_cast<float>(event->angleDelta().y()) / 120);
    const Vec3 ray = MapView{m_forest, m_navigator.camera(), size()}.rayThrough(event->position());
    navigate([&](Navigator& navigator) { navigator.zoom(ray, factor); });
}

bool ForestViewport::isTravelKey(const QKeyEvent& event) const {
    return m_navigator.mode() != Mode::Orbit && travelOf(event.key()) != Vec3(0) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void ForestViewport::keyPressEvent(QKeyEvent* event) {
    m_hurries = event->key() == Qt::Key_Shift || event->modifiers().testFlag(Qt::ShiftModifier);
    if (isTravelKey(*event)) {
        m_heldKeys.insert(event->key());
        if (!m_travel.isActive()) {
            m_sinceStep.start();
            m_travel.start();
        }
    } else if (m_tool->takesKey(*event)) {
        m_tool->pressKey(*event);
        update();
    } else {
        event->ignore();
    }
}

void ForestViewport::keyReleaseEvent(QKeyEvent* event) {
    m_hurries = m_hurries && event->key() != Qt::Key_Shift;
    if (!event->isAutoRepeat()) {
        m_heldKeys.remove(event->key());
    }
}

void ForestViewport::travel() {
    if (m_heldKeys.empty()) {
        m_travel.stop();
        return;
    }
    Vec3 wish(0);
    for (const int key : std::as_const(m_heldKeys)) {
        wish += travelOf(key);
    }
    const float seconds = std::min(static_cast<float>(m_sinceStep.restart()) / 1000, 0.2F);
    navigate([&](Navigator& navigator) { navigator.travel(unitOr(wish, Vec3(0)) * (m_hurries ? hurry : 1), seconds); });
}

} // namespace coppice
