#include "app/parts/part_statistics.h"
#include "app/scripts/script_editor.h"
#include "core/plant/instancer/instanced.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>

using namespace coppice;
using namespace coppice::test;

namespace {

void startWithAStem(EditorDriver& editor) {
    editor.clickPart("trunk");
    editor.press("Del");
    editor.press("Ctrl+M");
}

const Instanced& instancesIn(EditorDriver& editor) {
    editor.waitForPlant();
    return *editor.window().livePlant().asset().mesh->instanced;
}

void runScript(EditorDriver& editor, const QString& script) {
    editor.find<ScriptEditor>().setPlainText(script);
    editor.press("Ctrl+Return");
    editor.waitForPlant();
}

} // namespace

class EditorFlowersTest : public QObject {
    Q_OBJECT

private slots:
    void aFlowerIsBuiltFromNothingInTheInspector() {
        EditorDriver editor;
        startWithAStem(editor);
        editor.type("parts.stem.attach.count", "3");
        editor.press("Ctrl+M");
        QTest::keyClick(&editor.control<QCheckBox>("parts.flowers.petals.enabled"), Qt::Key_Space);
        editor.type("parts.flowers.petals.skip_first", "0");
        editor.type("parts.flowers.petals.bloom", "0.8");
        editor.type("parts.flowers.petal_mesh.length", "0.06");
        QTest::keyClick(&editor.control<QComboBox>("parts.flowers.mesh.marking"), Qt::Key_Down);
        QCOMPARE(editor.undoSteps(), 9);
        QCOMPARE(instancesIn(editor).batches.at(2).instances.size(), 3 * 28);

        editor.press("Ctrl+Shift+T");
        QTRY_COMPARE(editor.find<PartStatistics>().rowCount(), 2);
        QCOMPARE(editor.find<PartStatistics>().item(1, 6)->text(), "84");

        editor.exportTo(editor.path("flower.glb"));
        QCOMPARE(gltfFaults({editor.path("flower.glb")}), QString());
        const PlantAsset exported = must(PlantAssetBuilder().build(must(loadPlantFile(editor.path("flower.glb")))));
        QCOMPARE(exported.model->lods[0].triangles(), instancesIn(editor).triangles());
        QCOMPARE(editor.messages, QStringList());
    }

    void aBadScriptLeavesTheEditorAndTheLastGoodPlant() {
        EditorDriver editor;
        startWithAStem(editor);
        editor.press("Ctrl+J");
        runScript(editor, "log('sown');\nmesh = {geo: new THREE.IcosahedronGeometry(0.1)};");
        const auto& log = editor.find<QPlainTextEdit>("scriptLog");
        QCOMPARE(log.toPlainText(), "stem: sown");
        const Instanced* const good = &instancesIn(editor);
        QCOMPARE(good->batches[0].body->shape.triangles(), 20);

        for (const char* script : {"while (true) {}", "const all = []; for (;;) all.push(new ArrayBuffer(1 << 28))",
                                   "\nthrow new Error('wilted');\n"}) {
            runScript(editor, script);
            VERIFY_CONTAINS(log.toPlainText(), "parts.stem.mesh.script");
            QCOMPARE(&instancesIn(editor), good);
        }
        QCOMPARE(editor.find<ScriptEditor>().extraSelections().at(0).cursor.blockNumber(), 1);
        for (int step = 0; step < 3; ++step) {
            editor.trigger("undo");
        }
        editor.waitForPicture();
        QCOMPARE(log.toPlainText(), "stem: sown");
        QVERIFY(editor.find<ScriptEditor>().toPlainText().startsWith("log('sown')"));
    }

    void animationsPlayPauseAndResetForOnePartOrAll() {
        EditorDriver editor;
        editor.choosePreset("Fountain");
        editor.waitForPlant();
        const auto secondsOf = [&](const char* part) { return editor.viewport().view().partSeconds.at(part); };
        editor.clickPart("drops");
        editor.press("Ctrl+Shift+J");
        editor.trigger("play-part");
        QTRY_VERIFY(secondsOf("drops") > 0);
        QCOMPARE(secondsOf("flower"), 0.0F);
        editor.trigger("play-part");
        editor.trigger("play-animation");
        QTRY_VERIFY(secondsOf("flower") > 0);
        editor.trigger("play-animation");
        editor.trigger("reset-part");
        QTest::qWait(50);
        QVERIFY(secondsOf("drops") == 0 && secondsOf("flower") > 0);
        editor.trigger("reset-animation");
        QCOMPARE(secondsOf("flower"), 0.0F);
    }

    void aPathPlantOpensWithItsListOfLosses() {
        EditorDriver editor;
        editor.willChooseFile(sourcePath("tests/fixtures/lantern.txt"));
        editor.trigger("open");
        QTRY_COMPARE(editor.messages.size(), 1);
        QCOMPARE(instancesIn(editor).batches.size(), 4);
    }
};

QTEST_MAIN(EditorFlowersTest)
#include "tst_editor_flowers.moc"
