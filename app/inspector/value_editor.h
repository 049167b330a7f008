#pragma once

#include "core/base/parameter.h"

#include <QWidget>

namespace coppice {

/// The control for one parameter. A gesture, such as a drag, is any number of `edited` and then one `finished`.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    static ValueEditor* create(const ParameterInfo& info);

    /// Shows a value without signalling it.
    virtual void showValue(const Value& value) = 0;

signals:
    void edited(const coppice::Value& value);
    void finished();

protected:
    /// A whole gesture at once.
    void commit(const Value& value);
    /// Lays the controls out side by side, the first taking the spare width.
    void arrange(std::initializer_list<QWidget*> controls);
    /// Leaves the wheel to the scrolling panel, so that passing over a control changes nothing.
    void ignoreWheel(QWidget* control);
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace coppice
