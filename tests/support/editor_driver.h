#pragma once

#include "app/viewport/viewport.h"
#include "app/window/main_window.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

#include <deque>

class QSlider;

namespace coppice::test {

/// The real window, worked with the mouse and the keyboard. A step that cannot be taken throws, and fails the test.
class EditorDriver {
public:
    /// Settings go to a scratch folder, which is emptied unless `keepSettings`.
    explicit EditorDriver(bool keepSettings = false);

    MainWindow& window() { return *m_window; }
    Viewport& viewport() { return find<Viewport>("plantView"); }
    const PlantSpec& plant() { return m_window->document().plant(); }
    int undoSteps() { return m_window->document().history().index(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    template <class T>
    T& find(const QString& name = {}, const QObject* within = nullptr) {
        T* const found = (within == nullptr ? m_window.get() : within)->findChild<T*>(name);
        return found != nullptr ? *found : throw std::runtime_error("not in the window: " + name.toStdString());
    }
    /// A control in the row of the parameter at `parameterPath`.
    template <class T>
    T& control(const QString& parameterPath, const QString& name = {}) {
        QCoreApplication::processEvents(); // Lays out new rows.
        return find<T>(name, &find<QWidget>(parameterPath));
    }

    void waitForPlant();
    void waitForPicture();

    /// Waits for its window to be the active one first: a button that loses the focus while it is down does not click.
    static void click(QAbstractButton& button);
    /// Presses a shortcut, as "Ctrl+Z".
    void press(const char* keys);
    void trigger(const QString& actionName);
    void choosePreset(const QString& title);
    void clickPart(const QString& name, int column = 0);
    void turnToPage(int page);
    /// Presses at the first share of the slider's width, moves through the rest, and lets go.
    static void drag(QSlider& slider, std::initializer_list<double> shares);
    void type(const QString& parameterPath, const QString& text);

    /// Through the export dialog, which it closes again. Any answers that are waiting come after the choice of the
    /// file.
    void exportTo(const QString& file);

    /// These answer the dialogs that open next, in order.
    void willChooseFile(const QString& file);
    void willPress(QMessageBox::StandardButton button);
    void willAnswer(std::function<void(QWidget&)> answer) { m_answers.push_back(std::move(answer)); }
    /// Any other work with a progress dialog is left to finish.
    void willCancelProgress() { m_cancelsProgress = true; }
    /// The text of each message box so far. One that nobody expected is closed, and listed too.
    QStringList messages;

private:
    void answerDialog();

    QTemporaryDir m_folder;
    std::deque<std::function<void(QWidget&)>> m_answers;
    bool m_cancelsProgress = false;
    QTimer m_dialogWatch;
    std::unique_ptr<MainWindow> m_window;
};

/// How often to repeat something slow: `full` if COPPICE_SOAK is set, and otherwise `quick`.
inline int soakOr(int full, int quick) {
    return qEnvironmentVariableIsSet("COPPICE_SOAK") ? full : quick;
}

void moveMouse(QWidget& widget, QPoint to, Qt::MouseButton held, Qt::KeyboardModifiers keys = {});

} // namespace coppice::test
