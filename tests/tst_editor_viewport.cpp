#include "core/io/images/png.h"
#include "tests/support/editor_driver.h"

#include <QScopeGuard>

using namespace coppice;
using namespace coppice::test;

namespace {

void dragInView(Viewport& viewport, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    QTest::mousePress(&viewport, button, keys, {100, 100});
    moveMouse(viewport, {160, 130}, button, keys);
    QTest::mouseRelease(&viewport, button, keys, {160, 130});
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
};

QTEST_MAIN(EditorViewportTest)
#include "tst_editor_viewport.moc"
