#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QToolBar>

class QLabel;
class QSlider;

namespace coppice {

class Document;

/// Scrubs and plays a document's age, or its year. A scrub or a run is one undo step.
class Timeline : public QToolBar {
    Q_OBJECT

public:
    enum class Subject { Age, Year };

    Timeline(Document& document, Subject subject);

    [[nodiscard]] QAction* playAction() const { return m_play; }

private:
    [[nodiscard]] float value() const;
    void setValue(float value);
    void setPlaying(bool plays);
    void advance();
    void refresh();

    Document& m_document;
    bool m_isAge;
    QAction* m_play;
    QSlider* m_slider;
    QLabel* m_figure;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    bool m_isSettingValue = false;
};

} // namespace coppice
