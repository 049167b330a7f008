#pragma once

class QMainWindow;
class QMenu;

namespace coppice {

class RenderedView;

/// Has the views draw with the device that was last chosen in the menu. Before any is made.
void restoreDevice();

/// Adds the choice of the graphics device. Once `firstView` has drawn, the status bar names any card that was passed
/// over.
void addDeviceMenu(QMenu& menu, QMainWindow& window, RenderedView& firstView);

} // namespace coppice
