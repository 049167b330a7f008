#include "app/directing/branch_card.h"
#include "app/directing/directing_tools.h"
#include "app/directing/shaper_gizmo.h"
#include "app/parts/part_list.h"
#include "app/shell/preset_browser.h"
#include "app/variations/variation_browser.h"
#include "core/plant/grow/branch_ids.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/user_presets.h"
#include "tests/support/editor_driver.h"
#include "tests/support/key_driver.h"

#include <QInputDialog>
#include <QMenu>
#include <QTabBar>
#include <QTreeWidget>

using namespace coppice;
using namespace coppice::test;

namespace {

class Hands : public EditorDriver {
public:
    Hands() {
        window().showPlant(steadyOak(), ":/quick");
        waitForPlant();
        waitForPicture();
    }

    Projection view() { return find<DirectingTools>().director().projection(); }
    const PlantAsset& built() {
        waitForPlant();
        return window().livePlant().asset();
    }
    QTreeWidget& list() { return find<QTreeWidget>("edits"); }

    /// Empty if there is no such branch.
    std::span<const Node> nodesOf(const std::string& id) {
        const Skeleton& skeleton = built().mesh->skeleton;
        const std::uint32_t branch = findBranch(plant(), skeleton, id);
        return branch == noBranch ? std::span<const Node>() : skeleton.nodesOf(skeleton.branches[branch]);
    }
    QPoint pixelOn(const std::string& id, float share) {
        return view().pixelOf(sampleAxis(nodesOf(id), share).position).toPoint();
    }

    void clickAt(QPoint pixel) { QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixel); }
    void dragFrom(QPoint from, QPoint by, bool letsGo = true) {
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 8; ++step) {
            moveMouse(viewport(), from + by * step / 8, Qt::LeftButton);
            QCoreApplication::processEvents();
        }
        if (letsGo) {
            QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, from + by);
        }
    }
    void dragHandle(ShaperGizmo::Handle::Job job, QPoint by) {
        const std::vector<ShaperGizmo::Handle> handles = ShaperGizmo(plant().shapers.back(), view()).handles(true);
        dragFrom(view().pixelOf(std::ranges::find(handles, job, &ShaperGizmo::Handle::job)->point).toPoint(), by);
    }

    /// What goes wrong in undoing all, redoing it, saving, reopening and saving again.
    std::string faultOfRoundTrip() {
        PlantSpec after = plant();
        const std::shared_ptr<const PlantMesh> mesh = built().mesh;
        const int steps = undoSteps();
        viewport().setFocus();
        for (int i = 0; i < steps; ++i) {
            press("Ctrl+Z");
        }
        if (plant() != steadyOak() || sameMesh(built().mesh->wood, mesh->wood)) {
            return "undo does not bring the oak back";
        }
        for (int i = 0; i < steps; ++i) {
            press("Ctrl+Shift+Z");
        }
        willChooseFile(path("first.tree"));
        press("Ctrl+S");
        willChooseFile(path("first.tree"));
        press("Ctrl+O");
        willChooseFile(path("second.tree"));
        press("Ctrl+Shift+S");
        after.camera = plant().camera; // Saving adds it.
        const bool isSame = undoSteps() == 0 && plant() == after && sameMesh(built().mesh->wood, mesh->wood) &&
                            sameMesh(built().mesh->foliage, mesh->foliage);
        return isSame && contentsOf(path("first.tree")) == contentsOf(path("second.tree")) ? "" : "it reopens changed";
    }
};

// The oak's left fork is plain to see from the front.
const std::string fork0 = "trunk:0/:0";
constexpr float held = 0.45F;

} // namespace

class EditorDirectingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("COPPICE_USER_FOLDER", (m_home.path() + "/coppice").toUtf8()); }

    void aPickedBranchLightsUpAndShowsItsFigures() {
        Hands editor;
        const QPoint pixel = editor.pixelOn(fork0, held);
        const QColor before = editor.viewport().grab().toImage().pixelColor(pixel);
        editor.clickAt(pixel);
        QVERIFY(editor.viewport().grab().toImage().pixelColor(pixel).red() > before.red() + 30);
        QCOMPARE(editor.find<PartList>().currentPart(), "trunk");
        const auto& card = editor.find<BranchCard>({}, &editor.find<QWidget>("inspectorDock"));
        QVERIFY(card.isVisible() && card.text().contains("trunk:0/:0") && card.text().contains("m long") &&
                editor.undoSteps() == 0);
        editor.press("Del"); // The branch, and not its part.
        QVERIFY(editor.nodesOf(fork0).empty() && editor.plant().parts == steadyOak().parts);
        editor.dragFrom(editor.pixelOn("trunk:0", 0.1F), {60, 0});
        QVERIFY(editor.viewport().view().camera.yaw != 0 && editor.undoSteps() == 1);
    }

    void eachToolIsOneStepThatSurvivesSaving_data() {
        QTest::addColumn<QString>("key");
        for (const char* key : {"X", "Shift+X", "B", "L", "T", "S", "R", "D"}) {
            QTest::newRow(key) << key;
        }
    }

    void eachToolIsOneStepThatSurvivesSaving() {
        QFETCH(QString, key);
        Hands editor;
        const QString usualHint = editor.find<DirectingTools>().director().hint();
        editor.press(qPrintable(key));
        QVERIFY(editor.viewport().cursor().shape() == Qt::BitmapCursor &&
                editor.find<DirectingTools>().director().hint() != usualHint);
        const std::span<const Node> nodes = editor.nodesOf(fork0);
        const std::vector<Node> was(nodes.begin(), nodes.end());
        const QPoint from = editor.pixelOn(fork0, held);
        const QPoint by = key == "T" ? QPoint(60, 0) : key == "L" || key == "S" ? QPoint(-20, -30) : QPoint(-30, 18);
        if (key.endsWith("X") || key == "R") {
            editor.clickAt(from);
        } else {
            editor.dragFrom(from, by);
        }
        QVERIFY(editor.undoSteps() == 1 && editor.plant().edits.size() == 1 && editor.list().topLevelItemCount() == 1);
        const std::span<const Node> now = editor.nodesOf(fork0);
        const auto isNear = [](QPoint a, QPoint b, int pixels) { return (a - b).manhattanLength() <= pixels; };
        if (key == "X") {
            QVERIFY(now.empty());
        } else if (key == "Shift+X") {
            QVERIFY(isNear(editor.pixelOn(fork0, 1), from, 4));
        } else if (key == "B") {
            QVERIFY(
                isNear(editor.pixelOn(fork0, held), from + by, by.manhattanLength() * 2 / 5)); // Wood does not stretch.
        } else if (key == "L") {
            QVERIFY(now.back().position.y > was.back().position.y + 1);
        } else if (key == "T") {
            QVERIFY(now[4].radius > 1.25F * was[4].radius);
        } else if (key == "S") {
            QVERIFY(now[0].position.y > was[0].position.y + 1 && editor.plant().edits[0].turn != 0);
        } else if (key == "R") {
            QVERIFY(now[0].position == was[0].position && now.back().position != was.back().position);
        } else {
            QVERIFY(isNear(editor.pixelOn(fork0 + "/limbs:d0", 1), from + by, 14) &&
                    !editor.nodesOf(fork0 + "/limbs:d0/branches:0").empty());
        }
        VERIFY_NO_FAULT(editor.faultOfRoundTrip());
    }

    void aTrunkIsDrawnFromTheGroundAndEscapeCancelsADrag() {
        Hands editor;
        editor.press("D");
        const Camera camera = editor.viewport().view().camera;
        editor.dragFrom({15, 15}, {40, 40}); // In the sky.
        const QPoint foot = editor.view().pixelOf({5, 0, 0}).toPoint();
        editor.dragFrom(foot, {0, -80}, false);
        QCOMPARE(editor.plant().edits.size(), 1);
        editor.press("Esc");
        QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, foot - QPoint(0, 80));
        QVERIFY(editor.undoSteps() == 0 && editor.plant() == steadyOak() && editor.viewport().view().camera == camera);
        editor.waitForPlant();
        editor.dragFrom(foot, {0, -80});
        QVERIFY(!editor.nodesOf("trunk:d0").empty());
        QVERIFY(glm::distance(editor.nodesOf("trunk:d0")[0].position, {5, 0, 0}) < 0.2F &&
                !editor.nodesOf("trunk:d0/limbs:0").empty());
        VERIFY_NO_FAULT(editor.faultOfRoundTrip());
    }

    void shapersFollowTheirGizmos() {
        using Job = ShaperGizmo::Handle::Job;
        Hands editor;
        const auto last = [&]() -> const Shaper& { return editor.plant().shapers.back(); };
        editor.trigger("add-wall");
        const Shaper wall = last();
        editor.dragHandle(Job::Move, {-20, 15});
        QVERIFY(last().x < wall.x - 0.5F && last().y == wall.y);
        editor.dragHandle(Job::Size, {-10, 0});
        editor.dragHandle(Job::Turn, {30, 0});
        QVERIFY(last().width > wall.width + 0.2F && last().yaw == 21 && editor.undoSteps() == 4);

        editor.trigger("add-attractor");
        const Shaper attractor = last();
        editor.dragHandle(Job::Place, {-30, -30});
        editor.dragHandle(Job::Range, {-20, -20});
        QVERIFY(last().y > attractor.y + 1 && last().range < attractor.range - 1);
        editor.trigger("add-wind");
        editor.dragHandle(Job::Strength, {26, 0});
        QVERIFY(std::abs(last().strength - 0.5F) < 0.03F);

        write(editor.path("tent.obj"), "v 0 0 0\nv 4 0 0\nv 2 6 1\nv 0 0 3\nf 1 2 3\nf 1 3 4\nf 2 4 3\n");
        editor.willChooseFile(editor.path("tent.obj"));
        editor.trigger("add-model");
        QVERIFY(last().size() == Vec3(4, 6, 3) && editor.built().shaperModels.size() == 1);
        editor.trigger("add-filled-volume");
        editor.type("shapers.4.width", "7");
        QCOMPARE(last().width, 7);
        VERIFY_NO_FAULT(editor.faultOfRoundTrip());
        QVERIFY(contentsOf(editor.path("first.tree")).contains("model: tent.obj"));
    }

    void theListSwitchesMarksAndDeletesEdits() {
        Hands editor;
        editor.press("X");
        editor.clickAt(editor.pixelOn(fork0, held));
        QTreeWidget& list = editor.list();
        QVERIFY(editor.nodesOf(fork0).empty());
        list.setFocus();
        editor.press("Space");
        QVERIFY(!editor.plant().edits[0].isOn && !editor.nodesOf(fork0).empty());
        editor.press("Ctrl+Z");

        editor.clickPart("trunk");
        editor.type("parts.trunk.forks.count", "0");
        editor.waitForPlant();
        QVERIFY(list.topLevelItem(0)->text(0).contains("gone") && editor.plant().edits.size() == 1);
        editor.trigger("undo");
        editor.waitForPlant();
        QCOMPARE(list.topLevelItem(0)->text(0), "Prune");
        list.setFocus();
        editor.press("Del");
        QVERIFY(editor.plant() == steadyOak());
    }

    void barkHidesTheLimbsInsideAndBehindIt() {
        Hands editor;
        // A short, stout trunk alone with its limbs, so that the picture is large.
        editor.window().showPlant(
            with(quickPreset("baobab"), {"parts.branches.visible=false", "wood.collar=0", "parts.trunk.forks.count=0",
                                         "parts.limbs.attach.count=9", "parts.limbs.attach.start=0.5"}),
            ":/quick");
        editor.waitForPicture();
        const PlantAsset plant = editor.built();
        const Skeleton& skeleton = plant.mesh->skeleton;
        const Projection view = editor.view();
        int tried = 0;
        for (std::uint32_t limb = 0; limb < skeleton.branches.size(); ++limb) {
            const Branch& branch = skeleton.branches[limb];
            if (branch.parent != 0 || branch.isFork) {
                continue;
            }
            const std::span<const Node> nodes = skeleton.nodesOf(branch);
            const Node joint = sampleAxis(skeleton.nodesOf(skeleton.branches[0]), branch.onParent);
            const Vec3 course = glm::normalize(nodes[1].position - nodes[0].position);
            if (glm::dot(course, view.forward()) < 0.1F) {
                continue; // Only one that leaves on the far side is hidden there.
            }
            const QPoint pixel = view.pixelOf(nodes[0].position + course * (0.5F * joint.radius)).toPoint();
            editor.clickAt(pixel);
            // The saddle of a limb on the near side may cover the trunk there.
            const std::string picked = editor.find<DirectingTools>().selection().branch();
            QVERIFY(!picked.empty() && picked != branchId(plant.spec, skeleton, limb));
            tried += picked == "trunk:0" ? 1 : 0;
        }
        QVERIFY(tried >= 2);
    }

    void variationsAreDrawnAdoptedAndLocked() {
        Hands editor;
        editor.press("V");
        auto& browser = editor.find<VariationBrowser>();
        auto& grid = editor.find<QListWidget>("variations");
        const auto choose = [&](int cell) {
            if (QTest::qWaitFor([&] { return !browser.isBusy(); }, 300'000)) {
                QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualItemRect(grid.item(cell)).center());
            }
        };
        choose(2);
        QVERIFY(editor.plant() == with(steadyOak(), {"seed=5"}) && editor.undoSteps() == 1);
        const auto pictureOf = [&](int cell) { return grid.item(cell)->icon().pixmap(64).toImage(); };
        QVERIFY(pictureOf(2) != pictureOf(1) && pictureOf(11) != pictureOf(10) && !browser.isBusy());
        editor.trigger("undo");

        editor.find<QTabBar>("variationKinds").setCurrentIndex(1);
        editor.find<QTreeWidget>("locks").topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QTRY_COMPARE(editor.undoSteps(), 1);
        choose(3);
        const PlantSpec oak = steadyOak();
        QVERIFY(editor.plant().parts != oak.parts && editor.plant().height == oak.height &&
                editor.plant().crown == oak.crown);
        browser.close();
        VERIFY_NO_FAULT(editor.faultOfRoundTrip());
    }

    void aPlantIsKeptAsAPreset() {
        Hands editor;
        editor.type("height", "11");
        const auto saveAs = [&](const QString& name) {
            editor.willAnswer([name](QWidget& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue(name);
                dynamic_cast<QInputDialog&>(dialog).accept();
            });
            editor.trigger("save-preset");
        };
        saveAs("Oak");
        VERIFY_CONTAINS(editor.messages.join(' '), "built-in");
        saveAs("Low oak");
        QVERIFY(preset("low-oak").height == 11 && !QImage(userPresets().at(0).thumbnailPath).isNull());
        editor.willPress(QMessageBox::Discard);
        editor.choosePreset("Low oak");
        QVERIFY(editor.plant().name == "Low oak" && editor.window().document().filePath().isEmpty());

        auto& presets = editor.find<PresetBrowser>();
        emit presets.customContextMenuRequested(presets.visualItemRect(presets.item(0)).center());
        editor.willPress(QMessageBox::Yes);
        editor.trigger("delete-preset");
        QVERIFY(userPresets().empty() && presets.findItems("Low oak", Qt::MatchExactly).empty());
    }

    void noTwoCommandsShareAKey() {
        EditorDriver editor;
        for (const char* workspace : {"plant-workspace", "leaf-workspace"}) {
            editor.trigger(workspace);
            QSet<QKeySequence> taken;
            for (const QAction* action : editor.window().findChildren<QAction*>()) {
                for (const QKeySequence& key : action->isEnabled() && action->shortcutContext() == Qt::WindowShortcut
                                                   ? action->shortcuts()
                                                   : QList<QKeySequence>()) {
                    QVERIFY2(!taken.contains(key), qPrintable(key.toString() + ' ' + workspace));
                    taken.insert(key);
                }
            }
        }
    }

    void keysAloneBendABranch() {
        constexpr float clear = 0.3F; // No limb is near enough to take the pointer.
        Hands editor;
        const float yaw = editor.viewport().view().camera.yaw;
        const QPoint from = editor.pixelOn(fork0, clear);
        KeyDriver keys(editor, editor.viewport());
        editor.press("B");
        keys.drag(from, from - QPoint(30, 0));
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.pixelOn(fork0, clear).x() < from.x() - 10);
        QCOMPARE(editor.viewport().view().camera.yaw, yaw);

        const float distance = editor.viewport().view().camera.distance;
        editor.press("PgUp");
        QVERIFY(editor.viewport().view().camera.distance < distance);
        editor.press("F8");
        editor.press("Right");
        QCOMPARE(editor.viewport().view().camera.yaw, yaw + 10);
    }

    void leavingTheViewEndsADragByKeys() {
        Hands editor;
        const QPoint from = editor.pixelOn(fork0, held);
        KeyDriver keys(editor, editor.viewport());
        editor.press("B");
        keys.hold(from, from - QPoint(30, 0));
        editor.find<PartList>().setFocus();
        QVERIFY(editor.window().findChild<KeyPointer*>() == nullptr);
        const PlantSpec bent = editor.plant();
        moveMouse(editor.viewport(), from + QPoint(60, 0), Qt::NoButton);
        QVERIFY(editor.undoSteps() == 1 && editor.plant() == bent);
    }

private:
    QTemporaryDir m_home;
};

QTEST_MAIN(EditorDirectingTest)
#include "tst_editor_directing.moc"
