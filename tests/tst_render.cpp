#include "core/build/live_model.h"
#include "render/gpu/pipeline_cache.h"
#include "render/renderer.h"
#include "render/scene/sky_model.h"
#include "tests/support/pictures.h"
#include "tests/support/plants.h"

#include <QTest>
#include <glm/vec4.hpp>
#include <vulkan/vulkan.h>

#include <set>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

bool posesAsCard = false;

float leafBrightness(const Image& image) {
    Vec2 sum(0);
    for (const Pixel& pixel : image.cells()) {
        sum += isGreen(pixel) ? Vec2(linearColorOf(pixel).g, 1) : Vec2(0);
    }
    return sum.x / sum.y;
}

Pixel pixelAt(const Image& image, const View& view, const Vec3& point) {
    const glm::vec4 clip = view.camera.clipFromWorld(view.aspect()) * glm::vec4(point, 1);
    const glm::ivec2 at((Vec2(clip) / clip.w + 1.0F) / 2.0F * Vec2(image.width(), image.height()));
    return image.clamped(at.x, at.y);
}

} // namespace

#ifdef Q_OS_LINUX
// The renderer is linked into this program, so its calls come here before they reach the driver.
extern "C" void vkGetPhysicalDeviceProperties(VkPhysicalDevice physicalDevice,
                                              VkPhysicalDeviceProperties* pProperties) {
    reinterpret_cast<PFN_vkGetPhysicalDeviceProperties>(dlsym(RTLD_NEXT, "vkGetPhysicalDeviceProperties"))(
        physicalDevice, pProperties);
    if (posesAsCard) {
        pProperties->deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    }
}
#endif

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_renderer = must(Renderer::create());
        m_oak = must(m_builder.build(with(steadyOak(), {"twig.texture_size=1024"})));
        m_view.width = m_view.height = 256;
        m_view.camera.frame(m_oak.mesh->bounds(), 1);
        m_view.camera.distance *= 0.89F;
    }

    void aTreeStandsOnTheGroundUnderTheSky() {
        const Image image = draw(m_view);
        QVERIFY(shareOf(image, isGreen) > 0.2F && shareOf(image, isGreen) < 0.6F);
        QVERIFY(image(2, 2)[2] > image(2, 2)[0] + 40);
        const Pixel trunk = pixelAt(image, m_view, {0, 1, 0});
        QVERIFY(trunk[0] > trunk[1] && trunk[1] > trunk[2]);
        QCOMPARE(shareOf(image, [](const Pixel& pixel) { return pixel[3] == 255; }), 1.0F);
    }

    void aFramedCrownShowsItsTopFromEverySide() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            PlantSpec oak = quickPreset("oak");
            oak.seed = static_cast<int>(seed % 100'000);
            const PlantMesh mesh = must(buildPlantMesh(oak, plainCards()));
            for (int yaw = 0; yaw < 360; yaw += 30) {
                Camera camera{.yaw = static_cast<float>(yaw)};
                camera.frame(mesh.bounds(), 1.5F);
                const glm::mat4 clipFromWorld = camera.clipFromWorld(1.5F);
                const auto isCut = [&](const Vertex& vertex) {
                    const glm::vec4 clip = clipFromWorld * glm::vec4(vertex.position, 1);
                    return std::abs(clip.y) > clip.w;
                };
                if (std::ranges::any_of(mesh.foliage.vertices, isCut)) {
                    return "it is cut off from " + std::to_string(yaw);
                }
            }
            return "";
        }));
    }

    void everyModeAndGuideGivesItsOwnPicture() {
        std::set<std::vector<Pixel>> pictures;
        for (const bool draft : {false, true}) {
            for (const ViewMode mode :
                 {ViewMode::Shaded, ViewMode::Wireframe, ViewMode::Skeleton, ViewMode::Normals, ViewMode::Overdraw}) {
                View view = m_view;
                view.mode = mode;
                view.draft = draft;
                const Image image = draw(view);
                const auto isPlant = [](const Pixel& pixel) { return std::max(pixel[0], pixel[1]) > 70; };
                QVERIFY(shareOf(image, isPlant) > 0.05F);
                pictures.insert(image.cells());
            }
        }
        for (bool View::*guide : {&View::grid, &View::figure}) {
            View view = m_view;
            view.*guide = true;
            pictures.insert(draw(view).cells());
        }
        QCOMPARE(pictures.size(), 12);
    }

    void shadowsFollowTheSunAndLetLightThroughTheCutouts() {
        View view = m_view;
        view.camera = {Vec3(0), 0, 88, 110};
        view.sunElevation = 25;
        for (const float side : {1.0F, -1.0F}) {
            view.sunAzimuth = 90 * side;
            const Image image = draw(view);
            QVERIFY(pixelAt(image, view, {-22 * side, 0, 0})[1] + 40 < pixelAt(image, view, {22 * side, 0, 0})[1]);
        }
        // The same cards with almost nothing on them must cast less shade.
        PlantAsset sparse = m_oak;
        sparse.materials.leaves =
            must(PlantAssetBuilder().build(with(steadyOak(), {"leaf.length=0.02"}))).materials.leaves;
        sparse.model = std::make_shared<const Model>(liveModelOf(sparse, sparse.mesh));
        const auto groundLight = [&](const PlantAsset& plant) {
            const Image image = must(m_renderer->render(plant, view));
            int sum = 0;
            for (int metres = 14; metres < 32; ++metres) {
                sum += pixelAt(image, view, {metres, 0, 2})[1];
            }
            return sum;
        };
        QVERIFY(groundLight(sparse) > groundLight(m_oak) * 9 / 8);
    }

    void theGroundDarkensBesideAStumpAndNowhereElse() {
        const PlantAsset stump = must(PlantAssetBuilder().build(
            with(preset("old-stump"),
                 {"wood.flare=0", "wood.flutes=0", "wood.lumps=0", "parts.trunk.attach.angle=0",
                  "parts.roots.visible=false", "wood.relief=0", "scars.fungi=0", "scars.peels=0", "weathering.moss=0",
                  "parts.trunk.path.gnarl=0", "parts.trunk.path.radius=0.25", "parts.trunk.path.length=0.5"})));
        View view{.width = 600, .height = 600, .camera = {Vec3(0), 0, 88, 12}, .weather = false};
        const Image fine = must(m_renderer->render(stump, view));
        view.draft = true;
        const Image draft = must(m_renderer->render(stump, view));
        const auto darkeningAt = [&](float metres) {
            float mean = 0;
            for (int step = 0; step < 40; ++step) {
                const Vec2 place = metres * onCircle(fullTurn * static_cast<float>(step) / 40);
                const auto lightIn = [&](const Image& image) {
                    return linearColorOf(pixelAt(image, view, {place.x, 0, place.y})).g;
                };
                mean += (1 - lightIn(fine) / lightIn(draft)) / 40;
            }
            return mean;
        };
        QVERIFY2(darkeningAt(0.28F) > 0.08F, qPrintable(QString::number(static_cast<double>(darkeningAt(0.28F)))));
        QVERIFY2(std::abs(darkeningAt(0.8F)) < 0.02F,
                 qPrintable(QString::number(static_cast<double>(darkeningAt(0.8F)))));
    }

    void sunlightGlowsThroughLeaves() {
        View backlit = m_view;
        backlit.sunAzimuth = 160;
        backlit.sunElevation = 20;
        const auto brightness = [&](const char* setting) {
            return leafBrightness(
                must(m_renderer->render(must(m_builder.build(with(m_oak.spec, {setting}))), backlit)));
        };
        const float opaque = brightness("foliage.translucency=0");
        QVERIFY(opaque > 0.01F);
        QVERIFY(brightness("foliage.translucency=1") > 1.5F * opaque);
    }

    void aFarTreeKeepsItsCoverageAndColour_data() {
        QTest::addColumn<bool>("asCard");
        QTest::newRow("as the device is") << false;
#ifdef Q_OS_LINUX
        QTest::newRow("filtered as on a graphics card") << true;
#endif
    }

    void aFarTreeKeepsItsCoverageAndColour() {
        QFETCH(bool, asCard);
        posesAsCard = asCard;
        chooseDevice({}); // Or it would share the one that is open.
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        posesAsCard = false;
        chooseDevice({});
        View near = m_view;
        View far = m_view;
        near.width = near.height = 768;
        far.width = far.height = 96;
        near.draft = far.draft = true; // Blended edges would not count as leaves.
        const Image large = must(renderer->render(m_oak, near));
        const Image small = must(renderer->render(m_oak, far));
        QVERIFY(std::abs(shareOf(small, isGreen) / shareOf(large, isGreen) - 1) < 0.1F);
        QVERIFY(std::abs(leafBrightness(small) / leafBrightness(large) - 1) < 0.15F);
    }

    void oneTreeLeavesNothingOnTheNext() {
        const Image before = draw(m_view);
        View other = m_view;
        other.sunElevation = 5;
        other.figure = true;
        QVERIFY(must(m_renderer->render(must(PlantAssetBuilder().build(quickPreset("spruce"))), other)) != before);
        QVERIFY(draw(m_view) == before);
    }

    void onlyPipelinesThatWereLatelyUsedAreKept() {
        int built = 0;
        int alive = 0;
        gpu::PipelineCache<int> cache(4);
        const auto drawWith = [&](int first, int count) {
            cache.beginPicture();
            for (int key = first; key < first + count; ++key) {
                cache.get(key, [&] {
                    ++built;
                    ++alive;
                    return gpu::Handle<VkPipeline>(reinterpret_cast<VkPipeline>(&built), [&](VkPipeline) { --alive; });
                });
            }
        };
        for (int picture = 0; picture < 6; ++picture) { // Drafts and fine pictures that each need more than it keeps.
            drawWith(picture % 2 * 5, 5);
        }
        QCOMPARE(built, 10);
        for (int picture = 0; picture < 3; ++picture) {
            drawWith(100, 1);
        }
        QCOMPARE(alive, 4);
        drawWith(100, 1);
        QCOMPARE(built, 11);
    }

    void anEmptyPlantShowsTheGround() {
        const PlantAsset empty = must(m_builder.build(with(m_oak.spec, {"parts.trunk.attach.count=0"})));
        const Image image = must(m_renderer->render(empty, m_view));
        QCOMPARE(shareOf(image, isGreen), 0.0F);
        QVERIFY(image(128, 250)[1] > 80 && image(128, 250) != image(128, 2));
    }

    void aLowSunIsRedder() {
        const Vec3 low = computeDaylight(4).sun;
        const Vec3 high = computeDaylight(60).sun;
        QVERIFY(low.r / low.b > 3 && high.r / high.b < 1.3F);
    }

    void panningKeepsTheTargetUnderThePointer() {
        Camera camera{{0, 9, 0}, 30, 20, 12};
        camera.pan({0.25F, -0.1F});
        const glm::vec4 clip = camera.clipFromWorld(1) * glm::vec4(0, 9, 0, 1);
        QVERIFY(glm::distance(Vec2(clip) / clip.w, Vec2(0.5F, 0.2F)) < 1e-3F);
    }

    void cleanupTestCase() { m_renderer.reset(); }

private:
    Image draw(const View& view) { return must(m_renderer->render(m_oak, view)); }

    std::unique_ptr<Renderer> m_renderer;
    PlantAssetBuilder m_builder;
    PlantAsset m_oak;
    View m_view;
};

QTEST_GUILESS_MAIN(RenderTest)
#include "tst_render.moc"
