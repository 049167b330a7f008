#include "app/shell/key_pointer.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr int armLength = 16;
constexpr int tappedStep = 3;
constexpr int heldStep = 12;

int axisOf(int key, int more, int less) {
    return key == more ? 1 : (key == less ? -1 : 0);
}

QPoint directionOf(int key) {
    return {axisOf(key, Qt::Key_Right, Qt::Key_Left), axisOf(key, Qt::Key_Down, Qt::Key_Up)};
}

int notchesOf(int key) {
    return axisOf(key, Qt::Key_PageUp, Qt::Key_PageDown);
}

QWidget& surfaceOf(QWidget& view) {
    const auto* const area = qobject_cast<QAbstractScrollArea*>(&view);
    return area != nullptr ? *area->viewport() : view;
}

} // namespace

bool KeyPointer::toggleIn(QWidget& view) {
    if (auto* const pointer = view.findChild<KeyPointer*>({}, Qt::FindDirectChildrenOnly)) {
        pointer->leave();
        return false;
    }
    (new KeyPointer(view))->sendMouse(QEvent::MouseMove, {});
    return true;
}

KeyPointer::KeyPointer(QWidget& view) : QWidget(&view), m_view(view), m_surface(surfaceOf(view)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(2 * armLength + 1, 2 * armLength + 1);
    move(view.rect().center() - rect().center());
    view.installEventFilter(this);
    show();
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        // It outlasts a menu or a dialog, but they would take the release of Space.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool comesBack =
            reason == Qt::PopupFocusReason || reason == Qt::MenuBarFocusReason || reason == Qt::ActiveWindowFocusReason;
        comesBack ? letGo({}) : leave();
        return false;
    }
    const auto* const key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr ||
        (key->key() != Qt::Key_Space && directionOf(key->key()).isNull() && notchesOf(key->key()) == 0)) {
        return false;
    }
    event->accept(); // No shortcut gets these keys either.
    if (key->type() == QEvent::KeyPress) {
        pressKey(*key);
    } else if (key->type() == QEvent::KeyRelease && key->key() == Qt::Key_Space && !key->isAutoRepeat()) {
        letGo(key->modifiers());
    }
    return true;
}

void KeyPointer::pressKey(const QKeyEvent& key) {
    if (const QPoint direction = directionOf(key.key()); !direction.isNull()) {
        const QPoint wanted = tip() + direction * (key.isAutoRepeat() ? heldStep : tappedStep);
        const QRect room = m_view.rect();
        move(QPoint(qBound(0, wanted.x(), room.right()), qBound(0, wanted.y(), room.bottom())) - rect().center());
        m_sinceClick.invalidate();
        sendMouse(QEvent::MouseMove, key.modifiers());
    } else if (key.key() != Qt::Key_Space) {
        sendWheel(notchesOf(key.key()));
    } else if (!key.isAutoRepeat() && !std::exchange(m_isDown, true)) {
        const bool isSecond = m_sinceClick.isValid() && !m_sinceClick.hasExpired(QApplication::doubleClickInterval());
        isSecond ? m_sinceClick.invalidate() : m_sinceClick.start();
        sendMouse(isSecond ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, key.modifiers());
    }
}

void KeyPointer::letGo(Qt::KeyboardModifiers modifiers) {
    if (std::exchange(m_isDown, false)) {
        sendMouse(QEvent::MouseButtonRelease, modifiers);
    }
}

void KeyPointer::leave() {
    letGo({});
    m_view.removeEventFilter(this);
    setParent(nullptr);
    deleteLater();
}

void KeyPointer::sendMouse(QEvent::Type type, Qt::KeyboardModifiers modifiers) {
    const QPointF place = m_surface.mapFrom(&m_view, tip());
    QMouseEvent event(type, place, m_surface.mapToGlobal(place),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_isDown ? Qt::LeftButton : Qt::NoButton, modifiers & ~Qt::KeypadModifier);
    QCoreApplication::sendEvent(&m_surface, &event);
}

void KeyPointer::sendWheel(int notches) {
    const QPointF place = m_surface.mapFrom(&m_view, tip());
    QWheelEvent event(place, m_surface.mapToGlobal(place), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&m_surface, &event);
}

void KeyPointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QPoint middle = rect().center();
    // Light on dark, to show against sky and bark alike.
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(Qt::yellow, 3)}) {
        painter.setPen(pen);
        for (const QPoint arm : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            painter.drawLine(middle + arm * 6, middle + arm * (armLength - 2));
        }
    }
}

} // namespace coppice
