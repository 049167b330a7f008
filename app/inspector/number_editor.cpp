#include "app/inspector/number_editor.h"

#include "app/labels.h"
#include "app/theme.h"

#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QSlider>
#include <QToolTip>

namespace coppice {
namespace {

/// Shows no trailing zeros, and lets any number be typed: one out of range is held to the limit, and says so.
class NumberField final : public QDoubleSpinBox {
public:
    [[nodiscard]] QString textFromValue(double number) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(number, 'f', QLocale::FloatingPointShortest);
    }

    QValidator::State validate(QString& text, int& /*position*/) const override {
        return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }

    [[nodiscard]] double valueFromText(const QString& text) const override {
        return std::clamp(read(text).value_or(value()), minimum(), maximum());
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const std::optional<double> typed = read(text());
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && typed != valueFromText(text())) {
            QToolTip::showText(
                mapToGlobal(rect().bottomLeft()),
                NumberEditor::tr("Use a number from %1 to %2").arg(textFromValue(minimum()), textFromValue(maximum())),
                this);
        }
        QDoubleSpinBox::keyPressEvent(event);
    }

private:
    /// Takes the locale's decimal sign or a point, but no thousands separator, which could be mistaken for one.
    [[nodiscard]] std::optional<double> read(QString text) const {
        bool isNumber = false;
        const double number = text.remove(suffix().trimmed()).replace(locale().decimalPoint(), ".").toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
    }
};

double stepFor(const ParameterInfo& info) {
    return info.type == ParameterType::Integer
               ? 1
               : std::pow(10, std::floor(std::log10((info.slider.max - info.slider.min) / 60)));
}

} // namespace

NumberEditor::NumberEditor(const ParameterInfo& info)
    : m_info(info), m_step(stepFor(info)), m_slider(new QSlider(Qt::Horizontal)), m_field(new NumberField) {
    m_slider->setRange(qRound(info.slider.min / m_step), qRound(info.slider.max / m_step));
    m_slider->setPageStep(std::max((m_slider->maximum() - m_slider->minimum()) / 10, 1));
    m_slider->setMinimumWidth(56);
    m_field->setDecimals(info.type == ParameterType::Integer ? 0 : 4);
    m_field->setRange(info.hard.min, info.hard.max);
    m_field->setSingleStep(m_step);
    m_field->setSuffix(*info.unit == 0 ? QString() : (QString(info.unit) == u"°" ? "" : " ") + QString(info.unit));
    m_field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_field->setAlignment(Qt::AlignRight);
    m_field->setKeyboardTracking(false);
    m_field->setFixedWidth(fontMetrics().horizontalAdvance("0.0000 m") + 6);
    arrange({m_slider, m_field});
    for (QWidget* control : std::initializer_list<QWidget*>{m_slider, m_field}) {
        control->setAccessibleName(translated(info.label));
        ignoreWheel(control);
    }
    connect(m_field, &QObject::destroyed, &noteSpinBoxGone);
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) { emit edited(valueOf(steps * m_step)); });
    connect(m_field, &QDoubleSpinBox::valueChanged, this, [this](double number) { commit(valueOf(number)); });
}

Value NumberEditor::valueOf(double number) const {
    number = std::clamp(number, m_info.hard.min, m_info.hard.max);
    return m_info.type == ParameterType::Integer ? Value(static_cast<int>(number)) : Value(static_cast<float>(number));
}

void NumberEditor::showValue(const Value& value) {
    const double number =
        m_info.type == ParameterType::Integer ? std::get<int>(value) : static_cast<double>(std::get<float>(value));
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietField(m_field);
    m_slider->setValue(qRound(std::clamp(number, m_info.slider.min, m_info.slider.max) / m_step));
    m_field->setValue(number);
}

bool NumberEditor::eventFilter(QObject* watched, QEvent* event) {
    const bool keyLifted = event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat();
    if (watched == m_slider && (keyLifted || event->type() == QEvent::MouseButtonRelease)) {
        emit finished();
    }
    return ValueEditor::eventFilter(watched, event);
}

} // namespace coppice
