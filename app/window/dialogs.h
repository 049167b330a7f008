#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

#include <QString>

#include <functional>

class QWidget;

namespace coppice {

/// Shows the texts as they are: they hold names that users typed, which must not be read as HTML.
void showProblem(QWidget& parent, const QString& headline, const QString& cause);

/// Runs `work` on another thread and returns its outcome. The window goes on painting but takes no edits, and if the
/// wait is long it shows `label` with a button to cancel.
Status runWithProgress(QWidget& parent, const QString& label, const std::function<Status(const CancelToken&)>& work);

} // namespace coppice
