#include "app/inspector/value_editor.h"
#include "app/theme.h"
#include "core/base/random.h"
#include "tests/support/forest_driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <future>

#ifdef Q_OS_LINUX
#include <fstream>
#include <malloc.h>
#include <unistd.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

/// In megabytes. Only Linux says.
struct Memory {
    double inUse = 0;
    double resident = 0;
};

Memory memoryNow() {
#ifdef Q_OS_LINUX
    const struct mallinfo2 heap = mallinfo2();
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return {static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20), pages * getpagesize() / (1 << 20)};
#else
    return {};
#endif
}

/// Works the window as a monkey would. The driver closes each dialog that opens.
class Monkey {
public:
    Monkey(ForestDriver& editor, std::uint64_t seed) : m_editor(editor), m_random(seed) {}

    void act() {
        const float chance = m_random.unit();
        if (chance < 0.06F) {
            constexpr std::array tabs{"plant", "plant", "leaf", "leaf", "forest", "forest", "forest", "play"};
            m_editor.trigger(QString("%1-workspace").arg(tabs[below(tabs.size())]));
        } else if (chance < 0.4F) {
            chooseCommand();
        } else if (chance < 0.7F) {
            useControl();
        } else {
            dragInView();
        }
        QTest::qWait(1);
    }

private:
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(m_random.unit() * static_cast<float>(count)) % count;
    }

    template <class T>
    T any(const QList<T>& all) {
        return all.empty() ? T() : all[static_cast<qsizetype>(below(all.size()))];
    }

    QPoint placeIn(const QWidget& widget) {
        return {static_cast<int>(below(widget.width())), static_cast<int>(below(widget.height()))};
    }

    static void addCommands(const QList<QAction*>& actions, QList<QAction*>& commands) {
        for (QAction* action : actions) {
            if (const QMenu* menu = QMenu::menuInAction(action); menu != nullptr && action->isVisible()) {
                addCommands(menu->actions(), commands);
            } else if (action->isVisible() && action->isEnabled() && !action->isSeparator()) {
                commands << action;
            }
        }
    }

    void chooseCommand() {
        QList<QAction*> commands;
        addCommands(m_editor.window().menuBar()->actions().mid(1), commands); // File starts other documents.
        any(commands)->trigger();
    }

    QWidget* anyShown(const std::function<bool(QWidget*)>& suits) {
        QList<QWidget*> widgets = m_editor.window().findChildren<QWidget*>();
        widgets.removeIf([&](QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() || !suits(widget);
        });
        return any(widgets);
    }

    void useControl() {
        QWidget* const control = anyShown([](const QWidget* widget) {
            return std::ranges::any_of(
                std::array{"QSlider", "QComboBox", "QCheckBox", "QTabBar", "QTreeView", "coppice::CurveEditor"},
                [&](const char* kind) { return widget->inherits(kind); });
        });
        if (auto* slider = qobject_cast<QSlider*>(control)) {
            dragSlider(slider);
        } else if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, placeIn(*list->viewport()) / 2);
        } else if (qobject_cast<QComboBox*>(control) != nullptr) {
            QTest::keyClick(control, m_random.unit() < 0.5F ? Qt::Key_Up : Qt::Key_Down);
        } else if (qobject_cast<QCheckBox*>(control) != nullptr) {
            QTest::keyClick(control, Qt::Key_Space);
        } else if (control != nullptr) {
            QTest::mouseClick(control, Qt::LeftButton, {}, placeIn(*control));
        }
    }

    /// The last action may yet replace the panel.
    void dragSlider(const QPointer<QSlider>& slider) {
        QPoint place = placeIn(*slider);
        QTest::mousePress(slider, Qt::LeftButton, {}, place);
        for (int move = 0; move < 2 && slider != nullptr; ++move) {
            place = move == 0 ? place : placeIn(*slider);
            moveMouse(*slider, place, Qt::LeftButton);
            QCoreApplication::processEvents();
        }
        if (slider != nullptr) {
            QTest::mouseRelease(slider, Qt::LeftButton, {}, place);
        }
    }

    void dragInView() {
        const QPointer<QWidget> view = anyShown([](const QWidget* widget) {
            return std::ranges::any_of(
                std::array{"coppice::RenderedView", "coppice::OutlineCanvas", "coppice::NodeCanvas"},
                [&](const char* kind) { return widget->inherits(kind); });
        });
        if (view != nullptr) {
            QPoint place = (placeIn(*view) + placeIn(*view)) / 2;
            QTest::mousePress(view, Qt::LeftButton, {}, place);
            for (std::size_t move = below(4); move > 0; --move) {
                place += (placeIn(*view) - view->rect().center()) / 6;
                moveMouse(*view, place, Qt::LeftButton);
            }
            QTest::mouseRelease(view, Qt::LeftButton, {}, place);
        }
    }

    ForestDriver& m_editor;
    Random m_random;
};

} // namespace

class EditorRandomTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadAtRestGivesBackWhatItsJobFreed() {
        const double before = memoryNow().inUse;
        std::vector<std::vector<char>> kept;
        std::promise<Memory> done;
        NewestJobThread thread;
        thread.post([&] {
            std::vector<std::vector<char>> pieces(4000, std::vector<char>(50'000, 1));
            for (std::size_t i = 0; i < pieces.size(); i += 100) {
                kept.push_back(std::move(pieces[i])); // They pin the heap.
            }
            done.set_value(memoryNow());
        });
        const Memory full = done.get_future().get();
        if (full.inUse < before + 150) {
            QSKIP("The heap is not glibc's");
        }
        QTRY_VERIFY_WITH_TIMEOUT(memoryNow().resident < full.resident - 150, 60'000);
    }

    void numberFieldsLeaveNothingBehind() {
        applyTheme();
        const ParameterInfo info{.key = "share", .slider = {0, 1}, .hard = {0, 1}, .defaultValue = 0.F};
        const auto inUseAfter = [&](int fields) {
            {
                QWidget panel;
                for (int field = 0; field < fields; ++field) {
                    ValueEditor::create(info)->setParent(&panel);
                }
            }
            QCoreApplication::processEvents();
            return memoryNow().inUse;
        };
        const double before = inUseAfter(1000);
        if (before == 0) {
            QSKIP("The heap is not glibc's");
        }
        const double kept = inUseAfter(5000) - before;
        // Qt's tables grow by 1.7 MB to hold so many at once. The leak would add 5.7.
        QVERIFY2(kept < 3, qPrintable(QString::number(kept)));
    }

    void randomActionsCanAllBeUndoneAndLeakNothing() {
        ForestDriver editor;
        const ForestSpec firstForest = editor.forest();
        Monkey monkey(editor, qEnvironmentVariableIntValue("COPPICE_SEED"));
        std::vector<Memory> rounds(soakOr(12, 2));
        // A longer round would overflow the undo list.
        for (Memory& after : rounds) {
            for (int action = 0; action < soakOr(2000, 150); ++action) {
                monkey.act();
            }
            qInfo("%d steps in the plant, and %d in the forest", editor.undoSteps(), editor.steps());
            QVERIFY(editor.undoSteps() + editor.steps() > 0);
            for (const char* tab : {"forest-workspace", "plant-workspace"}) {
                editor.trigger(tab);
                for (QAction* action :
                     editor.window().findChildren<QAction*>(QRegularExpression("^play(?!-workspace)"))) {
                    action->setChecked(false);
                }
                while (editor.find<QAction>("undo").isEnabled()) {
                    editor.trigger("undo");
                }
            }
            QCOMPARE(editor.plant(), quickPreset("oak"));
            QCOMPARE(editor.forest(), firstForest);

            editor.window().showForest(firstForest, editor.path("small.forest")); // Drops what could be redone.
            editor.waitForFinePicture();                                          // A view holds what it last drew.
            editor.window().showPlant(quickPreset("oak"), ":/quick");
            editor.trigger("leaf-workspace");
            editor.waitForPicture();
            editor.trigger("plant-workspace");
            editor.waitForPicture();
            QTest::qWait(soakOr(3000, 0));
            after = memoryNow();
            qInfo("%.0f MB are in use, and %.0f MB resident", after.inUse, after.resident);
        }
        if (qEnvironmentVariableIsSet("COPPICE_SOAK")) {
            // The first half fills the caches of pipelines, which hold some 300 MB. Rounds differ by 50 MB or so.
            const auto inUseFrom = [&](std::size_t first) {
                return rounds[first].inUse + rounds[first + 1].inUse + rounds[first + 2].inUse;
            };
            QVERIFY(inUseFrom(9) < inUseFrom(6) * 1.1);
            QVERIFY(rounds.back().resident < rounds.back().inUse * 2);
        }
    }
};

QTEST_MAIN(EditorRandomTest)
#include "app/documents/newest_job_thread.h"
#include "tst_editor_random.moc"
