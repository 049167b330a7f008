#include "app/forest/forest_editing.h"
#include "app/forest/rules/rule_lens.h"
#include "core/forest/rules/rule_curve.h"
#include "sdk/coppice_props.h"
#include "tests/support/key_driver.h"
#include "tests/support/node_driver.h"

#include <QDialog>
#include <QInputDialog>
#include <QToolButton>

using namespace coppice;
using namespace coppice::test;

namespace {

using Row = NodeRow::Kind;

std::vector<PlacedPlant> plantsOf(NodeDriver& editor) {
    std::vector<PlacedPlant> plants;
    for (const Sector& sector : editor.waitForForest().placements->sectors) {
        const std::vector<PlacedPlant>& some = sector.layers.at(editor.document().currentLayer());
        plants.insert(plants.end(), some.begin(), some.end());
    }
    return plants;
}

/// Plants grow only east of x = 50.
void buildEastOnly(NodeDriver& editor) {
    editor.add("position", {0, 0});
    editor.add("greater", {280, 0});
    editor.pull(editor.output("position", "x"), editor.input("math", "a"));
    editor.set("math", "b", "50");
    editor.pull(editor.output("math", "result"), editor.input("result", "probability"));
}

const RuleLens& settledLens(NodeDriver& editor) {
    editor.waitForForest();
    const RuleLens& lens = editor.find<RuleLens>();
    return QTest::qWaitFor([&] { return !lens.isBusy(); }, 300'000) ? lens : throw std::runtime_error("still probing");
}

} // namespace

class EditorRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupOfNodesIsKeptAndAddedToAnotherForest() {
        NodeDriver editor;
        editor.trigger("patches");
        const RuleGraph made = editor.rules();
        editor.trigger("select-all-nodes");
        auto& groups = editor.find<QMenu>("nodeGroups");
        emit groups.aboutToShow();
        editor.willAnswer([](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("Mine & yours");
            qobject_cast<QInputDialog*>(&dialog)->accept();
        });
        editor.trigger("save-group");
        editor.open(editor.smallForest());
        emit groups.aboutToShow();
        groups.actions().constFirst()->trigger();
        QVERIFY(editor.rules().links == made.links && editor.rules().nodes.size() == made.nodes.size());
        QVERIFY(editor.rules().frames.at(0).label == "Mine & yours" && editor.steps() == 1);
        editor.willAnswer([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.trigger("delete-group");
        emit groups.aboutToShow();
        QVERIFY(groups.actions().constFirst()->isSeparator());
    }

    void buildUndoSaveReopenExport() {
        NodeDriver editor;
        const std::vector<PlacedPlant> all = plantsOf(editor);
        std::vector<PlacedPlant> eastern = all;
        std::erase_if(eastern, [](const PlacedPlant& plant) { return plant.position.x < 50; });
        QVERIFY(eastern.size() > 10 && eastern.size() + 10 < all.size());

        QVERIFY(editor.find<QWidget>("invitation").isVisible());
        buildEastOnly(editor);
        QVERIFY(!editor.find<QWidget>("invitation").isVisible());
        QCOMPARE(editor.steps(), 5);
        QVERIFY(plantsOf(editor) == eastern);
        const RuleGraph built = editor.rules();

        editor.press("Ctrl+Z");
        QVERIFY(plantsOf(editor) == all);
        for (int step = 0; step < 4; ++step) {
            editor.press("Ctrl+Z");
        }
        QVERIFY(editor.rules() == RuleGraph() && editor.model().layout().boxes().empty());
        for (int step = 0; step < 5; ++step) {
            editor.press("Ctrl+Shift+Z");
        }
        QVERIFY(editor.rules() == built && editor.model().graph() == built && plantsOf(editor) == eastern);

        editor.clickAt(editor.header("result"));
        editor.press("M");
        QVERIFY(editor.node("result").isMuted && plantsOf(editor) == all);
        editor.press("M");
        editor.press("Ctrl+J");
        editor.enter("East: 50 m & on");
        editor.press("Ctrl+S");
        const ForestSpec saved = editor.forest();
        editor.window().showForest(editor.smallForest(), {});
        QVERIFY(editor.model().graph() == RuleGraph());
        editor.drop(editor.path("small.forest"));
        QTRY_VERIFY(editor.forest() == saved);
        QVERIFY(editor.model().graph() == saved.layers[0].rules && plantsOf(editor) == eastern);

        editor.willAnswer([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
        editor.willChooseFile(editor.path("east.props"));
        editor.press("Ctrl+E");
        props::Reader cache;
        QVERIFY(cache.openFile(editor.path("east.props").toStdString()) == props::Fault::None);
        std::vector<props::Plant> read;
        QVERIFY(cache.sectors().size() == 1 && cache.read(cache.sectors().front(), read) == props::Fault::None);
        QCOMPARE(read.size(), eastern.size());
        for (const PlacedPlant& plant : eastern) {
            QVERIFY(std::ranges::any_of(read, [&](const props::Plant& cached) {
                return glm::distance(Vec3(cached.x, cached.y, cached.z), plant.position) < 0.002F &&
                       std::abs(cached.scale - plant.scale) < 0.002F &&
                       std::abs(std::remainder(cached.yaw - plant.yaw, 360.0F)) < 0.1F;
            }));
        }
        QCOMPARE(editor.messages, QStringList());
    }

    void linksAreMadeMovedRemovedAndRefused() {
        NodeDriver editor;
        buildEastOnly(editor);
        const RuleGraph built = editor.rules();
        editor.pull(editor.output("position", "position"), editor.input("math", "a"));
        VERIFY_CONTAINS(editor.canvas().refusal(), "is a vector");
        editor.pull(editor.output("math", "result"), editor.input("math", "b"));
        VERIFY_CONTAINS(editor.canvas().refusal(), "cycle");
        editor.pull(editor.input("result", "probability"), editor.input("math", "b")); // Picked up, and put back.
        VERIFY_CONTAINS(editor.canvas().refusal(), "cycle");
        editor.set("math", "b", "1,5");
        QVERIFY(!editor.canvas().refusal().isEmpty());
        editor.clickAt(editor.input("math", "a"));
        QVERIFY(editor.canvas().refusal().isEmpty());
        QVERIFY(editor.rules() == built && editor.model().graph() == built && editor.steps() == 5);

        editor.pull(editor.input("math", "a"), editor.input("math", "b"));
        QVERIFY(editor.rules().links.contains({"math", "b", "position", "x"}) && editor.rules().links.size() == 2);
        editor.pull(editor.input("math", "b"), {5, 5});
        QVERIFY(editor.rules().links.size() == 1 && editor.steps() == 7);
        editor.pull(editor.input("math", "a"), {5, 5});
        editor.searchFor("height");
        QVERIFY(editor.rules().links.contains({"math", "a", "geometry", "height"}) && editor.steps() == 8);

        editor.press("Home");
        editor.pull(editor.header("result"), editor.header("result") + QPoint(250, 0));
        editor.add("soft", {300, 200});
        const QPoint onWire = (editor.output("math", "result") + editor.input("result", "probability")) / 2;
        editor.pull(editor.header("soft_range"), onWire - QPoint(0, 10));
        QVERIFY(editor.rules().links.contains({"soft_range", "value", "math", "result"}));
        QVERIFY(editor.rules().links.contains({"result", "probability", "soft_range", "value"}));
        const QPoint end = editor.input("result", "probability") - QPoint(12, 0);
        editor.pull(end - QPoint(0, 40), end + QPoint(0, 40), Qt::ControlModifier, Qt::RightButton);
        QVERIFY(linksInto(editor.rules(), "result").empty() && editor.rules().links.size() == 2);
    }

    void valuesNamesAndCurvesAreEditedOnTheNode() {
        NodeDriver editor;
        editor.add("curve", {0, 0});
        const QPoint probability = editor.field("result", "probability");
        editor.pull(probability, probability - QPoint(qRound(92 * editor.canvas().zoom()), 0));
        QVERIFY(std::abs(settingOf<float>(editor.node("result"), "probability") - 0.5F) < 0.02F && editor.steps() == 2);
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, probability);
        moveMouse(editor.canvas(), probability + QPoint(400, 0), Qt::LeftButton);
        QCOMPARE(settingOf<float>(editor.node("result"), "probability"), 1.0F); // At once, and within its range.
        editor.press("Esc");
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, probability);
        QVERIFY(settingOf<float>(editor.node("result"), "probability") < 0.6F && editor.steps() == 2);

        const auto onCurve = [&](Vec2 point) {
            const QRectF rect = editor.row("curve", Row::Curve).rect;
            return editor.pixel(CurvePlot::around(editor.node("curve").curve, rect).placeOf(point));
        };
        editor.pull(onCurve({0.5F, 0.5F}), onCurve({0.3F, 0.9F}));
        QVERIFY(editor.node("curve").curve.size() == 3 && editor.steps() == 3);
        QVERIFY(glm::distance(editor.node("curve").curve[1].point, {0.3F, 0.9F}) < 0.03F);
        editor.choose("curve", "interpolation", "Bezier");
        editor.pull(onCurve(editor.node("curve").curve[1].after), onCurve({0.5F, 0.7F}));
        const CurveKnot knot = editor.node("curve").curve[1];
        QVERIFY(glm::distance(knot.after, {0.5F, 0.7F}) < 0.03F && knot.before.y > 1);
        editor.clickAt(editor.pixel(editor.row("curve", Row::RemoveKnot).rect.center()));
        editor.clickAt(editor.pixel(editor.row("curve", Row::KnotX).rect.center()));
        editor.enter("80");
        QCOMPARE(curveAt(editor.node("curve").curve, Interpolation::Linear, 20), 0.25F);

        editor.add("ground", {280, 0});
        const std::string name = editor.forest().grounds[2].name;
        editor.choose("ground", "ground", QString::fromStdString(name));
        QCOMPARE(settingOf<std::string>(editor.node("ground"), "ground"), name);
        editor.document().editItems("Rename", [](ForestSpec& forest) {
            return renameItem(forest, {ForestItem::Kind::Ground, 2}, "scree");
        });
        QCOMPARE(settingOf<std::string>(editor.node("ground"), "ground"), "scree");
    }

    void nodesAreSelectedMovedFramedAndCopiedBetweenLayers() {
        NodeDriver editor;
        ForestSpec two = editor.smallForest();
        two.layers.push_back({.name = "more", .seed = 2, .density = 60, .variations = two.layers[0].variations});
        editor.open(two);
        buildEastOnly(editor);
        editor.pull(editor.pixel(editor.box("position").rect.topLeft()) - QPoint(8, 8), editor.header("math"));
        QVERIFY(editor.model().selection().nodes == std::set<std::string>({"position", "math"}));
        editor.press("Ctrl+J");
        editor.enter("East");
        QCOMPARE(editor.rules().frames.at(0).label, "East");
        editor.press("Home");
        const RuleGraph framed = editor.rules();
        const QPoint title = editor.pixel(titleRectOf(framed.frames[0]).center());
        editor.pull(title, title + QPoint(-10, 20));
        const Vec2 shift = editor.rules().frames[0].position - framed.frames[0].position;
        QVERIFY(shift.y >= 20 && editor.node("math").position == findNode(framed, "math")->position + shift);
        QVERIFY(editor.node("result") == *findNode(framed, "result"));
        editor.press("Ctrl+Z");

        editor.clickAt(editor.header("math"));
        editor.press("Shift+D");
        editor.point(editor.header("math") + QPoint(0, 60));
        editor.press("Esc");
        QVERIFY(editor.rules() == framed && editor.model().graph() == framed);
        editor.clickAt(editor.header("math"));
        editor.clickAt(editor.header("position"), Qt::ShiftModifier);
        editor.press("Shift+D");
        editor.press("Return");
        QVERIFY(editor.rules().links.contains({"math_2", "a", "position_2", "x"}));
        editor.press("Del"); // Not the layer, which is selected too.
        QVERIFY(editor.rules() == framed && editor.forest().layers.size() == 2);
        editor.clickAt(editor.header("math"));
        editor.press("F2");
        editor.enter("Past x = 50");
        editor.press("G");
        editor.point(editor.header("math") + QPoint(0, 15));
        editor.clickAt(editor.header("math"));
        QVERIFY(editor.node("math").label == "Past x = 50");
        QVERIFY(editor.node("math").position.y > findNode(framed, "math")->position.y);
        QVERIFY(editor.find<QAction>("select-tool").isChecked());
        editor.view().setFocus();
        editor.press("M");
        QVERIFY(!editor.node("math").isMuted && editor.find<QAction>("marker-tool").isChecked());

        editor.canvas().setFocus();
        editor.press("A");
        editor.press("Ctrl+C");
        editor.clickRow({ForestItem::Kind::Layer, 1});
        const std::size_t all = editor.plants();
        editor.clickAt({5, 5});
        editor.press("Ctrl+V");
        QVERIFY(editor.rules().links == framed.links && editor.rules().frames.size() == 1 && editor.plants() < all);

        const QPoint at = editor.header("math");
        const double zoom = editor.canvas().zoom();
        QWheelEvent wheel(at, editor.canvas().mapToGlobal(at), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.canvas(), &wheel);
        editor.pull(at, at + QPoint(40, 30), {}, Qt::MiddleButton);
        QVERIFY(editor.canvas().zoom() > zoom && (editor.header("math") - at - QPoint(40, 30)).manhattanLength() < 4);
    }

    void readyMadeGraphsAddUp() {
        NodeDriver editor;
        const std::size_t all = editor.plants();
        QTest::mouseClick(&editor.find<QToolButton>({}, &editor.find<QWidget>("invitation")), Qt::LeftButton);
        const std::size_t inPatches = editor.plants();
        QVERIFY(inPatches > 0 && inPatches < all);
        editor.trigger("roadside"); // There are no roads.
        QCOMPARE(std::ranges::distance(linksInto(editor.rules(), "result", "probability")), 2);
        QVERIFY(editor.rules().frames.at(0).label == "Roadside" && editor.plants() == 0 && editor.steps() == 2);
    }

    void heatMapAndProbeFollowEdits() {
        NodeDriver editor;
        buildEastOnly(editor);
        editor.clickAt(editor.output("position", "x") - QPoint(20, 0), Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(settledLens(editor).heat()->low < 1 && settledLens(editor).heat()->high > 99);
        editor.clickAt(editor.pixel(editor.box("math").eye().center()));
        const auto redAt = [&](Vec2 place) {
            settledLens(editor);
            const QImage& picture = editor.waitForFinePicture();
            return qRed(picture.pixel(editor.pixelOf(place) * picture.width() / editor.view().width()));
        };
        QVERIFY(redAt({70, 50}) > redAt({30, 50}) + 60);

        editor.trigger("probe-tool");
        editor.click({30, 50});
        VERIFY_CONTAINS(settledLens(editor).verdict().join('\n'), "nothing grows");
        QVERIFY(std::abs(editor.model().marks().readings.at({"position", "x"}).x - 30) < 2);
        QVERIFY(editor.model().marks().blamed.contains("math"));
        const int cold = redAt({35, 70});
        editor.set("math", "b", "20");
        VERIFY_CONTAINS(settledLens(editor).verdict().join('\n'), "100% chance");
        QVERIFY(editor.model().marks().blamed.empty() && redAt({35, 70}) > cold + 60);

        editor.choose("math", "operator", "Arcsine");
        QVERIFY(settledLens(editor).heat()->hasNan && editor.model().marks().faulty.contains("math"));
        editor.clickAt(editor.header("math"));
        editor.press("X");
        editor.trigger("select-tool");
        QVERIFY(!settledLens(editor).heat() && settledLens(editor).verdict().isEmpty());
        QVERIFY(editor.model().marks().faulty.empty() && editor.model().marks().readings.empty());
    }

    void aMaskIsPaintedAndManualModeWaits() {
        NodeDriver editor;
        editor.add("painted", {0, 0});
        editor.pull(editor.output("painted_mask", "value"), editor.header("result"));
        QCOMPARE(editor.plants(), 0U);
        editor.clickAt(editor.pixel(editor.row("painted_mask", Row::PaintMask).rect.center()));
        editor.typeNumber("strength", "1");
        editor.dragOver({{20, 25}, {80, 25}});
        const std::vector<PlacedPlant> sown = plantsOf(editor);
        QVERIFY(!sown.empty() && std::ranges::all_of(sown, [](const auto& plant) { return plant.position.z < 45; }));
        QVERIFY(editor.forest().strokes.at(0).layer == "mask" && settledLens(editor).heat());
        editor.press("Ctrl+S");
        QVERIFY(must(loadForestFile(editor.path("small.forest"))) == editor.forest());

        editor.trigger("manual-update");
        editor.waitForForest();
        QCOMPARE(editor.view().remark(), QString());
        editor.dragOver({{20, 75}, {80, 75}});
        QVERIFY(plantsOf(editor) == sown);
        VERIFY_CONTAINS(editor.view().remark(), "out of date");
        editor.press("F7");
        editor.set("result", "scale", "1.5"); // Before the update is done, and it is not lost.
        QVERIFY(editor.plants() > sown.size());
        editor.press("F7");
        editor.waitForForest();
        QCOMPARE(editor.view().remark(), QString());
    }

    void keysAloneLinkNodes() {
        NodeDriver editor;
        editor.add("position", {0, 0});
        const int steps = editor.steps();
        KeyDriver(editor, editor.canvas()).drag(editor.output("position", "x"), editor.input("result", "probability"));
        QCOMPARE(editor.steps(), steps + 1);
        QCOMPARE(editor.rules().links.size(), 1);
    }
};

QTEST_MAIN(EditorRulesTest)
#include "tst_editor_rules.moc"
