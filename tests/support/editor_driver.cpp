#include "tests/support/editor_driver.h"

#include "app/parts/part_list.h"
#include "app/shell/preset_browser.h"
#include "app/theme.h"

#include <QAction>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QTabBar>

namespace coppice::test {
namespace {

void waitUntil(const std::function<bool()>& done, const char* what) {
    if (!QTest::qWaitFor(done, 300'000)) {
        throw std::runtime_error(std::string("still waiting for ") + what);
    }
}

void activate(QWidget& window) {
    QTest::qWait(1); // A dialog that has just closed may yet be told that it has the focus.
    window.activateWindow();
    waitUntil([&] { return window.isActiveWindow(); }, "the focus");
}

} // namespace

EditorDriver::EditorDriver(bool keepSettings) {
    static const QTemporaryDir settingsFolder;
    if (QCoreApplication::organizationName().isEmpty()) {
        QCoreApplication::setOrganizationName("CoppiceTests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder.path());
        applyTheme();
    }

    if (!keepSettings) {
        QSettings().clear();
    }
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1000, 760);
    m_window->show();
    m_window->showPlant(quickPreset("oak"), ":/quick");
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] {
        // From another timer, so that this one goes on while an answer opens a further dialog.
        QTimer::singleShot(0, &m_dialogWatch, [this] { answerDialog(); });
    });
    m_dialogWatch.start(10);
    waitForPlant();
}

void EditorDriver::answerDialog() {
    QWidget* const dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog->property("answered").toBool() ||
        (qobject_cast<QProgressDialog*>(dialog) != nullptr && !m_cancelsProgress)) {
        return;
    }
    dialog->setProperty("answered", true);
    if (auto* progress = qobject_cast<QProgressDialog*>(dialog)) {
        m_cancelsProgress = false;
        QTest::mouseClick(&find<QPushButton>({}, progress), Qt::LeftButton);
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        messages << box->text();
    }
    if (m_answers.empty()) {
        dialog->close();
        return;
    }
    const auto answer = m_answers.front();
    m_answers.pop_front();
    answer(*dialog);
}

void EditorDriver::exportTo(const QString& file) {
    willChooseFile(file);
    std::ranges::rotate(m_answers, std::prev(m_answers.end()));
    trigger("export");
    auto& button = find<QPushButton>("exportButton");
    click(button);
    button.window()->close();
    m_window->activateWindow();
}

void EditorDriver::willChooseFile(const QString& file) {
    willAnswer([this, file](QWidget& dialog) {
        auto& name = find<QLineEdit>("fileNameEdit", &dialog);
        find<QListView>("listView", &dialog).clearSelection(); // A selected file would win over the text.
        name.setText(file);
        QTest::keyClick(&name, Qt::Key_Return);
    });
}

void EditorDriver::willPress(QMessageBox::StandardButton button) {
    willAnswer([button](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void EditorDriver::waitForPlant() {
    waitUntil([this] { return !m_window->livePlant().isBusy(); }, "the plant");
}

void EditorDriver::waitForPicture() {
    waitUntil([this] { return !m_window->livePlant().isBusy() && viewport().isSettled(); }, "the picture");
}

void EditorDriver::click(QAbstractButton& button) {
    activate(*button.window());
    QTest::mouseClick(&button, Qt::LeftButton);
}

void EditorDriver::press(const char* keys) {
    activate(*m_window);
    QWidget* const focused = m_window->focusWidget();
    QTest::keySequence(focused != nullptr ? focused : m_window.get(), QKeySequence(keys));
}

void EditorDriver::trigger(const QString& actionName) {
    find<QAction>(actionName).trigger();
}

void EditorDriver::choosePreset(const QString& title) {
    auto& browser = find<PresetBrowser>();
    const QListWidgetItem* const item = browser.findItems(title, Qt::MatchExactly).at(0);
    browser.scrollToItem(item);
    QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.visualItemRect(item).center());
}

void EditorDriver::clickPart(const QString& name, int column) {
    auto& list = find<PartList>();
    const QModelIndex index =
        list.indexFromItem(list.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0), column);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

void EditorDriver::turnToPage(int page) {
    auto& pages = find<QTabBar>("pages");
    QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(page).center());
}

void EditorDriver::drag(QSlider& slider, std::initializer_list<double> shares) {
    const auto at = [&](double share) { return QPoint(qRound(share * slider.width()), slider.height() / 2); };
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(*shares.begin()));
    for (const double share : shares) {
        moveMouse(slider, at(share), Qt::LeftButton);
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(*std::rbegin(shares)));
}

void EditorDriver::type(const QString& parameterPath, const QString& text) {
    auto& field = control<QDoubleSpinBox>(parameterPath);
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void moveMouse(QWidget& widget, QPoint to, Qt::MouseButton held, Qt::KeyboardModifiers keys) {
    // QTest::mouseMove takes no modifiers.
    QMouseEvent event(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, held, keys);
    QApplication::sendEvent(&widget, &event);
}

} // namespace coppice::test
