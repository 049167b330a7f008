#pragma once

#include <QElapsedTimer>
#include <QEvent>
#include <QWidget>

namespace coppice {

/// A pointer that the keys work. It sends its view mouse events, so every tool can be used without a mouse.
/// It goes when the focus leaves the view.
class KeyPointer : public QWidget {
    Q_OBJECT

public:
    /// Puts one in the middle of `view`, or takes away the one that is there. True if there is one now.
    static bool toggleIn(QWidget& view);

    [[nodiscard]] QPoint tip() const { return geometry().center(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit KeyPointer(QWidget& view);

    void pressKey(const QKeyEvent& key);
    void letGo(Qt::KeyboardModifiers modifiers);
    void leave();
    void sendMouse(QEvent::Type type, Qt::KeyboardModifiers modifiers);
    void sendWheel(int notches);

    QWidget& m_view;
    QWidget& m_surface; // A scrolling view takes the mouse through a child.
    bool m_isDown = false;
    QElapsedTimer m_sinceClick; // Valid while another press would make a double click.
};

} // namespace coppice
