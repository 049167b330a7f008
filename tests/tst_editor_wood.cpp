#include "app/directing/branch_picking.h"
#include "app/directing/directing_tools.h"
#include "app/parts/part_list.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/wood/scars.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"

#include <QDoubleSpinBox>
#include <QMimeData>

using namespace coppice;
using namespace coppice::test;

namespace {

class Carver : public EditorDriver {
public:
    Carver() {
        window().showPlant(steadyOak(), ":/quick");
        waitForPlant();
        waitForPicture();
        viewport().closeIn({{-3, 0, -3}, {3, 6, 3}});
        viewport().setFocus();
    }

    Projection view() { return find<DirectingTools>().director().projection(); }
    const PlantAsset& built() {
        waitForPlant();
        return window().livePlant().asset();
    }
    QPoint pixelOn(const std::string& id, float share) {
        const Skeleton& skeleton = built().mesh->skeleton;
        return view()
            .pixelOf(
                sampleAxis(skeleton.nodesOf(skeleton.branches.at(findBranch(plant(), skeleton, id))), share).position)
            .toPoint();
    }
    void clickAt(QPoint pixel) { QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixel); }
    void dragFrom(QPoint from, QPoint by) {
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 6; ++step) {
            moveMouse(viewport(), from + by * step / 6, Qt::LeftButton);
        }
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, from + by);
    }
    bool shows(Coat coat) {
        return std::ranges::any_of(built().mesh->wood.vertices,
                                   [&](const Vertex& vertex) { return coatOf(vertex) == coat; });
    }
    QPoint pixelOfScar() {
        const Scar scar = scarOf(plant(), built().mesh->skeleton, plant().edits.at(0)).value_or(Scar{});
        return view()
            .pixelOf(barkPointOf(plant(), built().mesh->skeleton, scar.branch, scar.along, scar.turn).position)
            .toPoint();
    }
    bool dropPart(const QString& part, const QString& onto) {
        auto& parts = find<PartList>();
        QMimeData data;
        data.setData(PartList::dragType, part.toUtf8());
        const QPoint at =
            parts.visualItemRect(parts.findItems(onto, Qt::MatchExactly | Qt::MatchRecursive).at(0)).center();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop}) {
            QCoreApplication::sendEvent(parts.viewport(), event);
        }
        QCoreApplication::processEvents();
        return move.isAccepted();
    }
};

} // namespace

class EditorWoodTest : public QObject {
    Q_OBJECT

private slots:
    void aScarBesideAForkIsNotBuriedWithTheLimb() {
        Carver editor;
        editor.trigger("knot-tool");
        const PlantAsset asset = editor.built();
        const Skeleton& skeleton = asset.mesh->skeleton;
        const WoodSurface trunk(asset.spec.wood, skeleton, 0);
        // The triangles of a collar count as the limb's, even those that lie on the trunk.
        std::map<float, QPoint> nearTrunk; // Farthest from the limb first.
        for (int i = 0; i < 40 * 40; ++i) {
            const QPoint pixel = editor.view().pixelOf({0, 4, 0}).toPoint() + 5 * QPoint(i % 40 - 20, i / 40 - 20);
            if (const auto hit = pickBranch(asset, editor.view(), pixel);
                hit && hit->bark && hit->branch != 0 && std::abs(trunk.nearest(*hit->bark, 0.5F, 100).depth) < 0.05F) {
                nearTrunk
                    [WoodSurface(asset.spec.wood, skeleton, hit->branch).nearest(*hit->bark, hit->share, 1).depth] =
                        pixel;
            }
        }
        QVERIFY(!nearTrunk.empty() && nearTrunk.begin()->first < -0.05F);
        editor.clickAt(nearTrunk.begin()->second);
        QCOMPARE(editor.plant().edits.at(0).branch, "trunk:0");
        QVERIFY((editor.pixelOfScar() - nearTrunk.begin()->second).manhattanLength() < 6);
    }

    void aScarLandsUnderThePointerAndIsDraggedByIt() {
        Carver editor;
        editor.trigger("hollow-tool");
        const QPoint first = editor.pixelOn("trunk:0", 0.1F);
        editor.clickAt(first);
        QVERIFY(editor.shows(Coat::Bare));
        QVERIFY((editor.pixelOfScar() - first).manhattanLength() < 6);
        editor.dragFrom(first, {12, -40});
        QCOMPARE(editor.plant().edits.size(), 1U);
        QVERIFY((editor.pixelOfScar() - first - QPoint(12, -40)).manhattanLength() < 14);
        QCOMPARE(editor.undoSteps(), 2);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(!editor.shows(Coat::Bare));
    }

    void anOldOakIsMadeFromTheOakAndSaved() {
        Carver editor;
        editor.trigger("burl-tool");
        editor.clickAt(editor.pixelOn("trunk:0", 0.16F));
        editor.press("Shift+B");
        editor.clickAt(editor.pixelOn("trunk:0/:0", 0.2F));
        QVERIFY(editor.shows(Coat::Bare));
        editor.press("M");
        editor.dragFrom(editor.pixelOn("trunk:0", 0.03F), {0, -60});
        QVERIFY(editor.shows(Coat::Moss));
        for (const char* action : {"add-boulder", "add-roots", "add-ivy", "add-dead-twigs"}) {
            editor.trigger(action);
        }
        QCOMPARE(editor.undoSteps(), 7);
        QCOMPARE(findPart(editor.plant(), "roots")->parent, "trunk");
        QCOMPARE(findPart(editor.plant(), "dead twigs")->parent, "limbs");
        QCOMPARE(editor.plant().foliages.size(), 2U);
        QVERIFY(editor.built().mesh->solids);
        QVERIFY(std::ranges::count(editor.built().mesh->skeleton.cards, 1, &Card::foliage) > 300);
        editor.willChooseFile(editor.path("old.tree"));
        editor.press("Ctrl+S");
        PlantSpec saved = must(loadPlantFile(editor.path("old.tree")));
        saved.camera = {};
        QVERIFY(saved == editor.plant());
        QVERIFY(editor.messages.isEmpty());
    }

    void aLimbSproutsWhereAScanIsClicked() {
        Carver editor;
        write(editor.path("stump.obj"), "v -0.5 0 0.5\nv 0.5 0 0.5\nv 0.5 3 0.5\nv -0.5 3 0.5\nv 0 0 -0.5\nv 0 3 -0.5\n"
                                        "f 1 2 3 4\nf 2 5 6 3\nf 5 1 4 6\nf 4 3 6\n");
        editor.willChooseFile(editor.path("stump.obj"));
        editor.trigger("add-scan");
        QVERIFY(editor.built().mesh->skeleton.branches.empty());
        editor.clickAt(editor.view().pixelOf({0.1F, 2.5F, 0.5F}).toPoint());
        QVERIFY(glm::distance(editor.built().mesh->skeleton.nodes.at(0).position, {0.1F, 2.5F, 0.5F}) < 0.05F);
        QVERIFY(editor.built().mesh->foliage.triangles() > 0);
    }

    void theCameraIsSavedWithoutBeingAnEdit() {
        Carver editor;
        editor.press("8");
        const Camera before = editor.viewport().view().camera;
        QVERIFY(!editor.window().document().isModified());
        editor.willChooseFile(editor.path("seen.tree"));
        editor.press("Ctrl+S");
        editor.dragFrom({30, 30}, {60, 20});
        QVERIFY(!editor.viewport().view().camera.isOrthographic);
        editor.willChooseFile(editor.path("seen.tree"));
        editor.press("Ctrl+O");
        editor.waitForPicture();
        const Camera after = editor.viewport().view().camera;
        QVERIFY(after.isOrthographic && after.yaw == 90);
        QVERIFY(glm::distance(after.target, before.target) + std::abs(after.distance - before.distance) < 0.01F);
    }

    void anOrthographicViewHasNoPerspective() {
        Carver editor;
        for (const auto& [key, toward] :
             {std::pair("7", Vec3(0, 0, 1)), std::pair("8", Vec3(1, 0, 0)), std::pair("9", up)}) {
            editor.press(key);
            const Vec3 point(1, 2, -1.5F);
            QVERIFY((editor.view().pixelOf(point + toward * 9.0F) - editor.view().pixelOf(point)).manhattanLength() <
                    0.5);
            const Vec3 back = editor.view().onPlane(editor.view().pixelOf(point), point, toward).value_or(Vec3(0));
            QVERIFY(glm::distance(back, point) < 0.02F);
        }
    }

    void theSelectionIsFramedAndAPartIsolated() {
        Carver editor;
        editor.clickAt(editor.pixelOn("trunk:0/:0", 0.2F));
        editor.press("Shift+F");
        QVERIFY(editor.viewport().rect().contains(editor.pixelOn("trunk:0/:0", 0)));
        QVERIFY(editor.viewport().rect().contains(editor.pixelOn("trunk:0/:0", 1)));
        QVERIFY((editor.pixelOn("trunk:0/:0", 0) - editor.pixelOn("trunk:0/:0", 1)).manhattanLength() >
                editor.viewport().height() / 3);
        const auto shown = [&] { return editor.viewport().plant().model->lods[0].triangles(); };
        const std::size_t whole = shown();
        editor.press("I");
        QVERIFY(shown() > 0 && shown() < editor.built().mesh->wood.triangles() / 2);
        editor.clickPart("leaves");
        QCOMPARE(shown(), editor.built().mesh->foliage.triangles());
        editor.trigger("isolate");
        QCOMPARE(shown(), whole);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void aReferencePictureShowsBehindThePlant() {
        Carver editor;
        QImage red(40, 40, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(editor.path("red.png")));
        editor.willChooseFile(editor.path("red.png"));
        editor.trigger("reference-picture");
        editor.waitForPicture();
        const auto redness = [&](const Vec3& point) {
            const QColor color = editor.viewport().picture().pixelColor(editor.view().pixelOf(point).toPoint());
            return color.red() - color.green();
        };
        QVERIFY(redness({2, 0.8F, 0}) > 120);
        QVERIFY(redness({0, 0.8F, 0}) < 40);
        QVERIFY(redness({2, -0.8F, 0}) < 40);
        editor.press("Ctrl+Z");
        editor.waitForPicture();
        QVERIFY(redness({2, 0.8F, 0}) < 40);
    }

    void aPartIsDraggedToAnotherParent() {
        Carver editor;
        QVERIFY(!editor.dropPart("limbs", "twigs"));
        QVERIFY(!editor.dropPart("twigs", "leaves"));
        QCOMPARE(editor.undoSteps(), 0);
        QVERIFY(editor.dropPart("twigs", "limbs"));
        QCOMPARE(findPart(editor.plant(), "twigs")->parent, "limbs");
        QCOMPARE(findPart(editor.plant(), "leaves")->parent, "twigs");
        editor.press("Ctrl+Z");
        QCOMPARE(findPart(editor.plant(), "twigs")->parent, "branches");
    }

    void aLengthShowsItsTrueUnit() {
        Carver editor;
        for (const auto& [part, unit] : {std::pair("limbs", " ×"), std::pair("twigs", " m")}) {
            editor.clickPart(part);
            QCOMPARE(editor.control<QDoubleSpinBox>(QString("parts.%1.path.length").arg(part)).suffix(), unit);
        }
    }
};

QTEST_MAIN(EditorWoodTest)
#include "tst_editor_wood.moc"
