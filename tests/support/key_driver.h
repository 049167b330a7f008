#pragma once

#include "app/shell/key_pointer.h"
#include "tests/support/editor_driver.h"

namespace coppice::test {

/// Works a view with nothing but keys.
class KeyDriver {
public:
    KeyDriver(EditorDriver& editor, QWidget& view) : m_editor(editor), m_view(view) {
        view.setFocus();
        editor.press("F8");
    }

    void moveTo(QPoint pixel) {
        const auto left = [&] { return pixel - m_editor.find<KeyPointer>().tip(); };
        for (int taps = 0; taps < 1000 && std::abs(left().x()) > 1; ++taps) {
            QTest::keyClick(&m_view, left().x() > 0 ? Qt::Key_Right : Qt::Key_Left);
        }
        for (int taps = 0; taps < 1000 && std::abs(left().y()) > 1; ++taps) {
            QTest::keyClick(&m_view, left().y() > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
    }
    void click(QPoint pixel) {
        moveTo(pixel);
        QTest::keyClick(&m_view, Qt::Key_Space);
    }
    void hold(QPoint from, QPoint to) {
        moveTo(from);
        QTest::keyPress(&m_view, Qt::Key_Space);
        moveTo(to);
    }
    void drag(QPoint from, QPoint to) {
        hold(from, to);
        QTest::keyRelease(&m_view, Qt::Key_Space);
    }

private:
    EditorDriver& m_editor;
    QWidget& m_view;
};

} // namespace coppice::test
