#include "app/leaf/outline_canvas.h"
#include "core/formats/images/png.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/spec/part_tree.h"
#include "tests/support/forest_driver.h"

#include <QScopeGuard>

using namespace coppice;
using namespace coppice::test;

namespace {

void dragInView(Viewport& viewport, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    QTest::mousePress(&viewport, button, keys, {100, 100});
    moveMouse(viewport, {160, 130}, button, keys);
    QTest::mouseRelease(&viewport, button, keys, {160, 130});
}

constexpr int patience = 30'000;

void paintFile(const QString& path, Qt::GlobalColor color) {
    QImage image(32, 32, QImage::Format_RGB32);
    image.fill(color);
    if (!image.save(path)) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

/// Of the pixels that are far bluer than any sky.
double blueShare(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb color = picture.pixel(x, y);
            count += qBlue(color) > 2 * std::max(qRed(color), qGreen(color)) + 20 ? 1 : 0;
        }
    }
    return count / std::max(1.0, 1.0 * picture.width() * picture.height());
}

double blueShare(const SurfaceMaps& maps) {
    return blueShare(borrowedQImage(maps.color));
}

/// A pyramid, `size` metres each way from its foot, whose material has the image skin.png.
QByteArray pyramid(int size) {
    return QString("mtllib model.mtl\nv -%1 0 -%1\nv %1 0 -%1\nv 0 0 %1\nv 0 %1 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
                   "usemtl skin\nf 1/1 2/2 3/3\nf 2/1 1/2 4/3\nf 3/1 2/2 4/3\nf 1/1 3/2 4/3\n")
        .arg(size)
        .toUtf8();
}

std::string writeRedModel(const EditorDriver& editor) {
    paintFile(editor.path("skin.png"), Qt::red);
    write(editor.path("model.mtl"), "newmtl skin\nKd 1 1 1\nmap_Kd skin.png\n");
    write(editor.path("model.obj"), pyramid(2));
    return editor.path("model.obj").toStdString();
}

} // namespace

class EditorViewportTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseOrbitsPansZoomsAndMovesTheSun() {
        EditorDriver editor;
        Viewport& viewport = editor.viewport();
        const View start = viewport.view();
        dragInView(viewport, Qt::RightButton, {});
        QVERIFY(viewport.view().camera.target.x < start.camera.target.x &&
                viewport.view().camera.yaw == start.camera.yaw);
        QWheelEvent wheel({100, 100}, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&viewport, &wheel);
        QVERIFY(viewport.view().camera.distance < 0.7F * start.camera.distance);
        editor.press("F");
        QVERIFY(viewport.view() == start);
        dragInView(viewport, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(viewport.view().sunElevation < start.sunElevation && viewport.view().camera == start.camera);
        dragInView(viewport, Qt::LeftButton, {});
        QVERIFY(viewport.view().camera.yaw < start.camera.yaw && viewport.view().camera.pitch > start.camera.pitch);
        QCOMPARE(editor.undoSteps(), 1); // The sun belongs to the document, and the camera does not.
        editor.press("Ctrl+Z");
        QCOMPARE(viewport.view().sunElevation, start.sunElevation);
    }

    void theRestingPictureIsTheRenderersAndIsNotRedrawn() {
        EditorDriver editor;
        editor.press("3");
        editor.waitForPicture();
        View view = editor.viewport().view();
        QVERIFY(view.mode == ViewMode::Skeleton);
        view.width = editor.viewport().width();
        view.height = editor.viewport().height();
        const Image direct = must(must(Renderer::create())->render(editor.window().livePlant().asset(), view));
        QCOMPARE(editor.viewport().grab().toImage().copy(0, 0, view.width, view.height / 2),
                 borrowedQImage(direct).convertToFormat(QImage::Format_RGB32).copy(0, 0, view.width, view.height / 2));
        const qint64 shown = editor.viewport().picture().cacheKey();
        QTest::qWait(500);
        QCOMPARE(editor.viewport().picture().cacheKey(), shown);
    }

    void aGrownTreeIsFramedAgain() {
        EditorDriver editor;
        const float distance = editor.viewport().view().camera.distance;
        editor.type("height", "30");
        editor.waitForPlant();
        QVERIFY(editor.viewport().view().camera.distance > 1.4F * distance);
    }

    void withoutVulkanItSaysHowToGetItAndStillExports() {
        NEEDS_LINUX("It hides the driver from Linux's loader");
        const QByteArray drivers = qgetenv("VK_DRIVER_FILES");
        qputenv("VK_DRIVER_FILES", "no-such-driver.json");
        const auto restore = qScopeGuard(
            [&] { drivers.isEmpty() ? qunsetenv("VK_DRIVER_FILES") : qputenv("VK_DRIVER_FILES", drivers); });
        EditorDriver editor;
        editor.type("height", "8");
        editor.waitForPicture();
        VERIFY_CONTAINS(editor.viewport().failure(), "mesa-vulkan-drivers");
        editor.exportTo(editor.path("blind.glb"));
        QVERIFY(contentsOf(editor.path("blind.glb")).startsWith("glTF"));
    }

    void aChangedImageShowsInThePlantAndLeafTabs() {
        EditorDriver editor;
        PlantSpec plant = quickPreset("shrub");
        plant.barks[0].bark.scan.color = editor.path("bark.png").toStdString();
        plant.foliages[0].leaf.scan.color = editor.path("leaf.png").toStdString();
        plant.foliages[0].leaf.wearsPicture = true;
        paintFile(editor.path("bark.png"), Qt::red);
        paintFile(editor.path("leaf.png"), Qt::red);
        editor.window().showPlant(plant, ":/quick");
        editor.waitForPlant();
        const PlantAsset& built = editor.window().livePlant().asset();
        QCOMPARE(blueShare(*barkOf(built)), 0);
        paintFile(editor.path("bark.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(*barkOf(built)) > 0.9, patience);

        editor.press("Ctrl+2");
        auto& canvas = editor.find<OutlineCanvas>();
        const auto& blade = editor.find<Viewport>("bladeView");
        QTRY_VERIFY_WITH_TIMEOUT(!blade.picture().isNull(), patience);
        QTest::qWait(1500); // For the fine pictures, which follow the drafts by themselves.
        QVERIFY(blueShare(canvas.grab().toImage()) < 0.01);
        QCOMPARE(blueShare(blade.picture()), 0);
        paintFile(editor.path("leaf.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(canvas.grab().toImage()) > 0.02, patience);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(blade.picture()) > 0.005, patience);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(twigsOf(built)->maps) > 0.02, patience);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void aModelFollowsItsFileAndItsTexture() {
        EditorDriver editor;
        PlantSpec plant = quickPreset("shrub");
        plant.model.file = writeRedModel(editor);
        editor.window().showPlant(plant, ":/quick");
        editor.waitForPicture();
        QCOMPARE(blueShare(editor.viewport().picture()), 0);
        paintFile(editor.path("skin.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(editor.viewport().picture()) > 0.01, patience);
        write(editor.path("model.obj"), pyramid(5));
        QTRY_COMPARE_WITH_TIMEOUT(editor.window().livePlant().asset().mesh->height(), 5.0F, patience);
    }

    void meshesAndShapersFollowTheirFiles() {
        EditorDriver editor;
        const std::string model = writeRedModel(editor);
        PlantSpec plant = quickPreset("shrub");
        plant.parts = {starterPart(Skin::Mesh, nullptr)};
        plant.parts[0].mesh.shape = BodyShape::Model;
        plant.parts[0].mesh.model = model;
        editor.window().showPlant(plant, ":/quick");
        editor.waitForPicture();
        const PlantAsset& built = editor.window().livePlant().asset();
        const auto bodyIsBlue = [&] {
            return blueShare(*built.mesh->instanced->batches.at(0).body->material.maps) > 0.9;
        };
        QVERIFY(!bodyIsBlue());
        paintFile(editor.path("skin.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(bodyIsBlue(), patience);

        plant.parts[0].mesh = {.shape = BodyShape::Outline};
        plant.foliages[0].leaf.scan.color = editor.path("leaf.png").toStdString();
        plant.foliages[0].leaf.wearsPicture = true;
        paintFile(editor.path("leaf.png"), Qt::red);
        editor.window().showPlant(plant, ":/quick");
        editor.waitForPlant();
        const std::shared_ptr<const Body> redLeaf = built.mesh->instanced->batches.at(0).body;
        paintFile(editor.path("leaf.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(built.mesh->instanced->batches.at(0).body != redLeaf, patience);

        plant = quickPreset("shrub");
        plant.shapers = {{.kind = ShaperKind::Obstacle, .shape = SolidShape::Model, .model = model}};
        editor.window().showPlant(plant, ":/quick");
        editor.waitForPlant();
        write(editor.path("model.obj"), pyramid(5));
        QTRY_COMPARE_WITH_TIMEOUT(built.shaperModels.at({model, UpAxis::AsFile})->bounds().size().y, 5.0F, patience);
    }

    void aForestFollowsTheImagesOfItsPlants() {
        ForestDriver editor;
        PlantSpec bush = must(loadPlantFile(editor.path("bush.tree")));
        bush.barks[0].bark.scan.color = editor.path("bark.png").toStdString();
        paintFile(editor.path("bark.png"), Qt::red);
        must(savePlantFile(bush, editor.path("scanned.tree")));
        ForestSpec forest = editor.smallForest();
        forest.layers[0].variations[0].plant = editor.path("scanned.tree").toStdString();
        editor.open(forest);
        const auto bark = [&] { return barkOf(editor.waitForForest().prototypes->plants.at(0)->asset); };
        QCOMPARE(blueShare(*bark()), 0);
        paintFile(editor.path("bark.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(blueShare(*bark()) > 0.9, patience);
    }
};

QTEST_MAIN(EditorViewportTest)
#include "tst_editor_viewport.moc"
