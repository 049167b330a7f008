#pragma once

#include "app/window/workspace.h"

class QSplitter;

namespace coppice {

class LeafFileActions;
class LodViewer;
class LiveLods;
class LivePlant;
class PlantDocument;
class PlantInspector;
class Timeline;
class ViewActions;
class Viewport;

/// What the Plant and Leaf workspaces share: the plant's viewport, its inspector, and the commands for looking at it.
class PlantStage : public QObject {
    Q_OBJECT

public:
    PlantStage(QMainWindow& window, PlantDocument& plant, LivePlant& livePlant, LiveLods& liveLods, QMenu& leafMenu,
               QMenu& viewMenu, QToolBar& toolBar);

    void follow(Tab front);

    PlantDocument& document;
    LivePlant& live;
    Viewport* const viewport;
    Timeline* const age;
    Timeline* const year;
    PlantInspector* const inspector;
    QSplitter* const views; ///< The centre of the window.
    QWidget* const figures;
    LeafFileActions* const leafFiles;
    ViewActions* const viewActions;
    LodViewer* const lodViewer;
    QDockWidget* const environmentDock;
    QDockWidget* const inspectorDock;
    /// The window's docks as they first were.
    QByteArray firstLayout;

signals:
    /// For the forest or for play.
    void left();

private:
    QDockWidget* addEnvironment(QMainWindow& window, QMenu& viewMenu, QToolBar& toolBar);
    void connectViewport();

    bool m_looksAtLeaves = false;
};

/// A workspace on the plant's document.
class StageWorkspace : public EditingWorkspace {
public:
    StageWorkspace(const WindowFrame& frame, PlantStage& stage) : EditingWorkspace(frame), m_stage(stage) {}

    Document& document() override;
    void focusSearch() override;
    void resetLayout() override;
    [[nodiscard]] bool takesDrop(const QMimeData& data) const override;
    void takeDrop(const QMimeData& data, QPoint onScreen) override;
    void startPlay(PlayPage& page) override;
    void keepPlay(const World& world, const QString& title) override;
    void forgetPlayed(const QString& title) override;
    [[nodiscard]] bool hasBeenPlayed() const override;

protected:
    [[nodiscard]] PlantStage& stage() const { return m_stage; }

private:
    PlantStage& m_stage;
};

} // namespace coppice
