#pragma once

#include <QSize>

class QWidget;

namespace coppice {

/// Gives a window that size, or as much of it as its screen has room for along with a title bar and a frame.
void resizeWithinScreen(QWidget& window, QSize wanted);

} // namespace coppice
