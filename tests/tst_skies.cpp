#include "core/formats/images/exr.h"
#include "render/renderer.h"
#include "render/scene/sky_model.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>
#include <glm/gtc/packing.hpp>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr glm::ivec2 panoramaSize(128, 64);

/// A sun 30 degrees up, with red sky to its right and blue to its left.
Vec3 skyAt(int x, int y) {
    return x == 40 && y == 21 ? Vec3(4096) : (x > 40 && x < 104 ? Vec3(1, 0.25F, 0.25F) : Vec3(0.25F, 0.25F, 1));
}

/// With each channel in one literal run.
QByteArray radianceFile() {
    QByteArray bytes("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 64 +X 128\n");
    for (int y = 0; y < panoramaSize.y; ++y) {
        bytes += QByteArray::fromHex("02020080");
        for (int channel = 0; channel < 4; ++channel) {
            bytes += '\x80';
            for (int x = 0; x < panoramaSize.x; ++x) {
                const int exponent = skyAt(x, y).g > 1 ? 13 : 1;
                bytes += static_cast<char>(channel == 3 ? 128 + exponent
                                                        : roundToInt(std::ldexp(skyAt(x, y)[channel], 8 - exponent)));
            }
        }
    }
    return bytes;
}

QByteArray exrFile(glm::ivec2 size) {
    Grid<std::array<std::uint16_t, 4>> halves(size.x, size.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        const auto half = glm::packHalf(glm::vec4(skyAt(i % size.x, i / size.x), 1));
        halves(i % size.x, i / size.x) = {half.x, half.y, half.z, half.w};
    }
    return QByteArray::fromStdString(encodeExr(halves));
}

} // namespace

class SkiesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Renderer> m_renderer;

    QString saved(const QString& name, const QByteArray& bytes) {
        write(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    Image drawn(const PlantSpec& plant, const Camera& camera, float sunAzimuth = 40) {
        return must(m_renderer->render(must(PlantAssetBuilder().build(plant)),
                                       {.width = 200, .height = 200, .camera = camera, .sunAzimuth = sunAzimuth}));
    }

private slots:
    void initTestCase() { m_renderer = must(Renderer::create()); }

    void cloudTakesFromTheSunAndGivesToTheSky() {
        const Daylight clear = computeDaylight(40);
        const Daylight hazy = computeDaylight(40, SkyKind::Hazy);
        const Daylight overcast = computeDaylight(40, SkyKind::Overcast);
        QVERIFY(overcast.sun.g < 0.05F * clear.sun.g && hazy.sun.g < clear.sun.g && hazy.sun.g > overcast.sun.g);
        QVERIFY(overcast.ambient[0].g > hazy.ambient[0].g && hazy.ambient[0].g > clear.ambient[0].g);
        const Pixel grey = drawn(with(quickPreset("shrub"), {"sky.kind=overcast"}), {{0, 5, 0}, 0, -20, 9})(5, 5);
        QVERIFY(grey[0] > 200 && std::abs(grey[0] - grey[2]) < 15);
    }

    void bothFormatsGiveTheSameSunAndItsShareOfTheLight() {
        const Panorama radiance = *must(loadPanorama(saved("sky.hdr", radianceFile())));
        QVERIFY(radiance.cells() == must(loadPanorama(saved("sky.exr", exrFile(panoramaSize))))->cells());
        const Daylight light = daylightOf(radiance);
        QVERIFY(std::abs(light.sunElevation - 30) < 1.5F);
        // The sun's texel covers 0.0021 steradians, and the sky is a quarter as bright as white.
        const float exposure = light.sky(3, 3).g / 0.25F;
        QVERIFY(std::abs(light.sun.g / exposure / (4096 * 0.0021F / pi) - 1) < 0.03F);
    }

    void aPanoramaIsNotMirroredAndTurnsWithTheSun() {
        PlantSpec plant = quickPreset("shrub");
        plant.sky.image = saved("sky.hdr", radianceFile()).toStdString();
        for (const float yaw : {0.0F, 70.0F}) { // It looks toward the sun.
            const Image picture = drawn(plant, {{0, 3, 0}, yaw, -8, 9}, yaw + 180);
            QVERIFY(picture(190, 40)[0] > picture(190, 40)[2] + 40 && picture(10, 40)[2] > picture(10, 40)[0] + 40);
        }
    }

    void aBadPanoramaIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "no HDR panorama";
        QTest::newRow("text") << QByteArray("#?what") << "no HDR panorama";
        QTest::newRow("square") << exrFile({32, 32}) << "32 by 32";
        QTest::newRow("huge") << QByteArray("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 50000 +X 100000\n")
                              << "100000 by 50000";
        QTest::newRow("half an EXR") << exrFile(panoramaSize).chopped(100) << "cut short";
        QTest::newRow("half an HDR") << radianceFile().left(9000) << "cut short";
    }

    void aBadPanoramaIsRefusedByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString name = QString(QTest::currentDataTag()) + ".hdr";
        const auto read = loadPanorama(saved(name, bytes));
        QVERIFY(!read);
        VERIFY_CONTAINS(QString::fromStdString(read.error().message), name);
        VERIFY_CONTAINS(QString::fromStdString(read.error().message), cause);
    }

    void aCamerasToneHasMoreContrastButLeavesStylisedLooksAlone() {
        const auto toned = [&](std::string_view look, std::string_view tone) {
            return drawn(with(quickPreset("shrub"), {look, tone}), {{0, 0.8F, 0}, 0, 5, 1.6F});
        };
        const auto rangeOf = [](const Image& picture) {
            std::vector<int> greens;
            for (const Pixel& pixel : picture.cells()) {
                greens.insert(greens.end(), isGreen(pixel) ? 1 : 0, pixel[1]);
            }
            std::ranges::sort(greens);
            return greens.at(greens.size() * 19 / 20) - greens.at(greens.size() / 20);
        };
        QVERIFY(10 * rangeOf(toned("look=natural", "day.tone=camera")) >
                11 * rangeOf(toned("look=natural", "day.tone=neutral")));
        QVERIFY(toned("look=toon", "day.tone=camera").cells() == toned("look=toon", "day.tone=neutral").cells());
    }

    void cardsFadeWhenSeenEdgeOnFromNear() {
        const auto greenAt = [&](std::string_view fade, float pitch) {
            return shareOf(drawn(with(quickPreset("water-lily"),
                                      {fade, "parts.flowers.visible=false", "leaf.color=#20a020", "leaf.length=0.4"}),
                                 {{0, 0, 0}, 0, pitch, 0.5F}),
                           [](const Pixel& pixel) { return isGreen(pixel) && pixel[1] > 90; });
        };
        QVERIFY(greenAt("foliage.edge_fade=1", 7) < 0.4F * greenAt("foliage.edge_fade=0", 7));
        QVERIFY(greenAt("foliage.edge_fade=0", 80) > 0.1F &&
                greenAt("foliage.edge_fade=1", 80) == greenAt("foliage.edge_fade=0", 80));
    }

    void aCardThatIsEdgeOnLeavesNoStreakWhicheverWayItIsTurned() {
        const auto greenWith = [&](std::string_view fade) {
            return shareOf(drawn(with(quickPreset("water-lily"),
                                      {fade, "parts.flowers.visible=false", "leaf.color=#20a020", "leaf.length=0.4",
                                       "parts.stalks.attach.foot_spread=0.2", "wind.strength=0"}),
                                 {{0, 0, 0}, 0, 4, 1.2F}),
                           [](const Pixel& pixel) { return isGreen(pixel) && pixel[1] > 90; });
        };
        const float unfaded = greenWith("foliage.edge_fade=0");
        QVERIFY(unfaded > 0.02F && greenWith("foliage.edge_fade=1") < 0.05F * unfaded);
    }

    void theSkyHasNoPinchAtItsZenith() {
        for (const SkyKind kind : {SkyKind::Clear, SkyKind::Hazy}) {
            const Grid<Vec3> sky = computeDaylight(70, kind).sky;
            for (int x = 1; x < sky.width(); ++x) {
                QVERIFY(glm::distance(sky(x, sky.height() - 1), sky(0, sky.height() - 1)) < 1e-4F);
            }
        }
    }

    void leavesShadeThoseBehindThemOnceThePictureIsFine() {
        const PlantAsset shrub =
            must(PlantAssetBuilder().build(with(quickPreset("shrub"), {"sky.kind=overcast", "density=2"})));
        // From the darkest leaves to the lightest. The picture is all leaves.
        const auto greensOf = [&](bool isDraft) {
            const View view{.width = 200, .height = 200, .camera = {{0, 0.6F, 0}, 0, 20, 1.3F}, .draft = isDraft};
            const Image picture = must(m_renderer->render(shrub, view));
            std::vector<float> greens(picture.cells().size());
            std::ranges::transform(picture.cells(), greens.begin(),
                                   [](const Pixel& pixel) { return linearColorOf(pixel).g; });
            std::ranges::sort(greens);
            return greens;
        };
        const std::vector<float> draft = greensOf(true);
        const std::vector<float> fine = greensOf(false);
        const std::size_t tenth = draft.size() / 10;
        QVERIFY(fine[2 * tenth] < 0.9F * draft[2 * tenth]);
        QVERIFY(fine[9 * tenth] > 0.9F * draft[9 * tenth]);
    }

    void aCrownGlowsFromBelow() {
        const auto greenBelow = [&](std::string_view translucency) {
            const Image picture = drawn(with(quickPreset("oak"), {translucency}), {{0, 12, 0}, 40, -70, 10});
            Vec2 sum(0);
            std::ranges::for_each(picture.cells(), [&](const Pixel& pixel) {
                sum += isGreen(pixel) ? Vec2(linearColorOf(pixel).g, 1) : Vec2(0);
            });
            return sum.x / sum.y;
        };
        QVERIFY(greenBelow("foliage.translucency=0.7") > 2 * greenBelow("foliage.translucency=0"));
    }
};

QTEST_GUILESS_MAIN(SkiesTest)
#include "tst_skies.moc"
