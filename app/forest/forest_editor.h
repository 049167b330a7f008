#pragma once

#include <QMainWindow>

#include <memory>

namespace coppice {

class CameraActions;
class FileActions;
class ForestDocument;
class ForestInspector;
class ForestTransfers;
class ForestViewport;
class LiveForest;
class PlantDocument;
class PlantLink;
class PlayPage;

/// All of the Forest tab: the viewport with its tools, and docks of its own.
class ForestEditor : public QMainWindow {
    Q_OBJECT

public:
    /// For the window's menus and its tool bar.
    struct Commands {
        QList<QAction*> file; ///< The export comes first.
        QList<QAction*> items;
        QList<QAction*> tools;
        QList<QAction*> view;
        QList<QAction*> docks;
        QList<QAction*> toolBar;
    };

    ForestEditor(ForestDocument& document, PlantDocument& plant, FileActions& files);
    ~ForestEditor() override;

    [[nodiscard]] const Commands& commands() const { return m_commands; }
    /// For the status bar.
    [[nodiscard]] QWidget* figures() const { return m_figures; }
    [[nodiscard]] const LiveForest& liveForest() const { return *m_live; }

    [[nodiscard]] ForestViewport& viewport() const { return *m_viewport; }

    /// Behind another tab, it builds and plays nothing.
    void setInFront(bool isInFront);
    /// Imports a terrain, or places a plant where it was dropped.
    void takeDrop(const QString& path, QPoint onScreen);
    /// With the walker where the camera looks, unless the forest has kept one.
    void startPlay(PlayPage& page) const;
    void focusSearch();
    void saveLayout();
    void resetLayout();

signals:
    void reported(const QString& message);
    void plantTabWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCentre();
    void addDocks(FileActions& files);
    void showForest();
    void showNotice();

    ForestDocument& m_document;
    std::unique_ptr<LiveForest> m_live;
    std::unique_ptr<PlantLink> m_link;
    ForestViewport* m_viewport;
    ForestTransfers* m_transfers;
    QWidget* m_figures;
    CameraActions* m_cameras = nullptr;
    ForestInspector* m_inspector = nullptr;
    QAction* m_delete = nullptr;
    Commands m_commands;
    QList<QAction*> m_players;           // The wind's comes first.
    QList<QDockWidget*> m_floatingDocks; // Hidden with the tab.
    QString m_fileFault;
    QByteArray m_firstLayout;
    bool m_isInFront = false;
    bool m_framesAll = false; // Once an imported terrain is built.
};

} // namespace coppice
