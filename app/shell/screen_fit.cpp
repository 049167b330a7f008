#include "app/shell/screen_fit.h"

#include <QScreen>
#include <QWidget>

namespace coppice {

void resizeWithinScreen(QWidget& window, QSize wanted) {
    // The frame's true size is not known until the window is on the screen.
    constexpr QMargins largestFrame(8, 40, 8, 8);
    window.resize(wanted.boundedTo(window.screen()->availableSize().shrunkBy(largestFrame)));
}

} // namespace coppice
