#pragma once

#include "app/viewport/rendered_view.h"
#include "core/build/forest_asset.h"
#include "core/play/play_state.h"
#include "render/forest_view.h"

#include <QElapsedTimer>
#include <QSet>

namespace coppice {

class World;

/// Shows a world as its walker sees it, steps it by the clock, and takes the keys and clicks that play it.
class PlayView : public RenderedView {
    Q_OBJECT

public:
    PlayView();
    ~PlayView() override;

    /// Begins from what the forest has kept of play. Null ends play.
    void play(std::shared_ptr<const ForestAsset> forest);
    /// Null while there is none.
    [[nodiscard]] World* world() const { return m_world.get(); }

    void setTool(PlayAction tool, const QString& hint);
    /// For an action that needs no place.
    void act(PlayAction action);
    void editEnvironment(const std::function<void(Environment&)>& change);
    void setPaused(bool isPaused);
    /// Lines that fade after a while.
    void tell(const QString& line);

    /// Steps the world, whether it is paused or not.
    void passTime(float seconds) override;

protected:
    Job nextPicture(QSize pixels, bool isDraft) override;
    [[nodiscard]] QString waitingText() const override;
    [[nodiscard]] QString hint() const override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void followClock();
    void useTool(QPointF pixel);
    void tellEvents();

    std::shared_ptr<const ForestAsset> m_forest; // In the world's weather.
    std::unique_ptr<World> m_world;
    std::optional<ForestCamera> m_shownCamera;
    PlayAction m_tool = PlayAction::None;
    QString m_toolHint;
    QStringList m_lines;
    int m_burnt = 0;
    QTimer m_fading;

    QTimer m_clock;
    QElapsedTimer m_sinceStep;
    float m_owedSeconds = 0;
    bool m_isPaused = false;
    bool m_wasMoving = false;
    QSet<int> m_heldKeys;
    QPointF m_pointer;
    std::optional<QPointF> m_click; // Where the left button went down, until the pointer leaves there.
};

} // namespace coppice
