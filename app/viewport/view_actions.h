#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class Viewport;

/// The controls of a viewport: view mode, grid, figure and framing. All but the mode are remembered.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Viewport& viewport, QMenu& menu, QToolBar& toolBar);

    void saveSettings() const;

private:
    void restoreSettings();
    void addModes(QMenu& menu, QToolBar& toolBar);
    void addDirections(QMenu& menu);
    void addGuides(QMenu& menu, QToolBar& toolBar);

    Viewport& m_viewport;
};

} // namespace coppice
