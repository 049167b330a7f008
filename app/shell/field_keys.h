#pragma once

#include <QObject>

namespace coppice {

/// Shares the keys between text fields and the window's commands, in the whole application while it lives.
///
/// - A field undoes only text that is still being typed. After Return, after leaving the field, and in an emptied
///   search, undo is the document's.
/// - Commands win over the terminal's keys that fields have on X11, such as Ctrl+E and Ctrl+U.
/// - A number that is being typed is entered before a command runs.
class FieldKeys : public QObject {
    Q_OBJECT

public:
    explicit FieldKeys(QObject* owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace coppice
