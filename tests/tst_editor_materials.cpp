#include "app/inspector/plant_inspector.h"
#include "app/materials/material_list_view.h"
#include "app/parts/part_list.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/mixed_plants.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <QToolButton>
#include <tiny_gltf.h>

using namespace coppice;
using namespace coppice::test;

namespace {

void clickMaterial(EditorDriver& editor, const QString& name) {
    auto& list = editor.find<MaterialListView>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0)).center());
}

/// False if the part would not take it.
bool dropOnPart(EditorDriver& editor, const QString& material, const QString& part, Qt::KeyboardModifiers keys = {}) {
    auto& list = editor.find<MaterialListView>();
    auto& parts = editor.find<PartList>();
    const std::unique_ptr<QMimeData> data(list.mimeData(list.findItems(material, Qt::MatchExactly)));
    const QPoint at = parts.visualItemRect(parts.findItems(part, Qt::MatchExactly | Qt::MatchRecursive).at(0)).center();
    QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, keys);
    QDragMoveEvent move(at, Qt::CopyAction, data.get(), Qt::LeftButton, keys);
    QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, keys);
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop}) {
        QCoreApplication::sendEvent(parts.viewport(), event);
    }
    return move.isAccepted();
}

void pickColor(EditorDriver& editor, const QString& path, QRgb color) {
    const int steps = editor.undoSteps();
    editor.willAnswer([color](QWidget& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(QColor(color));
        dynamic_cast<QColorDialog&>(dialog).accept();
    });
    EditorDriver::click(editor.control<QPushButton>(path));
    QTRY_COMPARE(editor.undoSteps(), steps + 1);
}

const std::string& mixOf(EditorDriver& editor, const char* part) {
    return findPart(editor.plant(), part)->material.shares;
}

float shareIn(const QImage& picture, bool (*test)(const Pixel&)) {
    Image image(picture.width(), picture.height());
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        const QColor color = picture.pixelColor(i % picture.width(), i / picture.width());
        image(i % picture.width(), i / picture.width()) = {toByte(color.redF()), toByte(color.greenF()),
                                                           toByte(color.blueF()), toByte(color.alphaF())};
    }
    return shareOf(image, [test](const Pixel& pixel) { return pixel[3] > 128 && test(pixel); });
}

QImage colorImageOf(const tinygltf::Model& model, const tinygltf::Material& material) {
    const tinygltf::Image& image =
        model.images[model.textures[material.pbrMetallicRoughness.baseColorTexture.index].source];
    return {image.image.data(), image.width, image.height, QImage::Format_RGBA8888};
}

void setSeason(Document& document, float year) {
    document.editEnvironment("Season", [year](Environment& now) { now.year = year; });
}

} // namespace

class EditorMaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void twoFoliagesAndTwoBarksReachTheFileAndTheForest() {
        ForestDriver editor;
        editor.window().showPlant(with(quickPreset("oak"), {"wind.strength=0"}), {});
        editor.trigger("add-foliage");
        pickColor(editor, "materials.foliage2.leaf.color", 0xc010c0);
        pickColor(editor, "materials.foliage2.leaf.young_color", 0xc010c0);
        editor.turnToPage(PlantInspector::YearPage);
        QTest::keyClick(&editor.control<QCheckBox>("materials.foliage2.leaf_fall.deciduous"), Qt::Key_Space);
        QVERIFY(!editor.plant().foliages.at(1).autumn.isDeciduous);
        QVERIFY(dropOnPart(editor, "foliage2", "leaves", Qt::ShiftModifier));
        editor.trigger("add-bark");
        pickColor(editor, "materials.bark2.bark.color", 0xd00808);
        pickColor(editor, "materials.bark2.bark.furrow_color", 0x900404);
        QVERIFY(dropOnPart(editor, "bark2", "trunk"));
        QVERIFY(editor.plant().foliages[0] == quickPreset("oak").foliages[0]);

        const auto picture = [&] {
            editor.waitForPicture();
            return editor.viewport().picture();
        };
        QVERIFY(shareIn(picture(), isGreen) > 0.02F);
        QVERIFY(shareIn(picture(), isMagenta) > 0.02F);
        QVERIFY(shareIn(picture(), isRed) > 0.001F);
        setSeason(editor.window().document(), 0.84F);
        QVERIFY(shareIn(picture(), isGreen) < 0.002F);
        QVERIFY(shareIn(picture(), isMagenta) > 0.02F);

        must(editor.window().document().edit("Seasons", [](PlantSpec& plant) {
            plant.exporting.hasAllSeasons = true;
            return Status();
        }));
        editor.exportTo(editor.path("oak.glb"));
        QCOMPARE(gltfFaults({editor.path("oak.glb")}), QString());
        tinygltf::Model model;
        std::string problems;
        QVERIFY(tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &problems, &problems,
                                                        editor.path("oak.glb").toStdString()));
        const auto shareInFile = [&](const std::string& name, bool (*test)(const Pixel&)) {
            const auto found = std::ranges::find_if(model.materials, [&](const tinygltf::Material& material) {
                return material.name.ends_with(" " + name);
            });
            return found == model.materials.end() ? -1 : shareIn(colorImageOf(model, *found), test);
        };
        QCOMPARE(shareInFile("wood", isRed), 0.0F);
        QVERIFY(shareInFile("bark2", isRed) > 0.4F);
        QVERIFY(shareInFile("foliage", isGreen) > 0.003F);
        QVERIFY(shareInFile("foliage_autumn", isOrange) > 0.002F);
        QVERIFY(shareInFile("foliage_winter", isGreen) < 0.05F * shareInFile("foliage", isGreen));
        for (const char* name : {"foliage", "foliage_spring", "foliage_autumn", "foliage_winter"}) {
            QVERIFY2(shareInFile(name, isMagenta) > 0.02F, name);
        }

        must(editor.window().document().saveAs(editor.path("oak.tree")));
        ForestSpec forest = editor.smallForest();
        forest.layers.clear();
        forest.props = {{.plant = editor.path("oak.tree").toStdString(), .x = 50, .z = 50}};
        forest.view = {.yaw = 0, .pitch = 8, .distance = 0.4F};
        forest.environment.wind = 0;
        editor.open(forest);
        const float inSummer = shareIn(editor.waitForFinePicture(), isMagenta);
        QVERIFY(inSummer > 0.005F);
        QVERIFY(shareIn(editor.waitForFinePicture(), isRed) > 0.0002F);
        setSeason(editor.document(), 0.68F);
        QVERIFY(shareIn(editor.waitForFinePicture(), isOrange) > 0.003F);
        QVERIFY(shareIn(editor.waitForFinePicture(), isMagenta) > 0.9F * inSummer);
    }

    void aMixIsEditedOnThePartsPageAndUndone() {
        EditorDriver editor;
        editor.window().showPlant(oakWithSpares(), {});
        QVERIFY(!dropOnPart(editor, "holly", "trunk"));
        QCOMPARE(editor.undoSteps(), 0);
        editor.clickPart("leaves");
        EditorDriver::click(editor.find<QPushButton>("mixIn"));
        QCOMPARE(mixOf(editor, "leaves"), "foliage=1; holly=1");
        EditorDriver::drag(editor.control<QSlider>("share1"), {0.1, 0.5, 1});
        QCOMPARE(mixOf(editor, "leaves"), "foliage=1; holly=10");
        QTest::keyClick(&editor.control<QComboBox>("parts.leaves.material.by"), Qt::Key_Down);
        QVERIFY(findPart(editor.plant(), "leaves")->material.by == MixBy::Height);
        EditorDriver::click(editor.control<QToolButton>("share0"));
        QCOMPARE(mixOf(editor, "leaves"), "holly=10");
        QCOMPARE(editor.undoSteps(), 4);
        for (int step = 0; step < 4; ++step) {
            editor.trigger("undo");
        }
        QVERIFY(editor.plant() == oakWithSpares());
    }

    void theLeafEditorDrawsTheChosenFoliage() {
        EditorDriver editor;
        editor.window().showPlant(oakWithSpares(), {});
        editor.turnToPage(PlantInspector::LeafPage);
        QTest::keyClick(&editor.find<QComboBox>("chosenMaterial"), Qt::Key_Down);
        editor.willChooseFile(sourcePath("resources/outlines/leaves/ivy.svg"));
        editor.trigger("import-leaf");
        QVERIFY(editor.plant().foliages[0] == oakWithSpares().foliages[0]);
        QVERIFY(editor.plant().foliages[1].leaf.outlines != oakWithSpares().foliages[1].leaf.outlines);
    }

    void materialsAreRenamedRemovedAndCarriedToAnotherPlant() {
        EditorDriver editor;
        editor.window().showPlant(with(oakWithSpares(), {"parts.leaves.material.mix=foliage; holly"}), {});
        clickMaterial(editor, "holly");
        editor.trigger("rename-material");
        auto& name = editor.find<QLineEdit>({}, &editor.find<MaterialListView>());
        QTest::keyClicks(&name, "ivy");
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_COMPARE(mixOf(editor, "leaves"), "foliage=1; ivy=1");
        const FoliageMaterial ivy = editor.plant().foliages[1];
        editor.trigger("copy-material");
        editor.trigger("remove-material");
        QCOMPARE(editor.plant().foliages.size(), 1U);
        QVERIFY(!editor.find<QAction>("remove-material").isEnabled());

        editor.window().document().replace(quickPreset("birch"), {});
        editor.trigger("paste-material");
        QVERIFY(editor.plant().foliages.at(1) == ivy);
        editor.willAnswer([&](QWidget& dialog) {
            EditorDriver::click(*editor.find<QDialogButtonBox>({}, &dialog).button(QDialogButtonBox::Ok));
        });
        editor.trigger("borrow-material");
        QVERIFY(editor.plant().barks.at(1).bark == must(loadPlantFile(presets().front().path)).barks[0].bark);
        QCOMPARE(editor.messages, QStringList());
    }

    void aNameBeingTypedOutlastsTheSwatches() {
        EditorDriver editor;
        editor.window().showPlant(with(oakWithSpares(), {"parts.leaves.material.mix=foliage; holly"}), {});
        clickMaterial(editor, "holly");
        editor.trigger("rename-material");
        auto& name = editor.find<QLineEdit>({}, &editor.find<MaterialListView>());
        QTest::keyClicks(&name, "iv");
        editor.waitForPlant();
        QTest::keyClicks(&name, "y");
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_COMPARE(mixOf(editor, "leaves"), "foliage=1; ivy=1");
    }

    void aCopiedPartBringsItsMaterials() {
        EditorDriver editor;
        editor.window().showPlant(with(oakWithSpares(), {"parts.leaves.material.mix=holly"}), {});
        editor.clickPart("leaves");
        editor.trigger("copy");
        editor.window().document().replace(quickPreset("birch"), {});
        editor.clickPart("trunk");
        editor.trigger("paste");
        QCOMPARE(editor.plant().parts.back().material.shares, "holly");
        QVERIFY(editor.plant().foliages.at(1) == oakWithSpares().foliages[1]);
    }
};

QTEST_MAIN(EditorMaterialsTest)
#include "tst_editor_materials.moc"
