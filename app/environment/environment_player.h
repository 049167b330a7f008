#pragma once

#include <QElapsedTimer>
#include <QTimer>

class QAction;

namespace coppice {

class Document;
class RenderedView;

/// Runs the wind's clock in a viewport, and keeps its sun and the document's time of day in step.
class EnvironmentPlayer : public QObject {
    Q_OBJECT

public:
    /// The clock also runs while `playYear` is checked.
    EnvironmentPlayer(Document& document, RenderedView& viewport, const QAction& playYear);

    [[nodiscard]] QAction* playAction() const { return m_play; }

private:
    void startOrStop();
    void advance();
    void showSun();

    Document& m_document;
    RenderedView& m_viewport;
    const QAction& m_playYear;
    QAction* m_play;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace coppice
