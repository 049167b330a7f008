#include "core/build/playground.h"
#include "core/play/play_scene.h"
#include "render/renderer.h"
#include "tests/support/files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/pictures.h"

#include <QLabel>
#include <QSettings>
#include <QTest>
#include <dlfcn.h>
#include <thread>
#include <vulkan/vulkan.h>

using namespace coppice;
using namespace coppice::test;

namespace {

/// What the machine's one device passes for.
enum class Machine : std::uint8_t { AsItIs, Card, OldCardAndSoftware, BrokenCardAndSoftware };

std::atomic<Machine> machine = Machine::AsItIs;
std::atomic<int> described = 0; ///< Since the devices were last listed.
std::atomic<int> connections = 0;
std::atomic<int> failedConnections = 0;
std::atomic<int> allocations = 0;
std::atomic<int> submissions = 0;
std::atomic<int> copies = 0;

bool hasTwoDevices() {
    return machine == Machine::OldCardAndSoftware || machine == Machine::BrokenCardAndSoftware;
}

template <class Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

void poseAs(Machine posed) {
    machine = posed;
    chooseDevice({});
    connections = failedConnections = allocations = submissions = copies = 0;
}

ForestAsset maples(const Environment& environment) {
    ForestSpec forest{.terrain = {.extent = 64, .high = 0, .samples = 33}, .environment = environment};
    forest.environment.tone = Tone::Neutral; // The tests measure colours.
    forest.layers = {{.name = "maples", .variations = {{.plant = "plant", .seeds = 2, .neighbourhood = 0}}}};
    return must(ForestAssetBuilder().build(forest, {.edited = {{"plant", quickPreset("maple")}}}));
}

ForestView intoTheWood(ViewMode mode = ViewMode::Shaded) {
    return {.width = 320, .height = 320, .camera = {{32, 6, 74}, 0, 0}, .mode = mode};
}

float shareThatDiffers(const Image& left, const Image& right, int by) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < left.cells().size(); ++i) {
        count +=
            std::abs(left.cells()[i][0] - right.cells()[i][0]) + std::abs(left.cells()[i][1] - right.cells()[i][1]) > by
                ? 1
                : 0;
    }
    return static_cast<float>(count) / static_cast<float>(left.cells().size());
}

} // namespace

// The renderers are linked into this program, so their calls come here before they reach the driver.
extern "C" {

VkResult vkEnumeratePhysicalDevices(VkInstance instance, uint32_t* pPhysicalDeviceCount,
                                    VkPhysicalDevice* pPhysicalDevices) {
    std::uint32_t one = 1;
    VkPhysicalDevice device = VK_NULL_HANDLE;
    std::uint32_t count = 0;
    real<PFN_vkEnumeratePhysicalDevices>("vkEnumeratePhysicalDevices")(instance, &count, nullptr);
    real<PFN_vkEnumeratePhysicalDevices>("vkEnumeratePhysicalDevices")(instance, &one, &device);
    *pPhysicalDeviceCount = hasTwoDevices() ? 2 : 1;
    std::fill_n(pPhysicalDevices, pPhysicalDevices == nullptr ? 0 : *pPhysicalDeviceCount, device);
    described = 0;
    return VK_SUCCESS;
}

void vkGetPhysicalDeviceProperties(VkPhysicalDevice physicalDevice, VkPhysicalDeviceProperties* pProperties) {
    real<PFN_vkGetPhysicalDeviceProperties>("vkGetPhysicalDeviceProperties")(physicalDevice, pProperties);
    const bool isCard = machine == Machine::Card || (hasTwoDevices() && described++ == 1);
    pProperties->deviceType = isCard ? VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU : VK_PHYSICAL_DEVICE_TYPE_CPU;
    std::ranges::copy(std::string_view(isCard ? "Test Card\0" : "Test Soft\0", 10), pProperties->deviceName);
    if (isCard && machine == Machine::OldCardAndSoftware) {
        pProperties->apiVersion = VK_API_VERSION_1_2;
    }
}

VkResult vkCreateDevice(VkPhysicalDevice physicalDevice, const VkDeviceCreateInfo* pCreateInfo,
                        const VkAllocationCallbacks* pAllocator, VkDevice* pDevice) {
    if (machine == Machine::BrokenCardAndSoftware && failedConnections++ == 0) {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    ++connections;
    return real<PFN_vkCreateDevice>("vkCreateDevice")(physicalDevice, pCreateInfo, pAllocator, pDevice);
}

VkResult vkAllocateMemory(VkDevice device, const VkMemoryAllocateInfo* pAllocateInfo,
                          const VkAllocationCallbacks* pAllocator, VkDeviceMemory* pMemory) {
    ++allocations;
    return real<PFN_vkAllocateMemory>("vkAllocateMemory")(device, pAllocateInfo, pAllocator, pMemory);
}

VkResult vkQueueSubmit(VkQueue queue, uint32_t submitCount, const VkSubmitInfo* pSubmits, VkFence fence) {
    ++submissions;
    return real<PFN_vkQueueSubmit>("vkQueueSubmit")(queue, submitCount, pSubmits, fence);
}

void vkCmdCopyBuffer(VkCommandBuffer commandBuffer, VkBuffer srcBuffer, VkBuffer dstBuffer, uint32_t regionCount,
                     const VkBufferCopy* pRegions) {
    ++copies;
    real<PFN_vkCmdCopyBuffer>("vkCmdCopyBuffer")(commandBuffer, srcBuffer, dstBuffer, regionCount, pRegions);
}
}

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { poseAs(Machine::AsItIs); }

    void allViewsShareOneDeviceFromAnyThread() {
        const PlantAsset oak = must(PlantAssetBuilder().build(quickPreset("oak")));
        const ForestAsset wood = maples({.wind = 0});
        View view{.width = 96, .height = 96};
        view.camera.frame(oak.mesh->bounds(), 1);
        const std::unique_ptr<Renderer> first = must(Renderer::create());
        const Image alone = must(first->render(oak, view));
        std::array<Image, 2> pictures;
        {
            const std::jthread forest([&] { must(must(Renderer::create())->render(wood, intoTheWood())); });
            const std::jthread one([&] { pictures[0] = must(must(Renderer::create())->render(oak, view)); });
            pictures[1] = must(must(Renderer::create())->render(oak, view));
        }
        QCOMPARE(connections.load(), 1);
        QVERIFY(pictures[0] == alone);
        QVERIFY(pictures[1] == alone);
    }

    void aCardGetsAFrameWholeFromItsOwnMemory() {
        const ForestAsset wood = maples({.wind = 0.5F});
        const Image inSoftware = must(must(Renderer::create())->render(wood, intoTheWood()));
        QCOMPARE(copies.load(), 0);

        poseAs(Machine::Card);
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        const Image onCard = must(renderer->render(wood, intoTheWood()));
        QVERIFY(shareOf(onCard, isGreen) > 0.2F);
        QVERIFY(shareThatDiffers(onCard, inSoftware, 60) < 0.05F);
        QVERIFY(copies > 20);
        QVERIFY2(allocations <= 8, qPrintable(QString::number(allocations)));

        submissions = allocations = 0;
        ForestView later = intoTheWood();
        later.camera.eye.x += 12;
        must(renderer->render(wood, later));
        QCOMPARE(submissions.load(), 1);
        QCOMPARE(allocations.load(), 0);
        QStringList passes;
        for (const auto& [name, milliseconds] : renderer->figures().passes) {
            passes << QString::fromStdString(name);
            QVERIFY(milliseconds >= 0);
        }
        QCOMPARE(passes.join(", "), "depth prepass, impostors, lighting, meshes, shadows, terrain");
    }

    void aFelledTreeLeavesACardsInstances() {
        poseAs(Machine::Card);
        const ForestAsset wood = maples({.wind = 0});
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        ForestView view = intoTheWood();
        const float standing = shareOf(must(renderer->render(wood, view)), isGreen);
        PlayScene scene{.stand = wood.stand->get()};
        for (std::uint32_t plant = 0; plant < wood.placements->count(); ++plant) {
            scene.alterations.push_back({.plant = plant, .age = 0.01F});
        }
        view.play = std::make_shared<const PlayScene>(std::move(scene));
        const Image felled = must(renderer->render(wood, view));
        const auto isSky = [](const Pixel& pixel) { return pixel[2] > pixel[1] + 10; };
        QVERIFY(standing > 0.2F);
        QVERIFY(shareOf(felled, isSky) > 0.45F);
    }

    void aCardThatIsPassedOverIsNamedWithTheReason() {
        poseAs(Machine::OldCardAndSoftware);
        QCOMPARE(must(Renderer::create())->deviceName(), "Test Soft");
        VERIFY_CONTAINS(passedOverDevices().at(0).c_str(), "Test Card: its driver has Vulkan 1.2");
        VERIFY_CONTAINS(requireDevice("card").error().message.c_str(), "Test Card: its driver has Vulkan 1.2");
        VERIFY_CONTAINS(requireDevice("other").error().message.c_str(), "this machine has 'Test Card', 'Test Soft'");

        poseAs(Machine::BrokenCardAndSoftware);
        QCOMPARE(must(Renderer::create())->deviceName(), "Test Soft");
        VERIFY_CONTAINS(passedOverDevices().at(0).c_str(), "Test Card: vkCreateDevice failed");
    }

    void theBestDeviceDrawsUnlessAnotherIsChosen() {
        poseAs(Machine::BrokenCardAndSoftware);
        failedConnections = 1; // It works after all.
        QCOMPARE(must(Renderer::create())->deviceName(), "Test Card");
        must(requireDevice("SOFT"));
        QCOMPARE(must(Renderer::create())->deviceName(), "Test Soft");
        QVERIFY(passedOverDevices().empty());
    }

    void theEditorNamesTheCardAndKeepsTheChoice() {
        poseAs(Machine::OldCardAndSoftware);
        EditorDriver editor;
        editor.waitForPicture();
        QVERIFY(editor.find<QLabel>("softwareMark").isVisible());
        VERIFY_CONTAINS(editor.find<QLabel>("softwareMark").toolTip(), "Test Card: its driver has Vulkan 1.2");
        auto& menu = editor.find<QMenu>("deviceMenu");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().size(), 3);
        QVERIFY(!menu.actions()[1]->isEnabled());
        const int before = connections;
        menu.actions()[2]->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(connections.load(), before + 1, 300'000);
        editor.waitForPicture();
        QVERIFY(!editor.find<QLabel>("softwareMark").isVisible()); // It is what was asked for.
        QCOMPARE(QSettings().value("device").toString(), "Test Soft");
    }

    void aForestHasTheDebugViews() {
        const ForestAsset wood = maples({.wind = 0});
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        const auto draw = [&](ViewMode mode) { return must(renderer->render(wood, intoTheWood(mode))); };
        const Pixel ground = draw(ViewMode::Normals)(160, 318);
        QVERIFY(ground[1] > 230);
        QVERIFY(std::abs(ground[0] - 128) < 40);
        const Image overdraw = draw(ViewMode::Overdraw);
        QVERIFY(shareOf(overdraw, [](const Pixel& pixel) { return pixel[0] == 255; }) > 0.1F);
        QCOMPARE(overdraw(160, 318)[0], 0);
        const auto isLine = [](const Pixel& pixel) { return std::max({pixel[0], pixel[1], pixel[2]}) > 60; };
        const float ofWood = shareOf(draw(ViewMode::Skeleton), isLine);
        QVERIFY(ofWood > 0.02F);
        QVERIFY(shareOf(draw(ViewMode::Wireframe), isLine) > 1.5F * ofWood);
        const Image shaded = draw(ViewMode::Shaded);
        QVERIFY(shaded == must(must(Renderer::create())->render(wood, intoTheWood())));
    }

    void theForestTabOffersThem() {
        ForestDriver editor;
        const QImage shaded = editor.waitForFinePicture();
        editor.press("Alt+4");
        QTRY_VERIFY_WITH_TIMEOUT(editor.waitForFinePicture() != shaded, 300'000);
        QVERIFY(editor.view().picture().pixelColor(editor.view().picture().rect().center()).green() > 200);
    }

    void leavesFallInAForest() {
        // One tree, seen from beside its trunk, where nothing else is in the air.
        const auto orangeBelowTheCrown = [](float wind) {
            ForestSpec forest{.terrain = {.extent = 64, .high = 0, .samples = 33},
                              .environment = {.wind = wind, .year = 0.72F}};
            forest.props = {{.plant = "plant", .x = 32, .z = 32, .seed = 0}};
            const PlantSpec tall =
                with(quickPreset("maple"), {"crown.base=0.6", "parts.limbs.attach.start=0.7", "leaf.length=0.3"});
            const ForestAsset asset = must(ForestAssetBuilder().build(forest, {.edited = {{"plant", tall}}}));
            const Image picture = must(
                must(Renderer::create())
                    ->render(asset, {.width = 400, .height = 400, .camera = {{32, 0.5F, 42}, 0, 0}, .seconds = 3}));
            int count = 0;
            for (int i = 400 * 60; i < 400 * 180; ++i) {
                count += isOrange(picture.cells()[i]) ? 1 : 0;
            }
            return count;
        };
        QVERIFY(orangeBelowTheCrown(0.05F) > orangeBelowTheCrown(0) + 100);
    }
};

QTEST_MAIN(DevicesTest)
#include "tst_devices.moc"
