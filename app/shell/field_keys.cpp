#include "app/shell/field_keys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace coppice {
namespace {

/// Null unless it is a field of one line.
QLineEdit* lineOf(QObject* widget) {
    if (const auto* number = qobject_cast<QAbstractSpinBox*>(widget)) {
        return number->findChild<QLineEdit*>();
    }
    return qobject_cast<QLineEdit*>(widget);
}

void forgetTyping(QLineEdit* line) {
    if (line == nullptr || !(line->isUndoAvailable() || line->isRedoAvailable())) {
        return;
    }
    const int cursor = line->cursorPosition();
    line->setText(line->text()); // The only way to clear its history.
    line->setCursorPosition(cursor);
}

bool endsTyping(const QEvent& event) {
    if (event.type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
        return reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason;
    }
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool isControlLetter(const QKeyEvent& key) {
    return key.modifiers() == Qt::ControlModifier && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
}

bool isTerminalKey(const QKeyEvent& key) {
    constexpr std::array meanings{QKeySequence::MoveToEndOfLine, QKeySequence::DeleteCompleteLine,
                                  QKeySequence::DeleteEndOfLine, QKeySequence::Delete};
    return isControlLetter(key) &&
           std::ranges::any_of(meanings, [&](QKeySequence::StandardKey meaning) { return key.matches(meaning); });
}

/// Whether a command with this key, if there is one, goes before the widget's own use of it.
bool isForCommands(QObject* widget, const QKeyEvent& key) {
    QLineEdit* const line = lineOf(widget);
    if (line == nullptr) {
        return qobject_cast<QPlainTextEdit*>(widget) != nullptr && isTerminalKey(key);
    }
    if (line->isClearButtonEnabled() && line->text().isEmpty()) {
        forgetTyping(line);
    }
    if (key.matches(QKeySequence::Undo)) {
        return !line->isUndoAvailable();
    }
    if (key.matches(QKeySequence::Redo)) {
        return !line->isRedoAvailable();
    }
    return isTerminalKey(key) || key.keyCombination() == (Qt::CTRL | Qt::Key_Home);
}

void enterTypedNumber() {
    auto* const number = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget());
    if (number != nullptr && lineOf(number)->isUndoAvailable()) {
        forgetTyping(lineOf(number));
        number->interpretText();
    }
}

} // namespace

FieldKeys::FieldKeys(QObject* owner) : QObject(owner) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool FieldKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isForCommands(watched, *static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::Shortcut) {
        enterTypedNumber();
    } else if (endsTyping(*event)) {
        forgetTyping(lineOf(watched));
    }
    return false;
}

} // namespace coppice
