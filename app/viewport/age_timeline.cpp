#include "app/viewport/age_timeline.h"

#include "app/documents/plant_document.h"
#include "app/theme.h"

#include <QGuiApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>

namespace coppice {
namespace {

constexpr int steps = 1000;
constexpr float lifeMilliseconds = 10000;

} // namespace

AgeTimeline::AgeTimeline(PlantDocument& document)
    : m_document(document), m_play(addAction(icon("play"), tr("Play the &Growth"))),
      m_slider(new QSlider(Qt::Horizontal)), m_figure(new QLabel) {
    setIconSize({16, 16});
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setShortcut(tr("Ctrl+G"));
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Age"));
    m_slider->setRange(0, steps);
    m_slider->setSingleStep(steps / 100);
    m_slider->setPageStep(steps / 10);
    m_figure->setProperty("secondary", true);
    m_figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_figure->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Age %1%").arg(1000)));
    addWidget(m_slider);
    addWidget(m_figure);

    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &AgeTimeline::advance);
    connect(m_play, &QAction::toggled, this, &AgeTimeline::setPlaying);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        m_play->setChecked(false);
        setAge(static_cast<float>(step) / steps);
        if (QGuiApplication::mouseButtons() == Qt::NoButton && !m_slider->isSliderDown()) {
            m_document.finishGesture();
        }
    });
    connect(m_slider, &QSlider::sliderReleased, &document, &PlantDocument::finishGesture);
    connect(&document, &PlantDocument::changed, this, &AgeTimeline::refresh);
    refresh();
}

void AgeTimeline::setAge(float age) {
    const QScopedValueRollback own(m_isSettingAge, true);
    m_document.editInGesture(tr("Change Age"), [age](PlantSpec& plant) { plant.age = age; });
}

void AgeTimeline::setPlaying(bool plays) {
    m_play->setIcon(icon(plays ? "pause" : "play"));
    m_document.finishGesture();
    if (!plays) {
        m_tick.stop();
        return;
    }
    if (m_document.plant().age >= 1) {
        setAge(0);
    }
    m_sinceTick.start();
    m_tick.start();
}

void AgeTimeline::advance() {
    const float age = m_document.plant().age + static_cast<float>(m_sinceTick.restart()) / lifeMilliseconds;
    setAge(std::min(std::round(age * 10000) / 10000, 1.0F));
    if (age >= 1) {
        m_play->setChecked(false);
    }
}

void AgeTimeline::refresh() {
    if (!m_isSettingAge && m_tick.isActive()) { // Any other edit, or an undo, stops the play.
        m_play->setChecked(false);
    }
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(roundToInt(m_document.plant().age * steps));
    m_figure->setText(tr("Age %1%").arg(roundToInt(100 * m_document.plant().age)));
}

} // namespace coppice
