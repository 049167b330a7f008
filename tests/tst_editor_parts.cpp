#include "app/parts/part_list.h"
#include "core/plant/spec/part_tree.h"
#include "tests/support/editor_driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QSlider>

using namespace coppice;
using namespace coppice::test;

namespace {

/// Each part as parent>name.
QString outlineOf(const PlantSpec& plant) {
    QStringList parts;
    for (const Part& part : plant.parts) {
        parts << QString::fromStdString(part.parent + ">" + part.name);
    }
    return parts.join(' ');
}

void renameSelected(EditorDriver& editor, const QString& name) {
    editor.press("F2");
    auto& field = editor.find<QLineEdit>({}, &editor.find<PartList>());
    QTest::keyClicks(&field, name);
    QTest::keyClick(&field, Qt::Key_Return);
    // The field hands its text over in one queued call, and the list passes it on in another.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class EditorPartsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsOneStepThatUndoesAndRedoes() {
        EditorDriver editor;
        const std::vector<std::function<void()>> commands{[&] { editor.press("Ctrl+D"); },
                                                          [&] { editor.press("Ctrl+B"); },
                                                          [&] { editor.press("Ctrl+L"); },
                                                          [&] { editor.press("Ctrl+R"); },
                                                          [&] { editor.press("Del"); },
                                                          [&] { editor.clickPart("twigs", PartList::EyeColumn); },
                                                          [&] { editor.clickPart("twigs", PartList::LockColumn); },
                                                          [&] { renameSelected(editor, "shoots"); }};
        for (const auto& command : commands) {
            editor.clickPart("twigs");
            command();
            const PlantSpec after = editor.plant();
            QVERIFY(after != quickPreset("oak") && editor.undoSteps() == 1);
            editor.press("Ctrl+Z");
            QVERIFY(editor.plant() == quickPreset("oak"));
            editor.press("Ctrl+Y");
            QVERIFY(editor.plant() == after);
            editor.press("Ctrl+Z");
        }
    }

    void aDuplicateCarriesItsChildrenAndGrowsElsewhere() {
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.press("Ctrl+D");
        QVERIFY(outlineOf(editor.plant()).endsWith("branches>twigs twigs>leaves branches>twigs2 twigs2>leaves2"));
        QCOMPARE(editor.find<PartList>().currentPart(), "twigs2");
        QVERIFY(findPart(editor.plant(), "twigs2")->seed != findPart(editor.plant(), "twigs")->seed);
    }

    void aTreeCanBeBuiltFromNothing() {
        EditorDriver editor;
        editor.clickPart("trunk");
        editor.press("Del");
        QCOMPARE(outlineOf(editor.plant()), "");
        editor.waitForPicture();
        for (const char* keys : {"Ctrl+B", "Ctrl+B", "Ctrl+B", "Ctrl+L"}) {
            editor.press(keys);
        }
        QCOMPARE(outlineOf(editor.plant()), ">trunk trunk>limbs limbs>branches branches>leaves");
        editor.waitForPlant();
        QVERIFY(editor.window().livePlant().asset().mesh->skeleton.cards.size() > 200);
    }

    void partsAreCopiedBetweenPlants() {
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.press("Ctrl+C");
        editor.choosePreset("Spruce");
        editor.clickPart("limbs");
        editor.press("Ctrl+V");
        QVERIFY(outlineOf(editor.plant()).endsWith("limbs>twigs twigs>leaves"));
        QVERIFY(*findPart(editor.plant(), "leaves") == *findPart(preset("oak"), "leaves"));

        QGuiApplication::clipboard()->setText("a shopping list");
        editor.press("Ctrl+V");
        VERIFY_CONTAINS(editor.messages.value(0), "no part to paste");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void lockingHoldsThePresentSeed() {
        EditorDriver editor;
        editor.type("seed", "77");
        editor.clickPart("trunk", PartList::LockColumn);
        editor.type("seed", "5");
        QVERIFY(editor.plant().parts[0].seedLocked && editor.plant().parts[0].lockedSeed == 77);
    }

    void renamingKeepsTheShapeAndRefusesATakenName() {
        EditorDriver editor;
        const std::shared_ptr<const PlantMesh> before = editor.window().livePlant().asset().mesh;
        editor.clickPart("limbs");
        renameSelected(editor, "boughs");
        QVERIFY(outlineOf(editor.plant()).startsWith(">trunk trunk>boughs boughs>branches"));
        editor.waitForPlant();
        QVERIFY(sameMesh(before->wood, editor.window().livePlant().asset().mesh->wood));
        renameSelected(editor, "Twigs");
        QTRY_COMPARE(editor.messages.size(), 1);
        VERIFY_CONTAINS(editor.messages[0], "already a part named");
        QCOMPARE(editor.find<PartList>().currentItem()->text(0), "boughs");
    }

    void theSeventeenthLevelIsRefused() {
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.type("parts.twigs.attach.count", "0");
        editor.type("parts.twigs.attach.density", "0");
        editor.clickPart("twigs");
        for (int level = 5; level <= 17; ++level) {
            editor.press("Ctrl+B");
        }
        QCOMPARE(editor.messages.size(), 1);
        VERIFY_CONTAINS(editor.messages[0], "16 levels");
    }

    void deleteInAnotherPanelRemovesNoPartAndNoNode() {
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.control<QSlider>("density").setFocus();
        editor.press("Del");
        QCOMPARE(editor.undoSteps(), 0);

        editor.press("Ctrl+2");
        editor.press("Ctrl+A");
        const auto& deleteNodes = editor.find<QAction>("delete-node");
        QVERIFY(deleteNodes.isEnabled());
        editor.control<QSlider>("density").setFocus();
        editor.press("Del");
        QVERIFY(deleteNodes.isEnabled()); // The nodes are still there, and selected.
    }
};

QTEST_MAIN(EditorPartsTest)
#include "tst_editor_parts.moc"
