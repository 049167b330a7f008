#include "core/plant/spec/plant_parameters.h"
#include "core/plant/spec/plant_schema.h"
#include "core/plant/spec/plant_weather.h"
#include "core/plant/texture/leaf_order.h"
#include "render/renderer.h"
#include "tests/support/pictures.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// Of the rows from `from` to `to`, as shares of the height.
Image bandOf(const Image& image, float from, float to) {
    const auto row = [&](float share) { return roundToInt(share * static_cast<float>(image.height())); };
    Image band(image.width(), row(to) - row(from));
    std::copy_n(&image(0, row(from)), band.cells().size(), &band(0, 0));
    return band;
}

Vec3 meanOf(const Image& image) {
    Vec3 sum(0);
    std::ranges::for_each(image.cells(), [&](const Pixel& pixel) { sum += linearColorOf(pixel); });
    return sum / static_cast<float>(image.cells().size());
}

} // namespace

class WeatherTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_renderer = must(Renderer::create()); }

    void weatherRebuildsAndUploadsNoMesh() {
        for (const char* age : {"age=1", "age=0.8"}) {
            const PlantSpec apple = with(quickPreset("apple"), {age});
            draw(with(apple, {"wind.strength=1", "season.year=0.7"}), 2); // The quads of falling leaves come on demand.
            const Image first = draw(apple, 2);
            const PlantAsset before = m_asset;
            const int uploads = m_renderer->meshUploads();
            for (const char* setting : {"wind.strength=1", "season.year=0.12", "season.year=0.7", "season.year=0.93",
                                        "season.wet=1", "response.sway=3", "day.hour=17"}) {
                QVERIFY2(draw(with(apple, {setting}), 2) != first, setting);
                QVERIFY2(m_asset.mesh == before.mesh && m_asset.materials == before.materials &&
                             m_asset.model == before.model,
                         setting);
            }
            QCOMPARE(m_renderer->meshUploads(), uploads);
            QVERIFY(draw(apple, 2) == first);
        }
    }

    void theSameTimeGivesTheSamePictureAndStillAirStopsTime() {
        for (const char* season : {"season.year=0.18", "season.year=0.46", "season.year=0.72"}) {
            const PlantSpec windy = with(quickPreset("cherry"), {season, "wind.strength=0.8"});
            const Image first = draw(windy, 4);
            QVERIFY(draw(windy, 4.3F) != first);
            m_renderer = must(Renderer::create());
            QVERIFY(draw(windy, 4) == first);
            const PlantSpec still = with(windy, {"wind.strength=0"});
            QVERIFY(draw(still, 0) == draw(still, 77.7F));
        }
    }

    void shadowsMoveWithTheWind() {
        const PlantSpec oak = with(quickPreset("oak"), {"wind.strength=1"});
        // Straight down on the ground, well clear of the crown.
        const Camera onShadow{{-11, 0, -13}, 0, 88, 6};
        const Image first = draw(oak, 0, onShadow);
        QCOMPARE(shareOf(first, isGreen), 0.0F);
        QVERIFY(draw(oak, 1, onShadow) != first);
    }

    void aMapleTurnsThenThinsAndAFirStays() {
        const auto crownAt = [&](const char* name, float year) {
            PlantSpec plant = with(name == std::string("spruce") ? releasedPreset(name) : quickPreset(name),
                                   {"wind.strength=0", "twig.texture_size=512"});
            plant.environment.year = year;
            return bandOf(draw(plant, 0), 0, 0.6F);
        };
        const float green = shareOf(crownAt("maple", 0.46F), isGreen);
        const Image turning = crownAt("maple", 0.6F);
        QVERIFY(shareOf(turning, isGreen) > 0.15F * green && shareOf(turning, isOrange) > 0.1F * green);
        float last = shareOf(crownAt("maple", 0.68F), isOrange);
        QVERIFY(last > 0.3F * green);
        for (const float year : {0.75F, 0.78F, 0.84F}) {
            const float orange = shareOf(crownAt("maple", year), isOrange);
            QVERIFY(orange < last);
            last = orange;
        }
        QVERIFY(last < 0.02F * green);
        QVERIFY(crownAt("fir", 0.46F) == crownAt("fir", 0.84F));
        const auto isSnow = [](const Pixel& pixel) { return pixel[0] > 150 && pixel[2] < pixel[0] + 35; };
        QVERIFY(shareOf(crownAt("spruce", 0.93F), isSnow) > 0.01F + 5 * shareOf(crownAt("spruce", 0.84F), isSnow));
    }

    void aWinterTreeKeepsItsTwigs() {
        const PlantSpec winter = with(quickPreset("oak"), {"season.year=0.84", "twig.texture_size=512"});
        const Camera camera{{0, 11, 0}, 0, -20, 22};
        const auto isWood = [](const Pixel& pixel) { return pixel[2] < 150; };
        const float stumps = shareOf(draw(with(winter, {"parts.leaves.visible=false"}), 0, camera), isWood);
        const float twigs = shareOf(draw(winter, 0, camera), isWood);
        QVERIFY2(twigs > 1.15F * stumps && twigs < 2.5F * stumps,
                 qPrintable(QString::number(static_cast<double>(twigs / stumps))));
    }

    void noLeafFallsBeforeItHasTurned() {
        const PlantSpec oak = preset("oak");
        for (float year = 0.4F; year < 1; year += 0.004F) {
            const Season season = seasonOf(oak.foliages[0], {.year = year});
            QVERIFY(season.fallen == 0 || 1.15F * season.turned - season.fallen > 0.14F);
        }
    }

    void theYearHasNoJumpEvenAtItsEnd() {
        const PlantSpec cherry = preset("cherry");
        for (int day = 0; day < 365; ++day) {
            const Season now = seasonOf(cherry.foliages[0], {.year = static_cast<float>(day) / 365});
            const Season next = seasonOf(cherry.foliages[0], {.year = static_cast<float>((day + 1) % 365) / 365});
            for (float Season::*amount : {&Season::fallen, &Season::snow, &Season::blossom}) {
                QVERIFY(std::abs(now.*amount - next.*amount) < 0.06F);
            }
            // These start over while nothing shows them.
            QVERIFY(now.fallen == 1 ||
                    (std::abs(now.turned - next.turned) < 0.06F && std::abs(now.fresh - next.fresh) < 0.06F));
        }
    }

    void anyKindOfCardCanBloomAndBear() {
        for (const char* content : {"twig.content=twig", "twig.content=leaf", "twig.content=blade"}) {
            const PlantSpec plant =
                with(quickPreset("shrub"), {content, "density=0.4", "blossom.count=20", "fruit.count=0.2",
                                            "fruit.color=#ff6000", "wind.strength=0"});
            const Image spring = draw(with(plant, {"season.year=0.12"}), 0);
            const Image summer = draw(plant, 0);
            QVERIFY2(shareOf(spring, isPink) > 0.005F && shareOf(summer, isPink) < 0.0005F, content);
            QVERIFY2(shareOf(summer, isOrange) > 0.002F + 3 * shareOf(spring, isOrange), content);
        }
    }

    void leavesFallThroughTheAirAndDriftDownwind() {
        const PlantSpec maple =
            with(quickPreset("maple"), {"season.year=0.73", "wind.strength=0.6", "wind.direction=90"});
        // Up at the sky beside the tree.
        const auto inAir = [&](const PlantSpec& plant, float x) {
            return shareOf(draw(plant, 3, Camera{{x, 4, 0}, 0, -21, 9}), isOrange);
        };
        QVERIFY(inAir(maple, 14) > 0.001F);
        QCOMPARE(inAir(maple, -14), 0.0F);
        QCOMPARE(inAir(with(maple, {"season.year=0.62"}), 14), 0.0F);
    }

    void rainDarkensBarkAndDeepensGreens() {
        const PlantSpec dry = releasedPreset("oak");
        const PlantSpec wet = with(dry, {"season.wet=1"});
        const Camera onBark{{0, 1.2F, 0}, -20, 0, 1.6F};
        const float darkened = meanOf(draw(wet, 0, onBark)).g / meanOf(draw(dry, 0, onBark)).g;
        QVERIFY2(darkened > 0.35F && darkened < 0.7F, qPrintable(QString::number(static_cast<double>(darkened))));
        const Camera onCrown{{0, 11, 0}, 40, 30, 16};
        const Vec3 ratio = meanOf(draw(wet, 0, onCrown)) / meanOf(draw(dry, 0, onCrown));
        QVERIFY(ratio.g > 0.85F && ratio.g > 1.04F * ratio.r);
    }

    void everySliderChangesThePicture() {
        const PlantSpec apple = with(quickPreset("apple"), {"season.year=0.17", "wind.front=1", "season.fruit=0.5"});
        const Image before = draw(apple, 5.5F);
        int swept = 0;
        for (const Parameter& parameter : listParameters(apple)) {
            // The settings of play show only once something is cut or burns; tst_felling and tst_play have them.
            const bool isWeather = isEnvironmentSection(parameter.section->key) &&
                                   !parameter.path.starts_with("play.") && !parameter.path.starts_with("sky.") &&
                                   parameter.info->type != ParameterType::Choice;
            if (!isWeather && !parameter.path.starts_with("response.") && parameter.path != "blossom.before_leaves") {
                continue;
            }
            PlantSpec moved = apple;
            const Range range = parameter.info->slider;
            must(setParameter(moved, parameter.path, static_cast<float>(range.min + 0.85 * (range.max - range.min))));
            QVERIFY2(parameter.enabled && draw(moved, 5.5F) != before, parameter.path.c_str());
            swept += 1;
        }
        QCOMPARE(swept, 21);
    }

    void aLeafsNumberReachesPastItsEdge() {
        const PlantAsset oak = must(m_builder.build(quickPreset("oak")));
        for (const Grid<std::uint8_t>& level : leafNumberChain(*twigsOf(oak))) {
            QCOMPARE(std::ranges::count(level.cells(), 0), 0);
        }
    }

    void cleanupTestCase() { m_renderer.reset(); }

private:
    Image draw(const PlantSpec& plant, float seconds, const std::optional<Camera>& camera = std::nullopt) {
        m_asset = must(m_builder.build(plant));
        View view{.width = 192,
                  .height = 192,
                  .sunAzimuth = plant.environment.sunAzimuth(),
                  .sunElevation = plant.environment.sunElevation(),
                  .seconds = seconds,
                  .draft = true};
        view.camera.frame(m_asset.mesh->bounds(), 1);
        view.camera = camera.value_or(view.camera);
        return must(m_renderer->render(m_asset, view));
    }

    std::unique_ptr<Renderer> m_renderer;
    PlantAssetBuilder m_builder;
    PlantAsset m_asset;
};

QTEST_GUILESS_MAIN(WeatherTest)
#include "tst_weather.moc"
