#include "core/play/keeping.h"
#include "core/project/forests/forest_format.h"
#include "render/renderer.h"
#include "render/walker_view.h"
#include "tests/support/command_runner.h"
#include "tests/support/pictures.h"
#include "tests/support/worlds.h"

#include "tests/support/files.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr int width = 240;
constexpr int height = 160;

/// With the first release's plants, whose sizes the pictures' limits count on, and whose spruce drops no cones.
ForestSpec releasedGlade() {
    ForestSpec forest = glade();
    for (auto& prop : forest.props) {
        prop.plant = sourcePath("tests/fixtures/format-1/").toStdString() + prop.plant + ".tree";
    }
    return forest;
}

bool isLeaf(const Pixel& pixel) {
    return isGreen(pixel) && pixel[1] > 20;
}

/// What stands against the sky, in a level view.
Image upperHalfOf(const Image& image) {
    Image half(image.width(), image.height() / 2 - 2);
    std::copy_n(image.cells().begin(), half.cells().size(), &half(0, 0));
    return half;
}

} // namespace

class PlayRenderTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void initTestCase() { m_renderer = must(Renderer::create()); }

    void aScriptGivesTheSameFramesTwiceAndAfterLoading() {
        const ForestAsset built = builtForest(glade());
        std::array<std::vector<Image>, 2> frames;
        for (const bool reloads : {false, true}) {
            // The second run has a renderer that has seen none of the frames before.
            const auto fresh = reloads ? must(Renderer::create()) : nullptr;
            ForestAsset forest = built;
            auto world = std::make_unique<World>(forest.stand->get(), forest.spec);
            for (const float seconds : {1.2F, 7.2F, 12.1F, 15.5F, 17.0F, 22.5F, 30.0F}) {
                playScript(*world, everyAction(), tickAt(seconds));
                if (reloads) {
                    keep(*world, forest.spec);
                    world =
                        std::make_unique<World>(forest.stand->get(), must(parseForest(formatForest(forest.spec), "")));
                }
                forest.spec.environment = shownEnvironment(*world);
                frames[reloads ? 1 : 0].push_back(
                    must((reloads ? fresh : m_renderer)->render(forest, viewOf(*world, width, height))));
            }
        }
        for (std::size_t i = 0; i < frames[0].size(); ++i) {
            QVERIFY2(frames[0][i] == frames[1][i], qPrintable(QString::number(i)));
            QVERIFY(i == 0 || frames[0][i] != frames[0][i - 1]);
        }
    }

    void idlePlayUploadsNothingAndAddsNoDrawCall() {
        const ForestAsset forest = builtForest(releasedGlade());
        World world(forest.stand->get(), forest.spec);
        world.act({PlayAction::View});
        const auto figuresOf = [&](bool plays) {
            for (int frame = 0; frame < 2; ++frame) {
                world.step();
                ForestView view = viewOf(world, width, height);
                view.play = plays ? view.play : nullptr;
                must(m_renderer->render(forest, view));
            }
            return m_renderer->figures();
        };
        const FrameFigures plain = figuresOf(false);
        const auto verifyIdle = [&](int moreCalls) {
            const FrameFigures idle = figuresOf(true);
            QCOMPARE(idle.uploads, 0);
            QCOMPARE(idle.drawCalls, plain.drawCalls + moreCalls);
        };
        QVERIFY(plain.drawCalls >= 3);
        verifyIdle(0);

        world.shake({Cause::Blast, {40, 0, 40}, 16, 2});
        world.act({PlayAction::Ignite, {50, 0, 50}});
        pass(world, 1);
        const FrameFigures busy = figuresOf(true);
        QVERIFY(busy.uploads > 0 && busy.drawCalls > plain.drawCalls);
        pass(world, 30);
        verifyIdle(0);
    }

    void fireShowsAtEveryLod() {
        ForestSpec spec = glade();
        spec.props.resize(1);
        spec.haze = 0;
        spec.play.burnTime = 10;
        const ForestAsset forest = builtForest(spec);
        // Larger pictures of one view take finer LODs.
        const std::array sizes{65, 210, 440, 850};
        const auto sharesAt = [&](World& world, std::size_t lod, const auto& test) {
            PlayScene scene = aftermathOf(world);
            scene.particles.clear();
            const Image picture = must(m_renderer->render(forest, {sizes[lod] / 3,
                                                                   2 * sizes[lod],
                                                                   {{40, 0.3F, 56}, 0, 0},
                                                                   0,
                                                                   true,
                                                                   {},
                                                                   std::make_shared<const PlayScene>(scene)}));
            return m_renderer->figures().meshes == (lod == 0 ? 0U : 1U) ? shareOf(upperHalfOf(picture), test) : -1;
        };
        World world(forest.stand->get(), spec);
        const auto isBlack = [](const Pixel& pixel) {
            return std::max({pixel[0], pixel[1], pixel[2]}) < 70 && !isGreen(pixel);
        };
        std::set<std::size_t> triangles;
        for (std::size_t lod = 0; lod < sizes.size(); ++lod) {
            QVERIFY(sharesAt(world, lod, isLeaf) > 0.1F);
            triangles.insert(m_renderer->figures().triangles);
        }
        QCOMPARE(triangles.size(), sizes.size());
        world.act({PlayAction::Ignite, {40, 0, 40}});
        pass(world, 5.5F);
        for (std::size_t lod = 0; lod < sizes.size(); ++lod) {
            QVERIFY(sharesAt(world, lod, isOrange) > 0.01F);
        }
        pass(world, 60);
        for (std::size_t lod = 0; lod < sizes.size(); ++lod) {
            QCOMPARE(sharesAt(world, lod, isLeaf), 0.0F);
            QVERIFY(sharesAt(world, lod, isBlack) > 0.01F);
        }
    }

    void keptFellingAndPaintedBurnsShowOutsidePlay() {
        ForestAsset forest = builtForest(releasedGlade());
        const ForestView view{width, height, {{40, 6, 70}, 0, 0}};
        const auto leaves = [&] { return shareOf(upperHalfOf(must(m_renderer->render(forest, view))), isLeaf); };
        const float standing = leaves();
        QVERIFY(standing > 0.02F);
        forest.spec.strokes = {
            {.brush = Brush::Burn, .radius = 16, .value = 1, .dabs = {{36, 40}, {40, 40}, {44, 40}}}};
        QVERIFY(leaves() < 0.05F * standing);
        forest.spec.strokes.clear();
        QCOMPARE(leaves(), standing);

        World world(forest.stand->get(), forest.spec);
        world.act({PlayAction::Saw, {40, 0, 40}});
        pass(world, 20);
        keep(world, forest.spec);
        QVERIFY(leaves() < 0.05F * standing);
        forgetPlay(forest.spec);
        QCOMPARE(leaves(), standing);
    }

    void aTreeBeforeTheWalkerFadesButKeepsItsShadow() {
        ForestSpec spec = glade();
        spec.environment.hour = 12;
        const ForestAsset forest = builtForest(spec);
        World world(forest.stand->get(), spec);
        world.act({PlayAction::Stand, {39.67F, 0, 38}});
        const ForestView behind = viewOf(world, width, height);
        const auto isCoat = [](const Pixel& pixel) { return pixel[0] > 1.4 * pixel[1] && pixel[0] > 1.8 * pixel[2]; };
        const Image shaded = must(m_renderer->render(forest, behind));
        world.act({PlayAction::Stand, {20, 0, 38}});
        const Image open = must(m_renderer->render(forest, viewOf(world, width, height)));
        QVERIFY(shareOf(shaded, isCoat) > 0.8F * shareOf(open, isCoat) && shareOf(open, isCoat) > 0.004F);
        const auto isSunlit = [&](const Pixel& pixel) { return isCoat(pixel) && pixel[0] > 170; };
        QVERIFY(shareOf(shaded, isSunlit) < 0.2F * shareOf(open, isSunlit));
        QVERIFY(world.stand()->trunks().cast(behind.camera.eye,
                                             glm::normalize(Vec3(39.67F, 1.3F, 38) - behind.camera.eye), 5));
    }

    void bothKindsOfSamplingDrawFlames() {
        const ForestAsset forest = builtForest(releasedGlade());
        World world(forest.stand->get(), forest.spec);
        world.act({PlayAction::View});
        world.act({PlayAction::Ignite, {50, 0, 50}});
        pass(world, 2);
        const ForestView view = viewOf(world, width, height);
        const float twice = shareOf(must(m_renderer->render(forest, view)), isOrange);
        const float multisampled =
            shareOf(must(must(Renderer::create(Sampling::Multisampled))->render(forest, view)), isOrange);
        QVERIFY(twice > 0.005F && std::abs(multisampled / twice - 1) < 0.2F);
    }

    void theCommandPlaysSavesAndExportsTheResult() {
        write(m_folder.filePath("s.yaml"),
              "format: 1\nsteps:\n- {do: saw}\n- {time: 1, do: pick}\n- {time: 12, do: saw}\n");
        const QString small = " --set twig.texture_size=256 --set bark.texture_size=256";
        const Outcome first =
            run("play palm --script s.yaml --until 11 --save a.tree -o a.png --size 64x48 --json" + small);
        QCOMPARE(first.status, 0);
        VERIFY_CONTAINS(first.errors, "s.yaml: the step at 1 s finds nothing to act on");
        QCOMPARE(QJsonDocument::fromJson(first.output)["events"][0]["event"], "landed");
        QVERIFY(file("a.png").startsWith("\x89PNG") && file("a.tree").contains("state: fallen"));
        QCOMPARE(json("play a.tree --script s.yaml --save b.tree --json")["events"][0]["event"], "bucked");
        QCOMPARE(run("play palm --script s.yaml --save c.tree" + small).status, 0);
        QCOMPARE(file("b.tree"), file("c.tree"));
        QCOMPARE(json("info b.tree --json")["foliage_triangles"], 0);
        QVERIFY(json("info b.tree --state notched --json")["foliage_triangles"].toInt() > 0);
        for (const char* line : {"play palm --save x.forest", "play palm --script none.yaml",
                                 "export palm --state split -o x.glb", "export orchard --state stump -o x.glb"}) {
            QCOMPARE(run(line).status, 2);
        }
    }

private:
    std::unique_ptr<Renderer> m_renderer;
};

QTEST_GUILESS_MAIN(PlayRenderTest)
#include "tst_play_render.moc"
