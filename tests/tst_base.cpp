#include "core/base/lanes.h"
#include "core/base/parameter.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/plants.h"

#include <QTest>

#include <bit>

using namespace coppice;
using namespace coppice::test;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void eachLaneGetsTheBitsOfThePlainFunction() {
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            const float size = round % 4 == 0 ? 1e-6F : 3; // Some are too short to have a direction.
            const std::array vectors = inEachLane([&](std::size_t) { return random.inCube() * size; });
            const std::array axes = inEachLane([&](std::size_t) { return glm::normalize(random.inCube()); });
            const Vec3s vector = gather([&](std::size_t lane) { return vectors[lane]; });
            const Vec3s axis = gather([&](std::size_t lane) { return axes[lane]; });
            const Vec3ByLane turned(turnedAbout(axis, perpendicular(vector, axis), onCircle(axis.x * 9.0F)));
            const Vec3ByLane raised(noSteeperThan(unitOr(vector, axis), -smoothStep(-1, 1, axis.z)));
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const Vec3 own = axes[lane];
                QCOMPARE(turned[lane], turnedAbout(own, perpendicular(vectors[lane], own), onCircle(own.x * 9)));
                QCOMPARE(raised[lane], noSteeperThan(unitOr(vectors[lane], own), -smoothStep(-1, 1, own.z)));
            }
        }
    }

    void randomStreamMatchesPublishedSplitMix() {
        Random random(1234567);
        QCOMPARE(random.bits(), 6457827717110365317ULL);
        QCOMPARE(random.bits(), 3203168211198807973ULL);
    }

    void neighbouringStreamsAreEvenlySpread() {
        std::array<int, 10> bins{};
        for (std::uint64_t i = 0; i < 20000; ++i) {
            ++bins.at(static_cast<std::size_t>(Random(subKey(7, i)).unit() * 10));
        }
        QVERIFY(std::ranges::min(bins) > 1850 && std::ranges::max(bins) < 2150);
    }

    void sineAgreesWithTheLibrary() {
        for (int step = -3000; step <= 3000; ++step) {
            const float angle = static_cast<float>(step) / 150;
            QVERIFY2(glm::distance(onCircle(angle), Vec2(std::cos(angle), std::sin(angle))) < 2e-5F,
                     qPrintable(QString::number(step)));
        }
    }

    void curvesMeetTheirPointsAndNeverOvershoot() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            std::vector<Vec2> points{{0, random.unit()}};
            while (points.back().x < 1) {
                points.push_back({points.back().x + random.between(0.01F, 0.5F), random.unit()});
            }
            const Curve curve(points);
            for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                const float between = curve(lerp(points[i].x, points[i + 1].x, random.unit()));
                if (curve(points[i].x) != points[i].y ||
                    (between - points[i].y) * (between - points[i + 1].y) > 1e-6F) {
                    return "at point " + std::to_string(i);
                }
            }
            return {};
        }));
    }

    void numbersSurviveText() {
        ParameterInfo info;
        info.hard = {-1e38, 1e38};
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) {
            const float number = std::bit_cast<float>(static_cast<std::uint32_t>(scramble(seed)) & 0xBFFFFFFFU) * 1e6F;
            return must(parseValue(info, formatNumber(number))) == Value(number) ? "" : formatNumber(number);
        }));
        QCOMPARE(formatNumber(0.1F), "0.1");
        QCOMPARE(formatNumber(0.0005F), "0.0005");
        QCOMPARE(formatNumber(-0.0F), "0");
    }

    void everyColourByteSurvivesLinearLight() {
        for (int byte = 0; byte < 256; ++byte) {
            QCOMPARE(srgbFromLinear(linearFromSrgb(static_cast<std::uint8_t>(byte))), byte);
        }
    }

    void fillLeavesMarkersInArgumentsAlone() { QCOMPARE(fill("%1 and %2, 5%", {"%2", "b"}), "%2 and b, 5%"); }

    void longTextIsCutBetweenCharacters() {
        const QString cut = QString::fromStdString(inQuotes("a" + QString(100, u'木').toStdString()));
        QVERIFY(cut.endsWith("木...'"));
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "tst_base.moc"
