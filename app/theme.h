#pragma once

#include <QIcon>

namespace coppice {

/// The dark look, for the whole application.
void applyTheme();

/// Qt's style sheet caches a kilobyte for the text of each spin box, and keeps it when the box has gone.
/// Call this as one goes, and the caches are emptied now and then.
void noteSpinBoxGone();

/// One of resources/icons, by its name without the extension.
QIcon icon(const char* name);

} // namespace coppice
