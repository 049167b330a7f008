#include "app/language.h"
#include "app/shell/manual_window.h"
#include "app/shell/preset_browser.h"
#include "app/shell/start_page.h"
#include "app/viewport/caption.h"
#include "tests/support/forest_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QProcess>
#include <QScreen>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTextBrowser>
#include <QToolBar>
#include <QToolButton>

using namespace coppice;
using namespace coppice::test;

namespace {

QString describe(const QWidget& widget) {
    QString place = widget.metaObject()->className();
    for (const QWidget* owner = &widget; owner != nullptr && !place.contains(' '); owner = owner->parentWidget()) {
        place += owner->objectName().isEmpty() ? QString() : " in " + owner->objectName();
    }
    return place;
}

bool isInAMenu(const QAction* wanted, const QList<QAction*>& actions) {
    return std::ranges::any_of(actions, [&](const QAction* action) {
        const QMenu* const menu = QMenu::menuInAction(action);
        return action == wanted || (menu != nullptr && isInAMenu(wanted, menu->actions()));
    });
}

/// Adds each control in sight that a screen reader could not name, or the keyboard could not reach.
void audit(MainWindow& window, QSet<QString>& faults) {
    QCoreApplication::processEvents();
    QHash<QString, bool> keys;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& key : action->shortcuts()) {
            if (action->isEnabled() && action->shortcutContext() == Qt::WindowShortcut &&
                isInAMenu(action, window.menuBar()->actions()) && std::exchange(keys[key.toString()], true)) {
                faults << "two commands: " + key.toString();
            }
        }
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* const owner = widget->parentWidget();
        if (!widget->isVisible() || widget->objectName().startsWith("qt_") || owner->inherits("QTabBar") ||
            owner->inherits("QLineEdit") || owner->inherits("QAbstractItemView") || widget->inherits("QScrollArea") ||
            widget->inherits("QTabBar")) {
            continue; // Qt's own parts of a control; and tabs, which are read by their titles.
        }
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const auto* const button = qobject_cast<QToolButton*>(widget);
        const QAction* const action = button != nullptr ? button->defaultAction() : nullptr;
        if (widget->inherits("QAbstractButton") && !takesTab &&
            (action == nullptr || (action->shortcut().isEmpty() && !isInAMenu(action, window.menuBar()->actions())))) {
            faults << "out of reach: " + describe(*widget);
        }
        const QAccessibleInterface* const accessible = QAccessible::queryAccessibleInterface(widget);
        if ((takesTab || button != nullptr) && widget->accessibleName().isEmpty() &&
            (widget->inherits("QComboBox") || accessible->text(QAccessible::Name).isEmpty())) {
            faults << "no name: " + describe(*widget);
        }
    }
}

/// Adds each window in sight that would pass the screen's edge with a title bar and a frame, and each bar of options
/// that lacks room for one.
void auditSizes(const QString& when, QStringList& faults) {
    QTest::qWait(50); // Layouts, and the display server's answer.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        const QSize framed = window->size().grownBy({4, 32, 4, 4});
        if (window->isVisible() && framed.boundedTo(window->screen()->availableSize()) != framed) {
            faults << QString("%1: %2 is %3 by %4")
                          .arg(when, describe(*window))
                          .arg(window->width())
                          .arg(window->height());
        }
        for (const QToolBar* bar : window->findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions()) {
                const QWidget* const control = bar->widgetForAction(action);
                const bool isShown = control->isVisible() && bar->rect().contains(control->geometry());
                if (bar->isVisible() && action->isVisible() && action->inherits("QWidgetAction") && !isShown) {
                    faults << QString("%1: %2 is cut off").arg(when, describe(*control));
                }
            }
        }
    }
}

} // namespace

class EditorHelpTest : public QObject {
    Q_OBJECT

private slots:
    void aHintBreaksBetweenItsPhrases() {
        const QFontMetrics font{QFont()};
        const QString hint = "Drag: orbit  ·  Right drag: pan  ·  Esc\nWheel: zoom";
        QCOMPARE(wrappedAtDots(hint, font, 9999), hint);
        QCOMPARE(wrappedAtDots(hint, font, font.horizontalAdvance("Drag: orbit  ·  Right drag:")),
                 "Drag: orbit\nRight drag: pan  ·  Esc\nWheel: zoom");
    }

    void theStartPageOpensPresetsAndRecentFilesByKeyboard() {
        EditorDriver editor;
        editor.willChooseFile(editor.path("mine.tree"));
        editor.press("Ctrl+S");
        editor.window().greet(false);
        auto& page = editor.find<StartPage>();
        editor.press("H"); // It would hide a part.
        QVERIFY(page.isVisible() && editor.undoSteps() == 0);
        for (int tab = 0; tab < 12; ++tab) {
            editor.press("Tab");
            QVERIFY(page.isAncestorOf(QApplication::focusWidget()));
        }
        auto& plants = editor.find<PresetBrowser>("startPlants");
        plants.setFocus();
        plants.setCurrentItem(plants.findItems("Daisy", Qt::MatchExactly).at(0));
        editor.press("Return");
        QVERIFY(page.isHidden() && editor.plant() == preset("daisy"));

        editor.trigger("start-page");
        editor.find<QListWidget>("startRecent").setFocus();
        editor.press("Home");
        editor.press("Return");
        QVERIFY(page.isHidden() && editor.window().document().filePath() == editor.path("mine.tree"));

        editor.trigger("start-page");
        editor.find<QCheckBox>({}, &page).click();
        editor.press("Esc");
        editor.window().greet(false);
        QVERIFY(page.isHidden());
    }

    void theManualOpensAtTheWorkspaceAndAllItsLinksLeadSomewhere() {
        EditorDriver editor;
        editor.press("Ctrl+2");
        editor.press("F1");
        auto& page = editor.find<QTextBrowser>("manualPage");
        QCOMPARE(page.source(), QUrl("leaves.md"));
        emit page.anchorClicked(QUrl("tree-format.md#limits"));
        QVERIFY(page.toPlainText().contains("Limits") && page.verticalScrollBar()->value() > 0);

        const QDir docs(sourcePath("docs"));
        QCOMPARE(editor.find<QListWidget>("manualContents").count(), docs.entryList({"*.md"}).size() - 1);
        for (const QString& name : docs.entryList({"*.md"})) {
            const QString text = QString::fromUtf8(contentsOf(docs.filePath(name)));
            for (const auto& link : QRegularExpression(R"(\]\(([^:)#]*)#?([^:)]*)\))").globalMatch(text)) {
                const QString target = docs.filePath(link.captured(1).isEmpty() ? name : link.captured(1));
                const QRegularExpression heading("\n#+ \\W*" + link.captured(2).replace('-', "\\W+") + "\\W*\n",
                                                 QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(QFileInfo::exists(target) &&
                             (link.captured(2).isEmpty() || QString::fromUtf8(contentsOf(target)).contains(heading)),
                         qPrintable(name + ": " + link.captured()));
            }
        }
    }

    void everyControlHasANameAndCanBeReachedByKeyboard() {
        ForestDriver editor;
        QSet<QString> faults;
        for (const char* command : {"forest-workspace", "play-workspace", "leaf-workspace", "plant-workspace", "export",
                                    "browse-variations", "manual", "start-page"}) {
            editor.trigger(command);
            for (const QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
                if (dock->toggleViewAction()->isVisible() && !dock->toggleViewAction()->isChecked()) {
                    dock->toggleViewAction()->trigger();
                }
            }
            audit(editor.window(), faults);
            auto& pages = editor.find<QTabBar>("pages");
            for (int page = 0; page < pages.count() && QString(command) == "plant-workspace"; ++page) {
                pages.setCurrentIndex(page);
                audit(editor.window(), faults);
            }
        }
        for (const QString& fault : std::as_const(faults)) {
            qWarning() << fault;
        }
        QVERIFY(faults.empty());
    }

    void noWorkspaceGivesAKeyTwoCommands() {
        ForestDriver editor;
        for (const char* workspace : {"forest-workspace", "play-workspace", "leaf-workspace", "plant-workspace"}) {
            editor.trigger(workspace);
            QHash<QKeySequence, const QAction*> owners;
            for (QList<QAction*> left = editor.window().menuBar()->actions(); !left.empty();) {
                const QAction* const action = left.takeLast();
                if (!action->isVisible()) {
                    continue;
                }
                left << (action->menu() != nullptr ? action->menu()->actions() : QList<QAction*>());
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(owners.value(key, action) == action, qPrintable(key.toString() + " in " + workspace));
                    owners[key] = action;
                }
            }
        }
    }

    void undoWorksInTheForestsExportDialog() {
        ForestDriver editor;
        ForestDocument& document = editor.window().forestDocument();
        const int first = document.forest().seed;
        QVERIFY(document.edit("Seed", [](ForestSpec& forest) {
            forest.seed += 1;
            return Status();
        }));
        int undone = -1;
        editor.willAnswer([&](QWidget& dialog) {
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            QTest::keySequence(&dialog, QKeySequence::Undo);
            undone = document.forest().seed;
            dialog.close();
        });
        editor.trigger("export-forest");
        QCOMPARE(undone, first);
    }

    void keysMoveBetweenPanelsAndTurnTheView() {
        EditorDriver editor;
        QSet<QString> visited;
        for (int press = 0; press < 7; ++press) {
            editor.press("F6");
            for (const QWidget* widget = QApplication::focusWidget(); widget != nullptr;
                 widget = widget->parentWidget()) {
                visited << widget->objectName();
            }
        }
        QVERIFY(visited.contains(
            {"plantView", "presetDock", "materialDock", "partDock", "inspectorDock", "editsDock", "environmentDock"}));
        editor.viewport().setFocus();
        const Camera before = editor.viewport().view().camera;
        editor.press("Right");
        editor.press("PgUp");
        QCOMPARE(editor.viewport().view().camera.yaw, before.yaw + 10);
        QVERIFY(editor.viewport().view().camera.distance < before.distance);
    }

    void theEditorSpeaksTheChosenLanguageAndFilesDoNot_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("oak");
        QTest::addColumn<QString>("typed");
        QTest::newRow("German") << "de"
                                << "&Datei"
                                << "Eiche"
                                << "7,5";
        QTest::newRow("Japanese") << "ja"
                                  << "ファイル(&F)"
                                  << "オーク"
                                  << "7.5";
    }

    void theEditorSpeaksTheChosenLanguageAndFilesDoNot() {
        QFETCH(QString, code);
        QFETCH(QString, fileMenu);
        QFETCH(QString, oak);
        QFETCH(QString, typed);
        EditorDriver().trigger("language-" + code);
        const auto backToEnglish = qScopeGuard([] {
            QLocale::setDefault(QLocale::c());
            QSettings().clear();
            applyLanguage();
        });
        QLocale::setDefault(QLocale(code));
        applyLanguage();
        EditorDriver editor(true);
        QCOMPARE(editor.window().menuBar()->actions().constFirst()->text(), fileMenu);
        QCOMPARE(editor.find<PresetBrowser>().findItems(oak, Qt::MatchExactly).size(), 1);
        QVERIFY(editor.control<QDoubleSpinBox>("height").accessibleName() != "Height");
        QVERIFY(!editor.find<QAction>("play-workspace").iconText().contains('('));
        QCOMPARE(editor.find<QAction>("save").toolTip().count('('), 0);
        editor.window().resize(1100, 700);
        QTRY_VERIFY(editor.find<QToolBar>("toolBar").findChild<QToolButton*>("qt_toolbar_ext_button")->isVisible());
        for (QAction* tab : editor.find<QToolBar>("workspaceBar").actions()) {
            QVERIFY(editor.find<QToolBar>("workspaceBar").widgetForAction(tab)->isVisible());
        }
        editor.type("height", typed);
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(editor.path("a.tree"))), "\nheight: 7.5\n");
        QVERIFY(
            !QString::fromStdString(loadPlantFile(editor.path("none.tree")).error().message).contains("cannot read"));
    }

    void everythingFitsASmallScreen_data() {
        QTest::addColumn<QString>("code");
        for (const char* code : {"en", "de", "ja"}) {
            QTest::newRow(code) << code;
        }
    }

    void everythingFitsASmallScreen() {
        NEEDS_LINUX("It starts an X server");
        QFETCH(QString, code);
        if (QGuiApplication::platformName() != "xcb") { // 768 pixels, less a task bar.
            QCOMPARE(QProcess::execute("xvfb-run",
                                       {"-a", "-s", "-screen 0 1366x728x24 -noreset", "env", "QT_QPA_PLATFORM=xcb",
                                        QCoreApplication::applicationFilePath(), "everythingFitsASmallScreen:" + code}),
                     0);
            return;
        }
        EditorDriver().trigger("language-" + code);
        applyLanguage();
        ForestDriver editor;
        QStringList faults;
        editor.window().resize(MainWindow().size()); // The driver has a size of its own.
        editor.trigger("show-rules");
        const auto& tools = editor.find<QToolBar>("toolBox");
        for (QAction* tool : tools.actions()) {
            tool->trigger();
            auditSizes(tool->objectName(), faults);
            QVERIFY2(tools.widgetForAction(tool)->isVisible(), qPrintable(tool->objectName()));
        }
        for (const char* command : {"play-workspace", "leaf-workspace", "add-outline", "source", "plant-workspace",
                                    "mesh-script", "export", "browse-variations", "manual"}) {
            editor.trigger(command);
            auditSizes(command, faults);
        }
        auto& pages = editor.find<QTabBar>("pages");
        for (int page = 0; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            auditSizes(pages.tabText(page), faults);
        }

        editor.trigger("forest-workspace");
        write(editor.path("flat.r16"), QByteArray(qsizetype{2} * 33 * 33, 0));
        int dialogs = 0;
        const auto auditDialog = [&](QWidget& dialog) {
            auditSizes(dialog.windowTitle(), faults);
            ++dialogs;
            dialog.close();
        };
        editor.willAnswer(auditDialog);
        editor.trigger("export-forest");
        editor.willAnswer(auditDialog);
        editor.drop(editor.path("flat.r16"));
        QTRY_COMPARE(dialogs, 2);
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

QTEST_MAIN(EditorHelpTest)
#include "tst_editor_help.moc"
