#include "app/shell/preset_browser.h"
#include "tests/support/forest_driver.h"

#include <QSlider>
#include <QStatusBar>

using namespace coppice;
using namespace coppice::test;

namespace {

using Kind = ForestItem::Kind;

float tallestPlant(const ForestAsset& forest) {
    return forest.prototypes->plants.at(0)->asset.mesh->height();
}

void choosePreset(ForestDriver& editor, const QString& row, const QString& title) {
    QMenu* popup = editor.control<QPushButton>(row, "choosePlant").menu();
    popup->popup({});
    auto* browser = popup->findChild<PresetBrowser*>();
    const QListWidgetItem* item = browser->findItems(title, Qt::MatchExactly).at(0);
    browser->scrollToItem(item);
    QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->visualItemRect(item).center());
}

} // namespace

/// The plants that a forest's layers and props name: choosing, editing, losing and removing them.
class EditorVariationsTest : public QObject {
    Q_OBJECT

private slots:
    void editingAPlantUpdatesTheForest() {
        ForestDriver editor;
        const float original = tallestPlant(editor.waitForForest());
        editor.clickRow({Kind::Variation, 0, 0});
        editor.trigger("edit-plant");
        QVERIFY(editor.viewport().isVisible() && editor.window().document().filePath() == editor.path("bush.tree"));
        editor.type("height", QString::number(2 * static_cast<double>(editor.plant().height)));
        QVERIFY(!editor.live().isBusy());
        editor.press("Ctrl+3");
        QVERIFY(tallestPlant(editor.waitForForest()) > 1.5F * original && editor.steps() == 0);
        VERIFY_CONTAINS(editor.view().remark(), "unsaved changes to bush.tree");

        editor.press("Ctrl+1");
        editor.willChooseFile(editor.path("tall.tree"));
        editor.press("Ctrl+Shift+S");
        editor.press("Ctrl+3");
        QCOMPARE(editor.forest().layers[0].variations[0].plant, editor.path("tall.tree").toStdString());
        QVERIFY(editor.steps() == 1 && editor.view().remark().isEmpty());
        editor.press("Ctrl+Z");
        QCOMPARE(tallestPlant(editor.waitForForest()), original);

        write(editor.path("bush.tree"), contentsOf(editor.path("tall.tree")));
        QTRY_VERIFY_WITH_TIMEOUT(tallestPlant(editor.waitForForest()) > 1.5F * original, 60000);
    }

    void aMissingPlantIsNamedAndCanBeRelinked() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.layers[0].variations[0].plant = editor.path("gone.tree").toStdString();
        editor.open(forest);
        VERIFY_CONTAINS(editor.view().notice(), "gone.tree");
        editor.clickRow({Kind::Variation, 0, 0});
        editor.choosePlant("layers.bushes.variations.0.plant", editor.path("bush.tree"));
        QVERIFY(editor.waitForForest().prototypes->plants.size() == 1 && editor.view().notice().isEmpty());
    }

    void aNewPlantTakesItsFilesNameAndIsOfferedToTheForest() {
        ForestDriver editor;
        editor.trigger("plant-workspace");
        editor.press("Ctrl+N");
        editor.willChooseFile(editor.path("tulip.tree"));
        editor.press("Ctrl+S");
        QCOMPARE(must(loadPlantFile(editor.path("tulip.tree"))).name, "Tulip");
        QVERIFY(editor.plant().name == "Tulip" && !editor.window().isWindowModified());

        editor.open(editor.smallForest());
        editor.clickRow({Kind::Variation, 0, 0});
        QMenu* popup = editor.control<QPushButton>("layers.bushes.variations.0.plant", "choosePlant").menu();
        popup->popup({});
        auto* browser = popup->findChild<PresetBrowser*>();
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->visualItemRect(browser->item(0)).center());
        QCOMPARE(editor.forest().layers[0].variations[0].plant, editor.path("tulip.tree").toStdString());
    }

    void deleteTakesAVariationOnlyInTheOutliner() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.layers[0].variations.push_back(forest.layers[0].variations[0]);
        editor.open(forest);
        const PlacedPlant plant = editor.waitForForest().placements->sectors.at(0).layers.at(0).at(0);
        editor.waitForFinePicture();
        const QPoint crown = editor.view().mapView()->pixelOf(plant.position + up * 0.7F).value().toPoint();
        QTest::mouseClick(&editor.view(), Qt::LeftButton, {}, crown);
        QCOMPARE(editor.document().selection().kind, Kind::Variation);
        editor.press("Del");
        QCOMPARE(editor.steps(), 0);
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "all of “bush.tree”");

        editor.clickRow({Kind::Layer, 0});
        editor.view().setFocus();
        editor.press("Del");
        QCOMPARE(editor.steps(), 0);
        editor.control<QSlider>("layers.bushes.density").setFocus();
        editor.press("Del");
        QCOMPARE(editor.steps(), 0);
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "“bushes”, click it in the Outliner");

        editor.clickRow({Kind::Variation, 0, 1});
        editor.press("Del");
        QCOMPARE(editor.forest().layers.at(0).variations.size(), 1U);
    }

    void aNewLayerSuitsItsPlantButForWhatWasChosen() {
        ForestDriver editor;
        editor.trigger("add-layer");
        const ForestSpec withOaks = editor.forest();
        const auto layer = [&] { return editor.forest().layers.at(1); };
        const QString plant = "layers.layer.variations.0.plant";
        editor.clickRow({Kind::Variation, 1, 0});
        choosePreset(editor, plant, "Grass");
        QCOMPARE(editor.steps(), 2);
        QCOMPARE(layer().variations[0].neighbourhood, 0.0F);
        QCOMPARE(layer().variations[0].footprint, 0.3F);
        QCOMPARE(layer().spacing, 0.6F);
        QCOMPARE(layer().density, 2600.0F);
        choosePreset(editor, plant, "Oak");
        QVERIFY(editor.forest() == withOaks);

        editor.typeNumber("layers.layer.variations.0.footprint", "0.9");
        editor.clickRow({Kind::Layer, 1});
        editor.typeNumber("layers.layer.density", "55");
        editor.clickRow({Kind::Variation, 1, 0});
        choosePreset(editor, plant, "Shrub");
        QCOMPARE(layer().variations[0].footprint, 0.9F);
        QCOMPARE(layer().density, 55.0F);
        QCOMPARE(layer().variations[0].neighbourhood, 0.0F);
        QCOMPARE(layer().spacing, 1.2F);
    }

    void aPresetsValuesDoNotCountAsChosen() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.layers = {must(loadForestFile(locateForest("mixed-wood").value())).layers.at(0)};
        forest.layers[0].isEnabled = false; // So that no tree need be grown.
        editor.open(forest);
        const auto canopy = [&] { return editor.forest().layers.at(0); };
        editor.clickRow({Kind::Variation, 0, 0});
        choosePreset(editor, "layers.canopy.variations.0.plant", "Pine");
        QCOMPARE(canopy().variations[0].neighbourhood, 14.0F);
        editor.trigger("undo");
        choosePreset(editor, "layers.canopy.variations.0.plant", "Fern");
        QCOMPARE(canopy().variations[0].neighbourhood, 0.0F);
        QCOMPARE(canopy().variations[0].footprint, 0.3F);
        QCOMPARE(canopy().spacing, forest.layers[0].spacing); // The other trees still need it.
    }

    void droppedAndPlacedPlantsSuitTheirSize() {
        ForestDriver editor;
        must(savePlantFile(quickPreset("grass"), editor.path("tuft.tree")));
        editor.drop(editor.path("tuft.tree"), editor.pixelOf({24, 50}));
        QTRY_COMPARE(editor.forest().props.size(), 1U);
        QCOMPARE(editor.forest().props[0].footprint, 0.3F);
        choosePreset(editor, "things.0.plant", "Oak");
        QCOMPARE(editor.forest().props[0].footprint, 5.0F);
        editor.trigger("undo");

        editor.trigger("tree-tool");
        choosePreset(editor, "toolOptions", "Shrub");
        editor.click({70, 50});
        QCOMPARE(editor.forest().props.at(1).footprint, 0.5F);

        editor.drop(editor.path("tuft.tree"));
        QTRY_COMPARE(editor.forest().layers[0].variations.size(), 2U);
        QCOMPARE(editor.forest().layers[0].variations[1].footprint, 0.3F);

        editor.clickRow({Kind::Layer, 0});
        editor.trigger("delete-item");
        editor.drop(editor.path("tuft.tree"));
        QTRY_COMPARE(editor.forest().layers.size(), 1U);
        QCOMPARE(editor.forest().layers[0].variations[0].neighbourhood, 0.0F);
        QCOMPARE(editor.forest().layers[0].spacing, 0.6F);
    }
};

QTEST_MAIN(EditorVariationsTest)
#include "tst_editor_variations.moc"
