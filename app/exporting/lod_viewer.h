#pragma once

#include "core/build/plant_model.h"

#include <QObject>

class QActionGroup;
class QMenu;
class QToolBar;

namespace coppice {

class LiveLods;
class LivePlant;
class Viewport;

/// Gives the viewport either the live plant or the LODs of its export, as the artist chooses in a menu.
class LodViewer : public QObject {
    Q_OBJECT

public:
    LodViewer(const LivePlant& plant, LiveLods& lods, Viewport& viewport, QMenu& menu, QToolBar& toolBar);

    /// A mesh's number of -1 is the live plant.
    void showLod(LodKind kind, int lod);
    /// Sends the viewport what it should show now.
    void refresh();

private:
    void choose(int choice);

    const LivePlant& m_plant;
    LiveLods& m_lods;
    Viewport& m_viewport;
    QActionGroup* m_choices;
    PlantState m_framedState = PlantState::Standing;
    bool m_showsState = false;
    bool m_showsLods = false;
    bool m_showsShadow = false;
    bool m_framesRow = false;
};

} // namespace coppice
