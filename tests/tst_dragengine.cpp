#include "core/base/text.h"
#include "core/build/forest_asset.h"
#include "core/forest/rules/graph_editing.h"
#include "core/project/forests/forest_files.h"
#include "tests/support/command_runner.h"
#include "tests/support/exports.h"
#include "tests/support/heightmaps.h"

#include <QDataStream>
#include <QDir>
#include <QMatrix4x4>
#include <QQuaternion>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// Reads a `.depfc` as the engine does, and shares no code with the writer.
struct PropFields {
    struct Type {
        QByteArray model;
        QByteArray skin;
        float rotationPerForce = 0;
        float restitution = 0;
    };

    struct Instance {
        int field;
        int type;
        QVector3D position; ///< From the sector's centre, left-handed.
        QMatrix4x4 rotation;
        float scale;
    };

    std::vector<Type> types;
    std::vector<Instance> instances;

    PropFields(const QByteArray& bytes, float sectorSize) : m_stream(bytes) {
        m_stream.setByteOrder(QDataStream::LittleEndian);
        m_stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        require(raw(10) == "DEPFCache " && next<quint8>() == 1);
        const auto step = next<QVector3D>();
        for (auto left = next<qint16>(); left > 0; --left) {
            types.push_back({raw(next<quint8>()), raw(next<quint8>()), next<float>(), next<float>()});
        }
        require(next<qint16>() == 100);
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 10; ++column) {
                const QVector3D centre =
                    QVector3D(static_cast<float>(column) - 4.5F, 0, 4.5F - static_cast<float>(row)) * sectorSize / 10;
                require(next<QVector3D>().distanceToPoint(centre) < 0.001F);
                for (auto left = next<qint32>(); left > 0; --left) {
                    const int type = next<qint16>();
                    const QVector3D offset{next<qint16>() * step.x(), next<float>(), next<qint16>() * step.z()};
                    require(std::max(std::abs(offset.x()), std::abs(offset.z())) < sectorSize / 19.99F);
                    const QVector3D angles = QVector3D{nextShare(), nextShare(), nextShare()} * 360;
                    QMatrix4x4 rotation;
                    rotation.rotate(-angles.y(), 0, 1, 0);
                    rotation.rotate(-angles.x(), 1, 0, 0);
                    rotation.rotate(-angles.z(), 0, 0, 1);
                    instances.push_back({10 * row + column, type, centre + offset, rotation, nextShare() * 5});
                }
            }
        }
        require(m_stream.atEnd() && m_stream.status() == QDataStream::Ok);
    }

private:
    static void require(bool condition) { condition ? void() : throw std::runtime_error("not a prop field cache"); }

    template <class T>
    T next() {
        T value{};
        m_stream >> value;
        return value;
    }

    float nextShare() { return static_cast<float>(next<quint8>()) / 255; }
    QByteArray raw(int size) { return m_stream.device()->read(size); }

    QDataStream m_stream;
};

QVector3D leftHanded(const Vec3& vector) {
    return {vector.x, vector.y, -vector.z};
}

ForestAsset baked(const ForestSpec& forest, std::optional<glm::ivec2> sector = {}) {
    return must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements, .sector = sector}));
}

} // namespace

class DragengineTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(QDir(m_folder.path()).mkdir("terrain") && QDir(m_folder.path()).mkdir("worlds"));
        // A ridge across the middle, higher at the last row than at the first.
        QVERIFY(greyImage(9, 9, [](int, int row) {
                    return row <= 4 ? row * 16383 : 65535 - (row - 4) * 8000;
                }).save(m_folder.filePath("terrain/meadow.png")));
    }

    void aVariationKeepsItsModelAndItsSkin() {
        const Variation oak =
            must(loadForestFile(sourcePath("tests/fixtures/meadow.deterrain"))).layers.at(0).variations.at(0);
        QVERIFY(oak.engineModel == "/flora/old_oak.demodel" && oak.engineSkin == "/flora/bark.deskin");
    }

    void theEngineGetsTheBakedPlants_data() {
        QTest::addColumn<float>("extent");
        QTest::addColumn<bool>("isOneSector");
        QTest::newRow("whole") << 200.0F << false;
        QTest::newRow("one sector") << 200.0F << true;
        QTest::newRow("past the stock step") << 6000.0F << false;
    }

    void theEngineGetsTheBakedPlants() {
        QFETCH(float, extent);
        QFETCH(bool, isOneSector);
        ForestSpec forest{.sectorSize = extent / 2,
                          .terrain = {.extent = extent, .high = extent / 2, .hillSize = extent / 3, .samples = 33}};
        forest.layers = {{.name = "trees",
                          .density = 1.5e7F / square(extent),
                          .spacing = 3,
                          .groveSize = 0,
                          .slopeHigh = 90,
                          .variations = {{.plant = "oak",
                                          .tilt = 1,
                                          .rotationPerForce = 3,
                                          .engineModel = "/flora/old_oak.demodel",
                                          .engineSkin = "/flora/bark.deskin"},
                                         {.plant = "fir"}}}};
        must(saveForestFile(forest, m_folder.filePath("a.forest")));
        QFile::remove(m_folder.filePath("a.depfc"));
        QCOMPARE(run(QString("bake a.forest -o a.depfc") + (isOneSector ? " --sector 1,0" : "")).status, 0);
        const PropFields read(file("a.depfc"), isOneSector ? extent / 2 : extent);
        const Vec3 centre = extent * (isOneSector ? Vec3(0.75F, 0, 0.25F) : Vec3(0.5F, 0, 0.5F));
        const ForestAsset asset = baked(forest, isOneSector ? std::optional(glm::ivec2(1, 0)) : std::nullopt);
        QVERIFY(read.instances.size() > 200 && read.instances.size() == asset.placements->count());
        QVERIFY(read.types.size() == 2 && read.instances.front().type == 0);
        for (const Sector& sector : asset.placements->sectors) {
            for (const PlacedPlant& plant : sector.layers[0]) {
                const auto found = std::ranges::find_if(read.instances, [&](const auto& instance) {
                    return instance.position.distanceToPoint(leftHanded(plant.position - centre)) < extent * 1.3e-6F;
                });
                QVERIFY(found != read.instances.end());
                const PropFields::Type& type = read.types.at(found->type);
                QCOMPARE(type.model, plant.variation == 0 ? "/flora/old_oak.demodel" : "/models/fir.demodel");
                QCOMPARE(type.skin, plant.variation == 0 ? "/flora/bark.deskin" : "/models/fir.deskin");
                QCOMPARE(type.rotationPerForce, plant.variation == 0 ? 3.0F : 5.0F);
                QVERIFY(std::abs(found->scale - plant.scale) < 0.0099F);
                const Vec3 axis = plant.axis();
                const QQuaternion own = QQuaternion::rotationTo({0, 1, 0}, {axis.x, axis.y, axis.z}) *
                                        QQuaternion::fromAxisAndAngle(0, 1, 0, plant.yaw);
                for (const Vec3& side : {Vec3(1, 0, 0), Vec3(0, 0, 1)}) {
                    const QVector3D turned = own.rotatedVector({side.x, side.y, side.z}) * QVector3D(1, 1, -1);
                    QVERIFY(found->rotation.map(leftHanded(side)).distanceToPoint(turned) < 0.03F);
                }
            }
        }
    }

    void fieldsAreShuffledAndScalesClamped() {
        ForestSpec forest{.terrain = {.extent = 100, .high = 0, .landform = Landform::Flat, .samples = 3}};
        forest.layers = {{.name = "grass",
                          .density = 1e5,
                          .spacing = 0.6F,
                          .variations = {{.scaleLow = 6, .scaleHigh = 6, .neighbourhood = 0}}}};
        forest.props = {{.plant = "fir", .x = -20}};
        ExportJob job{MissingInputs(IfMissing::UseStandIns)};
        must(exportForest(forest, m_folder.filePath("b.depfc"), job));
        must(job.files.commit());
        VERIFY_CONTAINS(join(job.missing.causes()).c_str(), "where the format cannot hold them: 1");
        VERIFY_CONTAINS(join(job.missing.causes()).c_str(), "outside the format's 0.02 to 5");
        const PropFields read(file("b.depfc"), 100);
        int jumps = 0;
        for (std::size_t i = 1; i < read.instances.size(); ++i) {
            QCOMPARE(read.instances[i].scale, 5.0F);
            jumps += (read.instances[i].position.z() > read.instances[i - 1].position.z()) ? 1 : 0;
            jumps += read.instances[i].position.distanceToPoint(read.instances[i - 1].position) > 5.12F ? 1 : 0;
        }
        // Half of all random pairs in a square are further apart than 0.512 of its side.
        QVERIFY(std::abs(jumps / static_cast<double>(read.instances.size()) - 1) < 0.03);
    }

    void layersAndRulesAreImported() {
        const ForestSpec forest = must(imported(sample()));
        QCOMPARE(forest.layers.size(), 2U);
        const Variation& oak = forest.layers[0].variations.at(0);
        QVERIFY(oak.plant == "oak" && oak.rotationPerForce == 2.5F && oak.restitution == 0.75F);
        QVERIFY(oak.yawLow == -90 && oak.yawHigh == 120 && oak.scaleLow == 0.8F && oak.scaleHigh == 1.2F);
        const RuleGraph& trees = forest.layers[0].rules;
        QVERIFY(trees.nodes.size() == 5 && trees.links.size() == 4 && trees.nodes[0].label == "Ground");
        QVERIFY(settingOf<float>(trees.nodes[1], "upper") == 12 && settingOf<bool>(trees.nodes[1], "inversed"));
        QCOMPARE(settingOf<int>(trees.nodes[2], "operator"), static_cast<int>(MathOperator::LessThan));
        QVERIFY(trees.links.contains({"math_2", "a", "random_3", "random"}));
        const ForestLayer& grass = forest.layers[1];
        QVERIFY(grass.variations[0].weight == 0 && grass.variations[1].weight == 1 &&
                grass.variations[1].yawHigh == 30);
        QCOMPARE(grass.rules.nodes[2].curve.at(0).after.x, -0.5F);
        QCOMPARE(settingOf<float>(grass.rules.nodes[4], "radius"), 1.0F);
        QVERIFY(grass.rules.links.contains({"multi_math_10", "values", "constant_7", "x"}));
        for (const RuleLink& link : grass.rules.links) {
            must(checkLink(grass.rules, link));
        }
        VERIFY_CONTAINS(join(m_notes).c_str(), "meadow.deterrain:45: closestVegetation finds nothing");

        const auto terrain = baked(forest).terrain;
        QCOMPARE(terrain->size().x, 40.0F);
        QVERIFY(std::abs(terrain->heightAt({5, 0})) < 0.001F && std::abs(terrain->heightAt({5, 20}) - 20) < 0.01F);
    }

    void importedRulesSeeLeftHandedNormals() {
        // The grass wants a normal whose z is 0.1 or more in the engine: the side of the ridge with the image's first
        // rows.
        const ForestAsset asset = baked(must(imported(sample())));
        QVERIFY(asset.placements->count(0) > 10 && asset.placements->count(1) > 1000);
        for (const PlacedPlant& plant : asset.placements->sectors.at(0).layers[1]) {
            QVERIFY(plant.position.z < 25 && plant.variation == 1);
        }
        for (const PlacedPlant& plant : asset.placements->sectors.at(0).layers[0]) {
            QVERIFY(plant.position.y < 12);
        }
    }

    void aMissingHeightImageIsAMissingInput() {
        const ForestSpec forest = must(imported(sample().replace("meadow.png", "gone.png")));
        VERIFY_CONTAINS(baked(forest).warnings.at(0).c_str(), "gone.png: the image is missing");
        VERIFY_CONTAINS(writeForest(forest, m_folder.filePath("a.props")).error().message.c_str(), "gone.png");
    }

    void faultsNameTheirLine_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(message);
        };
        row(R"(source="3")", R"(source="5")", ":26: the link's source is");
        row(R"(source="3")", R"(source="-1")", ":26: the link's source is");
        row(R"(output="height")", R"(output="hieght")", ":25: the link's output is");
        row(R"(input="0")", R"(input="2")", ":26: the link's input is");
        row(R"(source="3")", R"(source="2")", ":21: the links make a cycle, in which node 2 (math)");
        row("<random/>", "<sunshine/>", ":22: there is no node");
        row("<lower>8", "<lower>eight", ":20: lower: ");
        row("heightTerrain", "world", ":2: the file begins with");
    }

    void faultsNameTheirLine() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        QVERIFY(!imported(sample().replace(from, to)));
        const Outcome refused = run("info worlds/meadow.deterrain");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "meadow.deterrain" + message);
    }

    void everyTruncationIsRefused() {
        const QByteArray whole = sample().trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(!imported(whole.left(size)));
        }
    }

private:
    static QByteArray sample() { return contentsOf(sourcePath("tests/fixtures/meadow.deterrain")); }

    Result<ForestSpec> imported(const QByteArray& text) {
        m_notes.clear();
        write(m_folder.filePath("worlds/meadow.deterrain"), text);
        return loadForestFile(m_folder.filePath("worlds/meadow.deterrain"), {}, &m_notes);
    }

    std::vector<std::string> m_notes;
};

QTEST_GUILESS_MAIN(DragengineTest)
#include "tst_dragengine.moc"
