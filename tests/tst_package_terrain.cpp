#include "core/build/forest_asset.h"
#include "core/project/terrain/terrain_files.h"
#include "tests/support/packages.h"

#include <QImage>
#include <QTest>
#include <QtEndian>

using namespace coppice;
using namespace coppice::test;

Q_DECLARE_METATYPE(ForestProfile)

class PackageTerrainTest : public QObject {
    Q_OBJECT

private slots:
    /// An oblong slope with a hole, a road and water.
    void initTestCase() {
        Terrain slope{.heights = {91, 41}};
        for (int i = 0; i < 91 * 41; ++i) {
            const Vec2 place(glm::ivec2(i % 91, i / 91));
            slope.heights(i % 91, i / 91) = 0.2F * place.x - 0.1F * place.y + 0.001F * place.x * place.y;
        }
        must(commit([&](ExportJob& job) { return exportHeights(slope, m_folder.filePath("slope.r32"), job.files); }));
        m_forest.terrain = {
            .file = m_folder.filePath("slope.r32").toStdString(), .extent = 180, .low = 0, .high = 0, .columns = 91};
        m_forest.cover = {.hasWater = true, .waterLevel = 0.5F};
        m_forest.roads = {{.name = "lane", .width = 8, .ground = 2, .levelling = 0, .points = {{120, 0}, {120, 80}}}};
        m_forest.strokes = {{.brush = Brush::Hole, .radius = 6, .strength = 1, .dabs = {{150, 20}}}};
        m_terrain = must(ForestAssetBuilder().build(m_forest, {.use = ForestUse::Terrain})).terrain;
    }

    void eachEngineGetsTheSameGroundAtASizeThatItTakes_data() {
        QTest::addColumn<ForestProfile>("profile");
        QTest::addColumn<QSize>("samples");
        QTest::newRow("generic") << ForestProfile::Generic << QSize(91, 41);
        QTest::newRow("godot") << ForestProfile::Godot << QSize(91, 41);
        QTest::newRow("web") << ForestProfile::Web << QSize(91, 41);
        QTest::newRow("unity") << ForestProfile::Unity << QSize(129, 129);
        QTest::newRow("unreal") << ForestProfile::Unreal << QSize(127, 127);
    }

    void eachEngineGetsTheSameGroundAtASizeThatItTakes() {
        QFETCH(ForestProfile, profile);
        QFETCH(QSize, samples);
        const QTemporaryDir out;
        m_forest.exporting.profile = profile;
        must(writeForest(m_forest, out.path()));
        const QJsonValue land = manifestIn(out.path())["terrain"];
        QCOMPARE(QSize(land["columns"].toInt(), land["rows"].toInt()), samples);
        QVERIFY(land["extent"] == 180 && land["depth"] == 80 && land["water"][0]["level"] == 0.5 &&
                land["roads"][0]["width"] == 8);
        const auto imageAt = [&](const QJsonValue& file) { return QImage(out.filePath(file.toString())); };
        const QByteArray steps = contentsOf(out.filePath(land["heights"].toString()));
        const QImage holes = imageAt(land["holes"]);
        std::vector<QImage> weights;
        for (const QJsonValue layer : land["layers"].toArray()) {
            QCOMPARE(weights.emplace_back(imageAt(layer["weights"])).size(), samples);
            const QImage normals = imageAt(layer["normal"]);
            QVERIFY(imageAt(layer["color"]).width() >= 512 && qBlue(normals.pixel(9, 9)) > 150 &&
                    normals.copy(0, 0, 8, 8) != normals.copy(8, 8, 8, 8));
        }
        QCOMPARE(weights.size(), m_forest.grounds.size());
        for (int i = 0; i < samples.width() * samples.height(); ++i) {
            const glm::ivec2 at(i % samples.width(), i / samples.width());
            const Vec2 place = Vec2(at) / Vec2(samples.width() - 1, samples.height() - 1) * m_terrain->size();
            const double share = qFromLittleEndian<quint16>(steps.sliced(qsizetype{2} * i).data()) / 65535.0;
            QVERIFY(std::abs(std::lerp(land["low"].toDouble(), land["high"].toDouble(), share) -
                             static_cast<double>(m_terrain->heightAt(place))) < 0.002);
            int sum = 0;
            std::ranges::for_each(weights, [&](const QImage& image) { sum += qRed(image.pixel(at.x, at.y)); });
            QCOMPARE(sum, 255);
            QVERIFY(std::abs(place.x - 120) > 1 || qRed(weights[2].pixel(at.x, at.y)) > 200);
            const float fromHole = glm::distance(place, Vec2(150, 20));
            QVERIFY(std::abs(fromHole - 6) < 2 || (qRed(holes.pixel(at.x, at.y)) == 255) == (fromHole < 6));
        }
    }

    void terrain3dsControlMapHoldsTheSplatsAndTheHoles() {
        const QTemporaryDir out;
        m_forest.exporting.profile = ForestProfile::Godot;
        must(writeForest(m_forest, out.path()));
        const QByteArray words = contentsOf(out.filePath("terrain/control.r32"));
        QCOMPARE(words.size(), 4 * 91 * 41);
        for (int i = 0; i < 91 * 41; ++i) {
            const auto word = qFromLittleEndian<quint32>(words.sliced(qsizetype{4} * i).data());
            const Splat splat = m_terrain->splats(i % 91, i / 91);
            QVERIFY(word >> 27U == splat.first && (word >> 22U & 31U) == splat.second &&
                    (word >> 14U & 255U) == splat.blend);
            QCOMPARE(word & 0x3FFFU, 4U * m_terrain->holes(i % 91, i / 91));
        }
    }

    void aBurnBlackensTheGround() {
        const QTemporaryDir out;
        ForestSpec forest = m_forest;
        forest.exporting.profile = ForestProfile::Web;
        forest.strokes = {{.brush = Brush::Burn, .radius = 12, .strength = 1, .value = 1, .dabs = {{80, 20}}}};
        must(writeForest(forest, out.path()));
        const QImage colors(out.filePath("terrain/color.png"));
        QVERIFY(qGreen(colors.pixel(40, 10)) < 0.6 * qGreen(colors.pixel(40, 30)));
        const QImage overhead = QImage(out.filePath("terrain/overhead_map.png")).scaled(180, 80);
        QVERIFY(qBlue(overhead.pixel(80, 20)) > 240 && qBlue(overhead.pixel(80, 60)) == 0);
    }

private:
    QTemporaryDir m_folder;
    ForestSpec m_forest;
    std::shared_ptr<const Terrain> m_terrain;
};

QTEST_GUILESS_MAIN(PackageTerrainTest)
#include "tst_package_terrain.moc"
