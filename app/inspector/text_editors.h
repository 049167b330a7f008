#pragma once

#include "app/inspector/value_editor.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace coppice {

/// The plant follows the text for as long as it is a whole formula. Otherwise a line below says what is wrong.
class TextEditor final : public ValueEditor {
    Q_OBJECT

public:
    explicit TextEditor(const ParameterInfo& info);
    void showValue(const Value& value) override;

private:
    QLineEdit* m_text;
    QLabel* m_fault;
    QString m_value;
};

/// Takes an image, a model or a terrain from a dialog or a drop, and refuses one that cannot be read.
class FileEditor final : public ValueEditor {
    Q_OBJECT

public:
    explicit FileEditor(const ParameterInfo& info);
    void showValue(const Value& value) override;

    /// For a file dialog.
    static QString filterFor(ParameterType type);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void take(const QString& path);

    QPushButton* m_choose;
    QToolButton* m_clear;
    ParameterType m_type;
};

} // namespace coppice
