#include "app/environment/environment_player.h"

#include "app/documents/document.h"
#include "app/theme.h"
#include "app/viewport/rendered_view.h"

#include <QAction>

namespace coppice {

EnvironmentPlayer::EnvironmentPlayer(Document& document, RenderedView& viewport, const QAction& playYear)
    : QObject(&viewport), m_document(document), m_viewport(viewport), m_playYear(playYear),
      m_play(new QAction(icon("wind"), tr("Play the W&ind"), this)) {
    m_play->setObjectName("playWind");
    m_play->setCheckable(true);
    m_play->setShortcut(tr("W"));
    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &EnvironmentPlayer::advance);
    connect(m_play, &QAction::toggled, this, &EnvironmentPlayer::startOrStop);
    connect(&playYear, &QAction::toggled, this, &EnvironmentPlayer::startOrStop);
    connect(&document, &Document::changed, this, &EnvironmentPlayer::showSun);
    connect(&viewport, &RenderedView::sunDragged, this, [this](float azimuth, float elevation) {
        m_document.editEnvironment(tr("Move the Sun"),
                                   [&](Environment& environment) { environment.placeSun(azimuth, elevation); });
        showSun();
    });
    connect(&viewport, &RenderedView::sunDropped, &document, &Document::finishGesture);
}

void EnvironmentPlayer::startOrStop() {
    m_play->setIcon(icon(m_play->isChecked() ? "pause" : "wind"));
    m_viewport.setYearPasses(m_playYear.isChecked());
    m_sinceTick.start();
    if (m_play->isChecked() || m_playYear.isChecked()) {
        m_tick.start();
    } else {
        m_tick.stop();
    }
}

void EnvironmentPlayer::advance() {
    const float passed = static_cast<float>(m_sinceTick.restart()) / 1000;
    // With nothing to move there is nothing to draw again.
    if (m_document.environment().wind > 0 || m_playYear.isChecked()) {
        m_viewport.passTime(passed);
    }
}

void EnvironmentPlayer::showSun() {
    m_viewport.showSun(m_document.environment().sunAzimuth(), m_document.environment().sunElevation());
}

} // namespace coppice
