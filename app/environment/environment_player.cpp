#include "app/environment/environment_player.h"

#include "app/documents/plant_document.h"
#include "app/theme.h"
#include "app/viewport/viewport.h"

#include <QAction>

namespace coppice {

EnvironmentPlayer::EnvironmentPlayer(PlantDocument& document, Viewport& viewport, const QAction& playYear)
    : QObject(&viewport), m_document(document), m_viewport(viewport), m_playYear(playYear),
      m_play(new QAction(icon("wind"), tr("Play the W&ind"), this)) {
    m_play->setObjectName("playWind");
    m_play->setCheckable(true);
    m_play->setShortcut(tr("W"));
    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &EnvironmentPlayer::advance);
    connect(m_play, &QAction::toggled, this, &EnvironmentPlayer::startOrStop);
    connect(&playYear, &QAction::toggled, this, &EnvironmentPlayer::startOrStop);
    connect(&document, &PlantDocument::changed, this, &EnvironmentPlayer::showSun);
    connect(&viewport, &Viewport::sunDragged, this, [this](float azimuth, float elevation) {
        m_document.editInGesture(tr("Move the Sun"),
                                 [&](PlantSpec& plant) { plant.environment.placeSun(azimuth, elevation); });
        showSun();
    });
    connect(&viewport, &Viewport::sunDropped, &document, &PlantDocument::finishGesture);
}

void EnvironmentPlayer::startOrStop() {
    m_play->setIcon(icon(m_play->isChecked() ? "pause" : "wind"));
    View view = m_viewport.view();
    view.yearPasses = m_playYear.isChecked();
    m_viewport.setView(view);
    m_sinceTick.start();
    if (m_play->isChecked() || view.yearPasses) {
        m_tick.start();
    } else {
        m_tick.stop();
    }
}

void EnvironmentPlayer::advance() {
    // A float holds an hour to well within a frame.
    constexpr float longestRun = 3600;
    const float passed = static_cast<float>(m_sinceTick.restart()) / 1000;
    View view = m_viewport.view();
    // With nothing to move there is nothing to draw again.
    if (view.weather && (m_document.plant().environment.wind > 0 || view.yearPasses)) {
        view.seconds = std::fmod(view.seconds + passed, longestRun);
        m_viewport.setView(view);
    }
}

void EnvironmentPlayer::showSun() {
    View view = m_viewport.view();
    view.sunAzimuth = m_document.plant().environment.sunAzimuth();
    view.sunElevation = m_document.plant().environment.sunElevation();
    m_viewport.setView(view);
}

} // namespace coppice
