#include "core/base/path_data.h"
#include "tests/support/files.h"
#include "tests/support/key_driver.h"
#include "tests/support/leaf_driver.h"
#include "tests/support/outlines.h"
#include "tests/support/plants.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <tiny_gltf.h>

#include <cstring>

using namespace coppice;
using namespace coppice::test;

namespace {

LeafOutline diamond() {
    return {must(parsePathData("M50 0 L80 50 L50 100 L20 50 Z"))};
}

template <class T>
std::vector<T> attributeOf(const tinygltf::Model& model, const char* name) {
    const tinygltf::Accessor& accessor = model.accessors[model.meshes[0].primitives.back().attributes.at(name)];
    std::vector<T> values(accessor.count);
    std::memcpy(static_cast<void*>(values.data()),
                &model.buffers[0].data[model.bufferViews[accessor.bufferView].byteOffset], values.size() * sizeof(T));
    return values;
}

/// The width of what is opaque in the atlas's row at `v`, against the atlas's.
float opaqueWidth(const tinygltf::Model& model, float v) {
    const tinygltf::Material& material = model.materials[model.meshes[0].primitives.back().material];
    const tinygltf::Image& image =
        model.images[model.textures[material.pbrMetallicRoughness.baseColorTexture.index].source];
    int opaque = 0;
    for (int x = 0; x < image.width; ++x) {
        opaque += image.image[4 * (static_cast<int>(v * static_cast<float>(image.height)) * image.width + x) + 3] > 127
                      ? 1
                      : 0;
    }
    return static_cast<float>(opaque) / static_cast<float>(image.width);
}

tinygltf::Model exported(LeafDriver& editor, const QString& name) {
    editor.exportTo(editor.path(name));
    editor.trigger("undo"); // The plant remembers where it was exported to.
    tinygltf::Model model;
    std::string problems;
    return tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &problems, &problems, editor.path(name).toStdString())
               ? model
               : throw std::runtime_error(problems);
}

} // namespace

class EditorOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawnLeafReachesTheExportUprightAndAttachedAndIsUndone() {
        LeafDriver editor;
        editor.window().showPlant(with(quickPreset("oak"), {"twig.content=leaf", "leaf.variants=1", "density=0.2"}),
                                  ":/quick");
        editor.use(diamond());
        const PlantSpec before = editor.plant();
        exported(editor, "before.glb");

        // An arrowhead that lies on its side: a thin stalk at the left, then broad, then narrowing to the tip.
        editor.press("B");
        for (const Vec2 corner :
             {Vec2(20, 48.5F), {36, 48.5F}, {36, 30}, {80, 50}, {36, 70}, {36, 51.5F}, {20, 51.5F}}) {
            editor.click(corner);
        }
        editor.press("Return");
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.isAt(editor.outline().stalk, {20, 50}) && editor.isAt(editor.outline().tip, {80, 50}));

        const tinygltf::Model model = exported(editor, "drawn.glb");
        QCOMPARE(gltfFaults({editor.path("drawn.glb")}), QString());
        QVERIFY(opaqueWidth(model, 0.9F) < 0.1F && opaqueWidth(model, 0.65F) > 0.7F && opaqueWidth(model, 0.2F) < 0.3F);
        QVERIFY(opaqueWidth(model, 0.9F) > 0.03F && opaqueWidth(model, 0.2F) > 0.1F);

        // On each card, the place that shows the end of the stalk is where the card meets its branch.
        editor.waitForPlant();
        const Mesh& foliage = editor.window().livePlant().asset().mesh->foliage;
        const auto positions = attributeOf<Vec3>(model, "POSITION");
        const auto uvs = attributeOf<Vec2>(model, "TEXCOORD_0");
        float stalkEnd = 0.999F;
        while (opaqueWidth(model, stalkEnd) == 0) {
            stalkEnd -= 0.002F;
        }
        QVERIFY(positions.size() == 2 * foliage.vertices.size() && positions.size() > 100);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const float fromBranch = glm::distance(positions[i], foliage.vertices[i % foliage.vertices.size()].anchor) /
                                     editor.plant().foliages[0].leaf.length;
            const float alongLeaf = (stalkEnd - uvs[i].y) / stalkEnd;
            QVERIFY(fromBranch > 0.4F * alongLeaf &&
                    fromBranch < 1.8F * glm::length(Vec2(uvs[i].x - 0.5F, alongLeaf)) + 0.05F);
        }

        editor.press("Ctrl+Z");
        QVERIFY(editor.plant() == before);
        exported(editor, "undone.glb");
        QVERIFY(contentsOf(editor.path("undone.glb")) == contentsOf(editor.path("before.glb")));
        QVERIFY(contentsOf(editor.path("drawn.glb")) != contentsOf(editor.path("before.glb")));
    }

    void thePenDrawsEachKindOfSegmentAndHalfAMirroredLeaf() {
        LeafDriver editor;
        editor.use(plainOutline());
        editor.press("B");
        editor.click({50.5F, 90}); // Near enough to the mirror to land on it.
        editor.click({70, 80});
        editor.click({75, 99});
        editor.press("Ctrl+Z");
        editor.click({80, 60}, Qt::ControlModifier);
        editor.click({70, 40});
        editor.stroke({50, 10}, {45, 5});
        editor.click({50, 90});
        const LeafOutline& drawn = editor.outline();
        std::vector<Segment> kinds;
        std::ranges::transform(drawn.contours.at(0).nodes, std::back_inserter(kinds), &PathNode::segment);
        std::ranges::sort(kinds);
        QVERIFY((kinds == std::vector{Segment::Line, Segment::Line, Segment::Quadratic, Segment::Cubic}));
        QVERIFY(drawn.isMirrored && drawn.stalk.x == 50 && editor.isAt(drawn.stalk, {50, 90}) &&
                editor.isAt(drawn.tip, {50, 10}));
        QVERIFY(editor.undoSteps() == 1 && editor.canvas().tool() == OutlineCanvas::Tool::Nodes);

        const float area = countedArea(drawn);
        editor.press("M");
        QVERIFY(!editor.outline().isMirrored && std::abs(countedArea(editor.outline()) / area - 1) < 0.01F);
    }

    void nodesHandlesAndEdgesAreDragged() {
        LeafDriver editor;
        editor.use(diamond());
        const auto nodes = [&] { return editor.outline().contours.at(0).nodes; };
        editor.stroke({80, 50}, {90, 60});
        QVERIFY(editor.isAt(nodes()[1].point, {90, 60}) && editor.undoSteps() == 1);
        editor.doubleClick({90, 60});
        QVERIFY(isSmooth(editor.outline().contours[0], 1));
        editor.stroke(nodes()[1].first, {95, 80});
        QVERIFY(editor.isAt(nodes()[1].first, {95, 80}) && isSmooth(editor.outline().contours[0], 1));
        editor.stroke({95, 80}, {70, 60}, Qt::AltModifier);
        QVERIFY(!isSmooth(editor.outline().contours[0], 1));
        editor.stroke({35, 25}, {25, 15});
        QVERIFY(editor.isAt(editor.outline().contours[0].pointAt(3, 0.5F), {25, 15}));
        editor.press("Shift+L");
        QVERIFY(nodes()[3].segment == Segment::Line);
        editor.doubleClick({35, 75});
        QVERIFY(nodes().size() == 5 && editor.isAt(nodes()[3].point, {35, 75}));
        editor.press("Right");
        QVERIFY(std::abs(nodes()[3].point.x - 35 - editor.units(1)) < editor.units(0.9F));
        editor.press("Delete");
        QVERIFY(nodes().size() == 4 && editor.plant().parts == quickPreset("oak").parts);
        QCOMPARE(editor.undoSteps(), 9);
        editor.waitForPlant();
        QVERIFY(editor.window().livePlant().asset().spec == editor.plant());
    }

    void aBoxSelectsAndItsGripsMoveScaleAndTurn() {
        LeafDriver editor;
        editor.use(diamond());
        const auto node = [&](std::size_t i) { return editor.outline().contours.at(0).nodes[i].point; };
        editor.stroke({10, 40}, {90, 60});
        editor.stroke({80, 50}, {80, 70});
        QVERIFY(editor.isAt(node(3), {20, 70}) && node(0) == Vec2(50, 0));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+A");
        editor.stroke({80 + editor.units(16), 50}, {50 + editor.units(16), 50});
        QVERIFY(editor.isAt(node(1), {50, 50}) && editor.isAt(node(3), {20, 50}) &&
                editor.isAt(editor.outline().tip, {35, 0}));
        editor.stroke({50 + editor.units(40), 50}, {36, 90}, Qt::ShiftModifier);
        QVERIFY(editor.isAt(node(0), {85, 50}) && editor.isAt(editor.outline().stalk, {-15, 50}));
    }

    void holesMarkersAndSnapping() {
        LeafDriver editor;
        editor.use(diamond());
        editor.press("H");
        for (const Vec2 corner : {Vec2(40, 40), {60, 40}, {60, 60}, {40, 60}, {40, 40}}) {
            editor.click(corner);
        }
        QVERIFY(std::abs(countedArea(editor.outline()) - 0.26F) < 0.003F);
        editor.press("Shift+H");
        QVERIFY(std::abs(countedArea(editor.outline()) - 0.3F) < 0.003F);

        const Vec2 toTag(0, editor.units(32));
        editor.stroke(Vec2(50, 100) + toTag, Vec2(20.5F, 50) + toTag);
        QVERIFY(editor.outline().stalk == Vec2(20, 50));
        editor.press("S");
        editor.stroke({80, 50}, {85.7F, 59.2F});
        QVERIFY(editor.outline().contours[0].nodes[1].point == Vec2(85, 60));
    }

    void theViewZoomsAtThePointerAndPans() {
        LeafDriver editor;
        editor.use(diamond());
        const QPoint at = editor.pixelOf({80, 50});
        const float scale = editor.canvas().view().scale;
        QWheelEvent wheel(at, at, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.canvas(), &wheel);
        QVERIFY(editor.canvas().view().scale > 1.5F * scale && (editor.pixelOf({80, 50}) - at).manhattanLength() <= 2);
        QTest::mousePress(&editor.canvas(), Qt::MiddleButton, {}, at);
        moveMouse(editor.canvas(), at - QPoint(90, 0), Qt::MiddleButton);
        QTest::mouseRelease(&editor.canvas(), Qt::MiddleButton, {}, at - QPoint(90, 0));
        QVERIFY(std::abs(editor.pixelOf({80, 50}).x() - at.x() + 90) <= 1 && editor.undoSteps() == 0);
        editor.press("0");
        QCOMPARE(editor.pixelOf({80, 50}), at);
    }

    void theLeafIsNeverLeftWithoutAShape() {
        LeafDriver editor;
        editor.use(diamond());
        editor.press("Ctrl+A");
        editor.press("Delete");
        QVERIFY(editor.canvas().tool() == OutlineCanvas::Tool::NewLeaf);
        editor.click({30, 30});
        editor.click({60, 60});
        editor.press("Return");
        VERIFY_CONTAINS(editor.canvas().notice(), "nothing is drawn");
        QVERIFY(editor.outline() == diamond() && editor.undoSteps() == 0);
    }

    void theSourceIsEditedBothWays() {
        LeafDriver editor;
        editor.use(diamond());
        editor.press("Ctrl+U");
        auto& text = editor.find<QPlainTextEdit>("sourceText");
        text.setFocus();
        QVERIFY(text.find("L80 50") || text.find("L80 50", QTextDocument::FindBackward));
        QTest::keyClicks(&text, "L95 55");
        QTRY_VERIFY(editor.outline().contours[0].nodes[1].point == Vec2(95, 55));
        QTest::keyClicks(&text, "\"<");
        QTRY_VERIFY(editor.find<QLabel>("sourceFault").text().startsWith("source:3:"));
        editor.press("Ctrl+Z");
        QVERIFY(editor.undoSteps() == 1 && editor.find<QLabel>("sourceFault").isHidden());
        editor.press("Ctrl+Z");
        QVERIFY(editor.outline() == diamond());
        QTRY_VERIFY(text.toPlainText().contains("L80 50"));

        editor.find<QTabBar>("sourceFormat").setCurrentIndex(1);
        editor.press("Ctrl+Y");
        QTRY_VERIFY(text.toPlainText().startsWith("<Graphic") && text.toPlainText().contains("L95 55"));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void eachOfSeveralOutlinesIsEditedByItself() {
        LeafDriver editor;
        editor.use(diamond());
        editor.trigger("add-outline");
        editor.stroke({80, 50}, {70, 30});
        QVERIFY(editor.outline() == diamond() && editor.plant().foliages[0].leaf.outlines.at(1) != diamond());
        QCOMPARE(editor.find<QComboBox>("outlineChooser").currentText(), "2 of 2");
        editor.window().document().history().setIndex(0);
        editor.stroke({80, 50}, {70, 30});
        QVERIFY(editor.plant().foliages[0].leaf.outlines.size() == 1 && editor.outline() != diamond());
    }

    void anyRunOfGesturesLeavesASoundLeafAndCanBeUndone() {
        LeafDriver editor;
        const PlantSpec before = editor.plant();
        const std::array keys{"N",      "N",       "B",       "A",       "H",      "M",      "X",
                              "Return", "Escape",  "Delete",  "Ins",     "Ctrl+A", "Ctrl+D", "Ctrl+Z",
                              "Ctrl+Y", "Shift+S", "Shift+C", "Shift+Q", "Shift+H"};
        Random random(7);
        const auto somewhere = [&] {
            const std::vector<PathNode>& nodes = editor.outline().contours.back().nodes;
            return random.unit() < 0.6F ? nodes[random.bits() % nodes.size()].point
                                        : Vec2(random.inCube()) * 50.0F + 50.0F;
        };
        for (int step = 0; step < 400; ++step) {
            if (random.unit() < 0.4F) {
                editor.press(keys[random.bits() % keys.size()]);
            } else {
                const Vec2 from = somewhere();
                editor.stroke(from, random.unit() < 0.3F ? from : somewhere());
            }
            QVERIFY(static_cast<bool>(checkOutline(editor.outline())));
        }
        QVERIFY(editor.undoSteps() > 20);
        editor.waitForPlant();
        QVERIFY(editor.window().livePlant().asset().spec == editor.plant());
        editor.window().document().history().setIndex(0);
        QVERIFY(editor.plant() == before);
    }

    void keysAloneDrawWithThePen() {
        LeafDriver editor;
        const std::size_t before = editor.outline().contours.size();
        KeyDriver keys(editor, editor.canvas());
        editor.press("A");
        for (const QPoint corner : {QPoint(20, 60), QPoint(80, 60), QPoint(50, 120), QPoint(20, 60)}) {
            keys.click(corner);
        }
        QCOMPARE(editor.outline().contours.size(), before + 1);
    }
};

QTEST_MAIN(EditorOutlineTest)
#include "tst_editor_outline.moc"
