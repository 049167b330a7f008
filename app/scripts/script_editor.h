#pragma once

#include <QPlainTextEdit>

namespace coppice {

/// JavaScript, with its colours, its line numbers and the line of an error.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptEditor();

    /// From 1, or 0 for none.
    void markLine(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintGutter();

    QWidget* m_gutter;
    int m_markedLine = 0;
};

} // namespace coppice
