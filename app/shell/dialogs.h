#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

#include <QString>

#include <QStringList>
#include <functional>

class QWidget;

namespace coppice {

/// Shows the texts as they are: they hold names that users typed, which must not be read as HTML.
void showProblem(QWidget& parent, const QString& headline, const QString& cause);

struct Answer {
    int button;        ///< A `QMessageBox::StandardButton`, which gives it its place and its keys.
    QString text = {}; ///< In place of the button's own.
};

/// Returns the button that was pressed.
int ask(QWidget& parent, const QString& question, const std::vector<Answer>& answers);

/// A question with `yes` and Cancel, which is the default. Lines that would not fit on a screen go under its details.
bool confirm(QWidget& parent, const QString& question, const QString& yes);

/// A line for each.
QString bulleted(const QStringList& items);

/// Runs `work` on another thread and returns its outcome. The window goes on painting but takes no edits, and if the
/// wait is long it shows `label` with a button to cancel.
Status runWithProgress(QWidget& parent, const QString& label, const std::function<Status(const CancelToken&)>& work);

/// The same, and a failure is shown under `headline`. False if the work failed or was cancelled.
bool runOrComplain(QWidget& parent, const QString& label, const QString& headline,
                   const std::function<Status(const CancelToken&)>& work);

/// File dialogs start in the folder that was last used for the same kind of file.
enum class Folder { Plants, Exports, Artwork };
QString lastUsed(Folder folder);
void rememberFolder(Folder folder, const QString& pathInIt);

/// Empty if the user cancels.
QStringList askWhatToRead(QWidget& parent, const QString& title, const QStringList& filters, Folder folder,
                          bool several = false);
QString askForFolder(QWidget& parent, const QString& title, Folder folder);
/// The chosen filter gives its extension to a name that has none. Asks before it gives a file that is there.
QString askWhereToWrite(QWidget& parent, const QString& title, const QStringList& filters, Folder folder,
                        const QString& stem);

} // namespace coppice
