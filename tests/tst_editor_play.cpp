#include "app/play/play_view.h"
#include "app/viewport/shared_renderer.h"
#include "core/build/playground.h"
#include "render/walker_view.h"
#include "tests/support/forest_driver.h"

using namespace coppice;
using namespace coppice::test;

namespace {

/// Begins play, paused, so that the test passes the time.
PlayView& beginPlay(EditorDriver& editor) {
    editor.press("Ctrl+4");
    auto& view = editor.find<PlayView>("playView");
    editor.press("P");
    if (!QTest::qWaitFor([&] { return !view.picture().isNull(); }, 300'000)) {
        throw std::runtime_error("no picture: " + (view.notice() + view.failure()).toStdString());
    }
    return view;
}

void clickOn(PlayView& view, const Vec3& point) {
    if (!QTest::qWaitFor([&] { return view.isSettled(); }, 300'000)) {
        throw std::runtime_error("still drawing");
    }
    const Vec2 size(view.width(), view.height());
    const Vec2 pixel = cameraOf(*view.world()).shareOf(point, size.x / size.y).value() * size;
    QTest::mouseClick(&view, Qt::LeftButton, {}, {roundToInt(pixel.x), roundToInt(pixel.y)});
}

} // namespace

class EditorPlayTest : public QObject {
    Q_OBJECT

private slots:
    void playDrawsFromWhatTheForestTabHasUploaded() {
        ForestDriver editor;
        ForestSpec nearer = editor.smallForest();
        nearer.view.distance = 0.8F; // From farther off, such small bushes are left out.
        editor.open(nearer);
        editor.waitForFinePicture();
        const SharedRenderer& renderer = *editor.viewport().renderer();
        const int uploads = renderer.meshUploads();
        const std::size_t trianglesFromAbove = renderer.figures().triangles;
        QVERIFY(uploads > 0 && trianglesFromAbove > 0);
        beginPlay(editor);
        QVERIFY(renderer.figures().triangles != trianglesFromAbove);
        QCOMPARE(renderer.meshUploads(), uploads);
    }

    void aPlantIsFelledAndOnlyKeptWhenAsked() {
        EditorDriver editor;
        editor.window().showPlant(quickPreset("birch"), {});
        const PlantSpec before = editor.plant();
        const Vec3 foot(Playground::middle.x, 0, Playground::middle.y);
        PlayView& view = beginPlay(editor);
        QVERIFY(!editor.viewport().isVisible());
        const Vec2 start = view.world()->now().walker.place;
        QTest::keyPress(&view, Qt::Key_W);
        view.passTime(1);
        QTest::keyRelease(&view, Qt::Key_W);
        view.passTime(1);
        QVERIFY(std::abs(start.y - view.world()->now().walker.place.y - 2.2F) < 0.1F);
        editor.press("V");
        QVERIFY(!view.world()->now().walker.isSeen);
        editor.press("F5");
        editor.press("3");
        clickOn(view, foot + up * 8.0F);
        view.passTime(6);
        QVERIFY(view.world()->now().trees.at(0).notch > 0);
        editor.press("F9");
        QVERIFY(view.world()->now().trees.empty() && !view.world()->now().walker.isSeen);
        editor.press("Esc");
        QVERIFY(editor.viewport().isVisible() && editor.plant() == before && editor.undoSteps() == 0);

        beginPlay(editor);
        editor.press("4");
        clickOn(view, foot + up);
        view.passTime(14);
        editor.trigger("keep-play");
        QVERIFY(editor.plant().exporting.state == PlantState::Fallen);
        QTRY_VERIFY_WITH_TIMEOUT(editor.viewport().plant().model->isBaked(), 300'000);
        QVERIFY(editor.viewport().plant().mesh->height() < 0.6F * before.height);
        editor.trigger("forget-play");
        QVERIFY(!editor.plant().aftermath.state && editor.plant().exporting.state == PlantState::Standing);
        editor.press("Ctrl+Z");
        QVERIFY(editor.plant().aftermath.state);
        editor.press("Ctrl+Z");
        QVERIFY(editor.plant() == before);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.viewport().plant().model->isBaked(), 300'000);
    }

    void aFireIsSavedBurningAndABurnIsPainted() {
        ForestDriver editor;
        editor.press("U");
        editor.dragOver({{15, 15}, {30, 15}});
        QVERIFY(editor.forest().strokes.at(0).brush == Brush::Burn);
        editor.waitForForest();
        PlayView& view = beginPlay(editor);
        QVERIFY(view.world()->wildfire().charAt({22, 15}) > 0.9F);
        QVERIFY(glm::distance(view.world()->now().walker.place, {50, 50}) < 1);
        const Stand& stand = *view.world()->stand();
        const Vec3 bush = stand.footOf(stand.trunks().nearest({50, 38}, 20).value());
        editor.press("7");
        clickOn(view, bush);
        view.passTime(3);
        const PlayState burning = view.world()->state();
        QVERIFY(view.world()->wildfire().fire().heatAt(onMap(bush)) > 0);
        editor.press("Ctrl+Return");
        QVERIFY(editor.view().isVisible());
        QCOMPARE(editor.steps(), 2);
        editor.trigger("save");

        editor.window().showForest(must(loadForestFile(editor.path("small.forest"))), editor.path("small.forest"));
        QVERIFY(beginPlay(editor).world()->state() == burning);
        editor.press("8");
        clickOn(view, bush);
        QVERIFY(!view.world()->wildfire().fire().isAlive());
        editor.press("Ctrl+1");
        QVERIFY(view.world() == nullptr && *editor.forest().aftermath.state == burning);
    }
};

QTEST_MAIN(EditorPlayTest)
#include "tst_editor_play.moc"
