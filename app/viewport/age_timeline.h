#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QToolBar>

class QLabel;
class QSlider;

namespace coppice {

class PlantDocument;

/// Scrubs and plays the plant's age. A scrub or a run is one undo step.
class AgeTimeline : public QToolBar {
    Q_OBJECT

public:
    explicit AgeTimeline(PlantDocument& document);

    [[nodiscard]] QAction* playAction() const { return m_play; }

private:
    void setAge(float age);
    void setPlaying(bool plays);
    void advance();
    void refresh();

    PlantDocument& m_document;
    QAction* m_play;
    QSlider* m_slider;
    QLabel* m_figure;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    bool m_isSettingAge = false;
};

} // namespace coppice
