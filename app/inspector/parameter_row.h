#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QToolButton;

namespace coppice {

class ValueEditor;

/// A parameter's label, editor and reset button. Its object name is the parameter's path.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    explicit ParameterRow(const Parameter& parameter);

    /// `original` is what the reset button goes back to.
    void showParameter(const Parameter& parameter, const Value& original);

    /// The small button before the reset, for the panel to give a use.
    QToolButton& extraButton();

signals:
    void edited(const coppice::Parameter& parameter, const coppice::Value& value);
    void finished();

private:
    Parameter m_parameter;
    Value m_original;
    ValueEditor* m_editor;
    QToolButton* m_extra;
    QToolButton* m_reset;
};

} // namespace coppice
