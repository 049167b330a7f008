#pragma once

#include "core/plant/spec/export_spec.h"

#include <QObject>

class QActionGroup;
class QMenu;
class QToolBar;

namespace coppice {

class LiveLevels;
class LivePlant;
class Viewport;

/// Gives the viewport either the live plant or the levels of its export, as the artist chooses in a menu.
class LevelViewer : public QObject {
    Q_OBJECT

public:
    LevelViewer(const LivePlant& plant, LiveLevels& levels, Viewport& viewport, QMenu& menu, QToolBar& toolBar);

    void showLevel(int level);
    /// Sends the viewport what it should show now.
    void refresh();

private:
    void choose(int choice);

    const LivePlant& m_plant;
    LiveLevels& m_levels;
    Viewport& m_viewport;
    QActionGroup* m_choices;
    PlantState m_framedState = PlantState::Standing;
    bool m_showsState = false;
    bool m_showsLevels = false;
    bool m_framesRow = false;
};

} // namespace coppice
