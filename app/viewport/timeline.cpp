#include "app/viewport/timeline.h"

#include "app/documents/document.h"
#include "app/theme.h"

#include "app/labels.h"
#include "core/base/math.h"
#include <QGuiApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>

namespace coppice {
namespace {

constexpr int steps = 1000;
constexpr float lifeMilliseconds = 10000;
constexpr float yearMilliseconds = 40000;

QString nearestSeason(float year) {
    const auto away = [year](const NamedSeason& season) { return std::abs(season.year - year); };
    return translated(std::ranges::min(namedSeasons(), {}, away).label);
}

} // namespace

Timeline::Timeline(Document& document, Subject subject)
    : m_document(document), m_isAge(subject == Subject::Age),
      m_play(addAction(icon("play"), m_isAge ? tr("Play the &Growth") : tr("Play the &Year"))),
      m_slider(new QSlider(Qt::Horizontal)), m_figure(new QLabel) {
    setIconSize({16, 16});
    setProperty("timeline", true);
    m_play->setObjectName(m_isAge ? "play" : "playYear");
    m_play->setCheckable(true);
    m_play->setShortcut(m_isAge ? tr("Ctrl+G") : tr("Ctrl+T"));
    m_slider->setObjectName(m_isAge ? "timeline" : "yearTimeline");
    m_slider->setAccessibleName(m_isAge ? tr("Age") : tr("Year"));
    m_slider->setRange(0, steps);
    m_slider->setSingleStep(steps / 100);
    m_slider->setPageStep(steps / 10);
    m_figure->setProperty("secondary", true);
    m_figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_figure->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Age %1%").arg(1000)));
    addWidget(m_slider);
    addWidget(m_figure);

    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &Timeline::advance);
    connect(m_play, &QAction::toggled, this, &Timeline::setPlaying);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        m_play->setChecked(false);
        setValue(static_cast<float>(step) / steps);
        if (QGuiApplication::mouseButtons() == Qt::NoButton && !m_slider->isSliderDown()) {
            m_document.finishGesture();
        }
    });
    connect(m_slider, &QSlider::sliderReleased, &document, &Document::finishGesture);
    connect(&document, &Document::changed, this, &Timeline::refresh);
    refresh();
}

float Timeline::value() const {
    return m_isAge ? m_document.age() : m_document.environment().year;
}

void Timeline::setValue(float value) {
    const QScopedValueRollback own(m_isSettingValue, true);
    if (m_isAge) {
        m_document.setAge(tr("Change Age"), value);
    } else {
        m_document.editEnvironment(tr("Change Year"), [value](Environment& environment) { environment.year = value; });
    }
}

void Timeline::setPlaying(bool plays) {
    m_play->setIcon(icon(plays ? "pause" : "play"));
    m_document.finishGesture();
    if (!plays) {
        m_tick.stop();
        return;
    }
    if (value() >= 1) {
        setValue(0);
    }
    m_sinceTick.start();
    m_tick.start();
}

void Timeline::advance() {
    const float next =
        value() + static_cast<float>(m_sinceTick.restart()) / (m_isAge ? lifeMilliseconds : yearMilliseconds);
    setValue(std::round((m_isAge ? std::min(next, 1.0F) : glm::fract(next)) * 10000) / 10000);
    if (m_isAge && next >= 1) {
        m_play->setChecked(false);
    }
}

void Timeline::refresh() {
    if (!m_isSettingValue && m_tick.isActive()) { // Any other edit, or an undo, stops the play.
        m_play->setChecked(false);
    }
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(roundToInt(value() * steps));
    m_figure->setText(m_isAge ? tr("Age %1%").arg(roundToInt(100 * value())) : nearestSeason(value()));
}

} // namespace coppice
