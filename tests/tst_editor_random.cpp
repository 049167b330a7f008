#include "core/base/random.h"
#include "tests/support/forest_driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>

#ifdef Q_OS_LINUX
#include <malloc.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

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
    void randomActionsCanAllBeUndoneAndLeakNothing() {
        ForestDriver editor;
        const ForestSpec firstForest = editor.forest();
        Monkey monkey(editor, qEnvironmentVariableIntValue("COPPICE_SEED"));
        std::vector<double> megabytes(soakOr(3, 2));
        // The first rounds make what is made once: panels, renderers and shaders. A longer one would overflow the undo
        // list.
        for (std::size_t round = 0; round < megabytes.size(); ++round) {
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
#ifdef Q_OS_LINUX
            const struct mallinfo2 heap = mallinfo2();
            megabytes[round] = static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#endif
            qInfo("%.0f MB are in use", megabytes[round]);
        }
        if (qEnvironmentVariableIsSet("COPPICE_SOAK")) { // Short rounds have not opened every panel.
            QVERIFY(megabytes[2] < megabytes[1] * 1.1);
        }
    }
};

QTEST_MAIN(EditorRandomTest)
#include "tst_editor_random.moc"
