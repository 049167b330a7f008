#pragma once

#include "app/inspector/value_editor.h"

class QDoubleSpinBox;
class QSlider;

namespace coppice {

/// A slider over the useful range, and a field that takes anything in the hard range.
class NumberEditor final : public ValueEditor {
    Q_OBJECT

public:
    explicit NumberEditor(const ParameterInfo& info);

    void showValue(const Value& value) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Value valueOf(double number) const;

    const ParameterInfo& m_info;
    double m_step; // A power of ten, so that the slider stops on round numbers.
    QSlider* m_slider;
    QDoubleSpinBox* m_field;
};

} // namespace coppice
