#pragma once

#include <QIcon>

namespace coppice {

/// The dark look, for the whole application.
void applyTheme();

/// One of resources/icons, by its name without the extension.
QIcon icon(const char* name);

} // namespace coppice
