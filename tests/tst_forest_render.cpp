#include "core/project/forests/forest_files.h"
#include "render/renderer.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/plants.h"

#include "core/project/plants/plant_files.h"
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr Pixel marker{255, 0, 255, 255};

Vec3 meanOf(const Image& image) {
    Vec3 sum(0);
    std::ranges::for_each(image.cells(), [&](const Pixel& pixel) { sum += Vec3(pixel[0], pixel[1], pixel[2]); });
    return sum / static_cast<float>(image.cells().size());
}

float shareThatDiffers(const Image& left, const Image& right) {
    int count = 0;
    for (std::size_t i = 0; i < left.cells().size(); ++i) {
        count +=
            std::abs(left.cells()[i][1] - right.cells()[i][1]) + std::abs(left.cells()[i][2] - right.cells()[i][2]) > 16
                ? 1
                : 0;
    }
    return static_cast<float>(count) / static_cast<float>(left.cells().size());
}

/// Each pixel is the mean of a square of `factor` a side.
Image shrunk(const Image& image, int factor) {
    Image small(image.width() / factor, image.height() / factor);
    for (int i = 0; i < small.width() * small.height(); ++i) {
        Vec3 sum(0);
        for (int j = 0; j < factor * factor; ++j) {
            sum +=
                linearColorOf(image(i % small.width() * factor + j % factor, i / small.width() * factor + j / factor));
        }
        small(i % small.width(), i / small.width()) = colorPixel(sum / static_cast<float>(factor * factor));
    }
    return small;
}

/// The middle quarter of each side.
Image middleOf(const Image& image) {
    Image middle(image.width() / 4, image.height() / 4);
    for (int i = 0; i < middle.width() * middle.height(); ++i) {
        const int x = i % middle.width();
        const int y = i / middle.width();
        middle(x, y) = image(x + 3 * image.width() / 8, y + 3 * image.height() / 8);
    }
    return middle;
}

ForestSpec meadow() {
    ForestSpec forest{.terrain = {.extent = 128, .high = 0, .samples = 65}};
    forest.environment.wind = 0;
    forest.environment.tone = Tone::Neutral; // The tests measure colours.
    return forest;
}

ForestSpec loneMaple() {
    ForestSpec forest = meadow();
    forest.props = {{.plant = "maple", .x = 64, .z = 64, .yaw = 70, .seed = 0}};
    return forest;
}

ForestSpec mapleWood() {
    ForestSpec forest = meadow();
    forest.layers = {{.name = "maples", .variations = {{.plant = "maple", .seeds = 1, .neighbourhood = 0}}}};
    return forest;
}

ForestView towardTheMiddle(int side, float pitch, float distance) {
    return {side, side, ForestCamera::around({64, 8, 64}, 10, pitch, distance)};
}

} // namespace

class ForestRenderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_renderer = must(Renderer::create()); }

    void aWoodIsDrawnAndUploadedOnce() {
        const ForestView view = towardTheMiddle(128, 50, 90);
        const Image wood = draw(mapleWood(), view);
        QVERIFY(shareOf(wood, isGreen) > 0.6F);
        QVERIFY(m_renderer->figures().plants > 60);
        draw(mapleWood(), towardTheMiddle(128, 5, 40));
        QVERIFY(draw(mapleWood(), view) == wood); // Whatever it has seen in between.
        QCOMPARE(m_renderer->figures().uploads, 0);
        QVERIFY(shareThatDiffers(wood, draw(meadow(), view)) > 0.4F);
    }

    void plantsOfMeshesMakeUndergrowth() {
        ForestSpec forest = meadow();
        forest.props = {{.plant = "fly-agaric", .x = 64, .z = 64, .scale = 4}};
        const auto isRed = [](const Pixel& pixel) { return pixel[0] > 2 * pixel[1] && pixel[0] > 90; };
        for (const float distance : {2.0F, 8.0F}) { // A mesh, and then an impostor.
            const ForestView view{384, 384, ForestCamera::around({64, 0.4F, 64}, 10, 35, distance)};
            QCOMPARE(shareOf(draw(meadow(), view), isRed), 0.0F);
            QVERIFY(shareOf(draw(forest, view), isRed) > 0.1F / square(distance));
            QCOMPARE(m_renderer->figures().meshes > 0, distance < 5);
        }
    }

    void whatIsBehindTheCameraIsCulled() {
        draw(mapleWood(), {64, 64, {{64, 10, 200}, 180, 0}});
        QCOMPARE(m_renderer->figures().plants, 0U);
    }

    void anImpostorLooksLikeItsMesh() {
        for (const float pitch : {3.0F, 40.0F}) {
            const Image ground = draw(meadow(), towardTheMiddle(128, pitch, 30));
            const Image impostor = draw(loneMaple(), towardTheMiddle(128, pitch, 30));
            QCOMPARE(m_renderer->figures().meshes, 0U);
            const Image fineGround = shrunk(draw(meadow(), towardTheMiddle(384, pitch, 30)), 3);
            const Image mesh = shrunk(draw(loneMaple(), towardTheMiddle(384, pitch, 30)), 3);
            QVERIFY(m_renderer->figures().meshes > 0);
            const float area = shareThatDiffers(impostor, ground) / shareThatDiffers(mesh, fineGround);
            const Vec3 crown = meanOf(middleOf(mesh));
            const float tone = glm::distance(meanOf(middleOf(impostor)), crown) / glm::length(crown);
            QVERIFY2(std::abs(area - 1) < 0.2F && tone < 0.12F,
                     qPrintable(QString("%1 %2").arg(static_cast<double>(area)).arg(static_cast<double>(tone))));
        }
    }

    void whatLiesFlatStaysAMeshForLonger() {
        const QTemporaryDir folder;
        const auto meshesOf = [&](const QString& name, const char* stalks) {
            must(savePlantFile(with(quickPreset("water-lily"), {stalks}), folder.filePath(name)));
            ForestSpec forest = meadow();
            forest.props = {{.plant = folder.filePath(name).toStdString(), .x = 64, .z = 64}};
            draw(forest, {1280, 640, ForestCamera::around({64, 0, 64}, 0, 8, 12)});
            return m_renderer->figures().meshes;
        };
        QCOMPARE(meshesOf("floating.tree", "parts.stalks.path.length=0.006"), 1U);
        QCOMPARE(meshesOf("raised.tree", "parts.stalks.path.length=0.3"), 0U);
    }

    void aTreeLooksTheSameAloneAndInAForest() {
        // The first release's oak shades all its trunk. Flecks of sun fall a little differently in each view.
        for (const QString& file :
             {sourcePath("tests/fixtures/format-1/oak.tree"), sourcePath("tests/fixtures/format-1/birch.tree")}) {
            ForestSpec forest = meadow();
            forest.haze = 0;
            forest.props = {{.plant = file.toStdString(), .x = 64, .z = 64, .seed = 0}};
            PlantSpec plant = must(loadPlantFile(file));
            plant.environment = forest.environment;
            const PlantAsset alone = must(PlantAssetBuilder().build(plant));
            const Environment& day = forest.environment;
            const float narrower =
                std::tan(radians(ForestCamera::verticalField / 2)) / std::tan(radians(Camera::verticalField / 2));
            // Both at one scale, since a coarser mip level of bark has fewer slopes to shade.
            const int aloneSide = roundToInt(640 / narrower);
            // The middle of each picture is all trunk, or else leaves and the sky between them.
            for (const bool isTrunk : {true, false}) {
                const float height = isTrunk ? 0.9F : 0.6F * plant.height;
                const float distance = isTrunk ? 6 * alone.mesh->skeleton.nodes[0].radius : 0.8F * plant.height;
                const auto colorOf = [&](const Image& picture) {
                    const int side = isTrunk ? 160 : 400;
                    const int first = (picture.width() - side) / 2;
                    glm::vec4 sum(0);
                    for (int i = 0; i < side * side; ++i) {
                        const Pixel& pixel = picture(first + i % side, first + i / side);
                        sum += isTrunk || isGreen(pixel) ? glm::vec4(pixel[0], pixel[1], pixel[2], 1) : glm::vec4(0);
                    }
                    return Vec3(sum) / sum.w;
                };
                const float yaw = day.sunAzimuth() + 30;
                const Vec3 inForest =
                    colorOf(draw(forest, {640, 640, ForestCamera::around({64, height, 64}, yaw, 0, distance)}));
                const Vec3 wanted = colorOf(must(m_renderer->render(alone, {.width = aloneSide,
                                                                            .height = aloneSide,
                                                                            .camera = {up * height, yaw, 0, distance},
                                                                            .sunAzimuth = day.sunAzimuth(),
                                                                            .sunElevation = day.sunElevation()})));
                const float miss = glm::distance(inForest, wanted) / glm::length(wanted);
                qInfo("%s's %s: %.1f%% apart", plant.name.c_str(), isTrunk ? "trunk" : "leaves",
                      static_cast<double>(100 * miss));
                QVERIFY(miss < 0.05F);
            }
        }
    }

    void siblingsStandInForImpostorsOnlyInADraft() {
        ForestSpec forest = mapleWood();
        forest.layers[0].variations[0].seeds = 4;
        const ForestAsset wood = must(ForestAssetBuilder().build(forest, {}));
        ForestView view = towardTheMiddle(96, 50, 120);
        const Image fine = must(must(Renderer::create())->render(wood, view));
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        view.draft = true;
        const Image first = must(renderer->render(wood, view));
        view.draft = false;
        QVERIFY(must(renderer->render(wood, view)) == fine);
        view.draft = true;
        QVERIFY(glm::distance(meanOf(must(renderer->render(wood, view))), meanOf(first)) < 4);
    }

    void impostorsGoThroughTheYear() {
        ForestSpec forest = mapleWood();
        const ForestView view = towardTheMiddle(96, 50, 90);
        QVERIFY(shareOf(draw(forest, view), isOrange) < 0.02F);
        forest.environment.year = namedSeasons()[2].year;
        QVERIFY(shareOf(draw(forest, view), isOrange) > 0.15F);
        QCOMPARE(m_renderer->figures().uploads, 0);
        forest.environment.year = namedSeasons()[4].year;
        QVERIFY(meanOf(draw(forest, view)).b > 110);
    }

    void aDrySummerLooksAsItDoesWithTheSeasonsCompiledIn() {
        ForestSpec forest = loneMaple();
        const ForestView view = towardTheMiddle(400, 10, 16);
        const Image dry = draw(forest, view);
        QVERIFY(m_renderer->figures().meshes > 0);
        forest.environment.wet = 1e-5F;
        const Image damp = draw(forest, view);
        QVERIFY(dry != damp && shareThatDiffers(dry, damp) < 0.005F);
        const float miss = glm::distance(meanOf(dry), meanOf(damp));
        QVERIFY2(miss < 0.3F, qPrintable(QString::number(static_cast<double>(miss))));
    }

    void onlyWindMovesAnything() {
        ForestSpec forest = loneMaple();
        ForestView later = towardTheMiddle(256, 5, 20);
        const ForestView now = later;
        later.seconds = 1.7F;
        QVERIFY(draw(forest, now) == draw(forest, later));
        forest.environment.wind = 1;
        QVERIFY(shareThatDiffers(draw(forest, now), draw(forest, later)) > 0.02F);
    }

    void aTreeShadesTheGroundAwayFromTheSun() {
        ForestSpec forest = loneMaple();
        forest.environment.placeSun(90, 35);
        for (const float height : {45.0F, 130.0F}) { // In two cascades.
            const ForestView view{128, 128, {{64, height, 64}, 0, 89.9F}};
            const Image image = draw(forest, view);
            const auto greenAt = [&](float x) {
                const glm::ivec2 pixel(*view.camera.shareOf({x, 0, 64}, 1) * 128.0F);
                int sum = 0; // Over several pixels, since the shade is dappled.
                for (int i = 0; i < 15; ++i) {
                    sum += image(pixel.x + i % 3 - 1, pixel.y + i / 3 - 2)[1];
                }
                return sum;
            };
            QVERIFY(greenAt(51) < 0.8 * greenAt(77));
        }
    }

    void nearTreesGrow() {
        ForestSpec forest = loneMaple();
        const ForestView view = towardTheMiddle(400, 5, 16);
        const Image ground = draw(meadow(), view);
        const float mature = shareThatDiffers(draw(forest, view), ground);
        forest.age = 0.3F;
        const float young = shareThatDiffers(draw(forest, view), ground);
        forest.age = 0.6F;
        const float older = shareThatDiffers(draw(forest, view), ground);
        QCOMPARE(m_renderer->figures().uploads, 0);
        QVERIFY(young > 0.003F && older > 1.3F * young && mature > 1.2F * older);
    }

    void paintHolesWaterAndOverlaysShow() {
        ForestSpec forest = meadow();
        ForestView view{64, 64, {{64, 100, 64}, 0, 89.9F}};
        QVERIFY(isGreen(draw(forest, view)(32, 32)));
        forest.strokes = {{Brush::Ground, 20, 1, 4, {}, {{64, 64}}}};
        QVERIFY(draw(forest, view)(32, 32)[0] > 190);
        forest.strokes = {{Brush::Hole, 20, 1, 0, {}, {{64, 64}}}};
        const Pixel sky = draw(forest, view)(32, 32);
        QVERIFY(sky[2] > sky[1] && sky[2] > 150);
        forest = meadow();
        forest.cover.hasWater = true;
        const Pixel water = draw(forest, view)(32, 32);
        QVERIFY(water[2] > 1.3 * water[0]);
        Image overlay(8, 8);
        overlay(5, 2) = marker;
        view.overlay = std::make_shared<const Image>(overlay);
        const Image overlaid = draw(meadow(), view);
        const glm::ivec2 pixel(*view.camera.shareOf({88, 0, 40}, 1) * 64.0F);
        QVERIFY(isPink(overlaid(pixel.x, pixel.y)) && isGreen(overlaid(pixel.y, pixel.x)));
    }

    void everyLookAndSamplingDrawsTheSameWood() {
        ForestView view = towardTheMiddle(256, 10, 22);
        const Image fine = draw(loneMaple(), view);
        const auto multisampling = must(Renderer::create(Sampling::Multisampled));
        QVERIFY(glm::distance(meanOf(must(multisampling->render(built(loneMaple()), view))), meanOf(fine)) < 4);
        view.draft = true;
        QVERIFY(glm::distance(meanOf(draw(loneMaple(), view)), meanOf(fine)) < 8);
        for (const ForestLook look : {ForestLook::Painterly, ForestLook::Toon}) {
            ForestSpec forest = loneMaple();
            forest.look = look;
            const Image image = draw(forest, view);
            QVERIFY(shareThatDiffers(image, fine) > 0.1F && shareOf(image, isGreen) > 0.3F);
        }
    }

    void aMissingPlantIsNamedAndTheRestStands() {
        ForestSpec forest = mapleWood();
        forest.layers[0].groveSize = 0;
        forest.layers[0].variations.push_back({.plant = "/nowhere/elm.tree"});
        const ForestAsset asset = built(forest);
        QCOMPARE(asset.warnings.size(), 1U);
        VERIFY_CONTAINS(asset.warnings[0].c_str(), "elm.tree");
        must(m_renderer->render(asset, towardTheMiddle(64, 80, 300)));
        QVERIFY(m_renderer->figures().plants > 80 && m_renderer->figures().plants < asset.placements->count() - 80);
    }

    void aCancelledFrameSpoilsNoLaterOne() {
        const ForestView view = towardTheMiddle(64, 30, 70);
        const Image whole = draw(mapleWood(), view);
        draw(meadow(), view);
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(m_renderer->render(built(mapleWood()), view, cancel).error().kind == Error::Kind::Cancelled);
        QVERIFY(draw(mapleWood(), view) == whole);
    }

    void thePresetsBakeWithNothingMissing() {
        QVERIFY(forestPresets().size() >= 4);
        for (const Preset& each : forestPresets()) {
            const ForestSpec forest = must(loadForestFile(each.path));
            const ForestAsset asset = must(ForestAssetBuilder().build(forest, {ForestUse::Placements}));
            QVERIFY2(asset.warnings.empty(), qPrintable(each.name));
            for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
                QVERIFY2(asset.placements->count(layer) > 10, forest.layers[layer].name.c_str());
                for (const Variation& variation : forest.layers[layer].variations) {
                    must(locatePlant(QString::fromStdString(variation.plant)));
                }
            }
            if (each.name == "coast") {
                QVERIFY(asset.placements->count(0) > 540 && asset.placements->count(0) < 660);
                QVERIFY(asset.placements->count(1) > 250 && asset.placements->count(1) < 350);
            }
        }
        for (const Preset& each : scenery()) {
            const PlantAsset asset = must(PlantAssetBuilder().build(must(loadPlantFile(each.path))));
            QVERIFY2(asset.warnings.empty() && asset.mesh->triangles() > 100, qPrintable(each.name));
        }
    }

private:
    ForestAsset built(const ForestSpec& forest) {
        // A builder drops the plants that a forest does not use.
        ForestAssetBuilder& builder = forest.props.empty() && forest.layers.empty() ? m_bareBuilder : m_builder;
        return must(builder.build(forest, {.edited = {{"maple", quickPreset("maple")}}}));
    }

    Image draw(const ForestSpec& forest, const ForestView& view) {
        return must(m_renderer->render(built(forest), view));
    }

    ForestAssetBuilder m_builder;
    ForestAssetBuilder m_bareBuilder;
    std::unique_ptr<Renderer> m_renderer;
};

QTEST_GUILESS_MAIN(ForestRenderTest)
#include "tst_forest_render.moc"
