#include "tests/support/command_runner.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <cstring>

using namespace coppice::test;

class ForestCommandsTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void initTestCase() {
        write(m_folder.filePath("wood.forest"),
              "format: 1\nsector_size: 32\nterrain: {extent: 60, high: 5, samples: 33}\n"
              "layers:\n  trees: {spacing: 5, variations: [{plant: oak}]}\n  bushes: {density: 300, spacing: 1.5, "
              "variations: [{plant: shrub}]}\n"
              "things: [{plant: pine, x: 9, z: 9}]\n");
        QImage ramp(5, 3, QImage::Format_Grayscale16);
        for (int x = 0; x < ramp.width(); ++x) {
            for (int y = 0; y < ramp.height(); ++y) {
                const auto grey = static_cast<quint16>(x * 65535 / 4);
                std::memcpy(ramp.scanLine(y) + x * sizeof grey, &grey, sizeof grey);
            }
        }
        QVERIFY(ramp.save(m_folder.filePath("ramp.png")));
        write(m_folder.filePath("odd.r16"), QByteArray(1001, 'a'));
    }

    void infoCountsWhatBakeWrites() {
        const QJsonDocument info = json("info wood.forest --json");
        const QByteArrayList rows = baked("wood.forest");
        QCOMPARE(info["plants"].toInt(), rows.size());
        QCOMPARE(info["layers"].toArray().size(), 3);
        for (const auto layer : info["layers"].toArray()) {
            const QByteArray start = layer.toObject()["name"].toString().toUtf8() + ',';
            const auto count =
                std::ranges::count_if(rows, [&](const QByteArray& row) { return row.startsWith(start); });
            QVERIFY(count > 0 && count == layer.toObject()["plants"].toInt());
        }
        QCOMPARE(info["layers"][1]["spacing"].toDouble(), 1.5);
        VERIFY_CONTAINS(run("info wood.forest").output, "plants in bushes");
    }

    void sectorsAddUpToTheWholeOnAnyThreadCount() {
        QByteArrayList rows;
        for (const char* sector : {"0,0", "1,0", "0,1", "1,1"}) {
            rows += baked(QString("wood.forest --threads 1 --sector ") + sector);
        }
        QVERIFY(rows.size() > 50);
        QCOMPARE(baked("wood.forest --threads 3"), rows);
        QVERIFY(baked("wood.forest --seed 2") != rows);
    }

    void optionsReachTheSavedForest() {
        QVERIFY(QDir(m_folder.path()).mkdir("out"));
        QCOMPARE(
            run("export wood.forest --seed 7 --age 0.5 --season 0.7 --wind 0.9 --wet 0.3 --look toon --triangles 900 "
                "--terrain ramp.png --extent 40 --heights -2,6 --set layers.trees.spacing=8 -o out/new.forest")
                .status,
            0);
        for (const char* line : {"seed: 7", "age: 0.5", "year: 0.7", "strength: 0.9", "wet: 0.3", "look: toon",
                                 "triangles: 900", "file: ../ramp.png", "spacing: 8"}) {
            VERIFY_CONTAINS(file("out/new.forest"), line);
        }
        QVERIFY(std::abs(json("info out/new.forest --at 30,5 --json")["height"].toDouble() - 4) < 0.001);
        const QJsonArray parameters = json("params out/new.forest --json").array();
        QVERIFY(std::ranges::any_of(parameters, [](const auto& entry) {
            return entry.toObject()["path"] == "layers.trees.spacing" && entry.toObject()["value"] == 8;
        }));
    }

    void aBareHeightmapIsDescribed() {
        QCOMPARE(json("info ramp.png --json")["samples"].toInt(), 15);
        const QJsonDocument info = json("info ramp.png --extent 8 --heights 100,200 --at 1,4 --json");
        QVERIFY(std::abs(info["height"].toDouble() - 112.5) < 0.01 && info["hole"] == false && info["holes"] == 0);
        QVERIFY(info["columns"] == 5 && info["rows"] == 3 && info["extent"] == 8 && info["high"] == 200);
        const QJsonDocument holed = json("info ramp.png --set terrain.zero_is_hole=true --at 0,0 --json");
        QVERIFY(holed["hole"] == true && holed["holes"] == 3);
    }

    void whatIsMissingIsNamedAndTheRestLoads() {
        const Outcome outcome =
            run("info wood.forest --terrain odd.r16 --set layers.trees.variations.0.plant=gone.tree --json");
        QVERIFY(outcome.status == 0 && QJsonDocument::fromJson(outcome.output)["plants"].toInt() > 50);
        VERIFY_CONTAINS(outcome.errors, "odd.r16");
        VERIFY_CONTAINS(outcome.errors, "gone.tree");
    }

    void removeAndPinAreSavedAndOutliveTheRules() {
        const QByteArrayList rows = baked("wood.forest");
        const auto placeOf = [](const QByteArray& row) { return QString(row.split(',')[3] + ',' + row.split(',')[5]); };
        QCOMPARE(run(QString("export wood.forest --remove %1 --pin %2 -o fixed.forest")
                         .arg(placeOf(rows[0]), placeOf(rows[1])))
                     .status,
                 0);
        QCOMPARE(baked("fixed.forest"), rows.mid(1));
        const QByteArrayList left = baked("fixed.forest --set layers.trees.density=0 --set layers.bushes.density=0");
        QVERIFY(left.size() == 2 && left.contains(rows[1]));
        QCOMPARE(json("info fixed.forest --set layers.trees.density=0 --set layers.bushes.density=0 --json")
                     ["corrections_gone"]
                         .toInt(),
                 2);
        VERIFY_CONTAINS(run("info wood.forest --pin 500,1").errors, "off the terrain");
    }

    void aBiomeIsAddedAndAMissingOneStopsAWrite() {
        QCOMPARE(
            run("export wood.forest --biome beech-wood --set biomes.beech-wood.sliders.trees=2 -o beech.forest").status,
            0);
        QVERIFY(baked("beech.forest").join().contains("beech-wood canopy,beech,"));
        const Outcome outcome = run("bake wood.forest --biome lost.biome -o lost.csv");
        QVERIFY(outcome.status == 2 && outcome.errors.contains("lost.biome") &&
                !QFile::exists(m_folder.filePath("lost.csv")));
    }

    void gitMergesTwoPeoplesStrokesThroughTheDriver() {
        NEEDS_LINUX("It runs git");
        const auto git = [this](const QString& words) {
            return QProcess::execute("git",
                                     QStringList{"-C", m_folder.filePath("repository"), "-c", "user.name=test", "-c",
                                                 "user.email=test@example.com", "-c",
                                                 "merge.forest.driver='" + QCoreApplication::applicationDirPath() +
                                                     "/coppice' merge-forests %O %A %B"} +
                                         words.split(' '));
        };
        const auto commit = [&](const QByteArray& strokes) {
            write(m_folder.filePath("repository/a.forest"),
                  "format: 2\nterrain: {splat_file: maps/splat.png}\nlayers: {}\nstrokes: [" + strokes + "]\n");
            return git("add .") + git("commit -qm edit");
        };
        QVERIFY(QDir(m_folder.path()).mkdir("repository"));
        write(m_folder.filePath("repository/.gitattributes"), "*.forest merge=forest\n");
        QCOMPARE(git("init -qb ours"), 0);
        QCOMPARE(commit(""), 0);
        QCOMPARE(git("branch theirs"), 0);
        QCOMPARE(commit("{dabs: 1 1}"), 0);
        QCOMPARE(git("checkout -q theirs"), 0);
        QCOMPARE(commit("{dabs: 2 2}"), 0);
        QCOMPARE(git("merge -q --no-edit ours"), 0);
        const QByteArray merged = file("repository/a.forest");
        QVERIFY(merged.contains("\"1 1\"") && merged.contains("\"2 2\"") &&
                merged.contains("splat_file: maps/splat.png"));
    }

    void anAbsurdDensityCanBeLowered() {
        QCOMPARE(run("export wood.forest --extent 9000 --set sector_size=128 --set layers.bushes.density=1e9 --set "
                     "layers.bushes.spacing=0.02 -o absurd.forest")
                     .status,
                 0);
        const Outcome refused = run("bake absurd.forest -o absurd.csv");
        QVERIFY(refused.status == 2 && !QFile::exists(m_folder.filePath("absurd.csv")));
        VERIFY_CONTAINS(refused.errors, "limit");
        QVERIFY(!baked("absurd.forest --set layers.bushes.density=10 --sector 1,1").empty());
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) { QTest::newRow(line) << line << message; };
        row("bake oak -o a.csv", "neither a .forest file nor a forest preset");
        row("bake gone.forest -o a.csv", "gone.forest: cannot read the file");
        row("bake wood.forest -o a.txt", "use .props, .csv or .depfc");
        row("bake wood.forest -o a.csv --sector 2,0",
            "--sector: there is no sector '2,0'; use whole numbers from 0,0 to 1,1");
        row("bake wood.forest -o a.csv --sector 0.5,0", "there is no sector");
        row("export wood.forest -o a.obj", "use .glb, .gltf, .usda, .props, .csv, .depfc or .forest");
        row("export wood.forest -o a.glb --lod 1", "--lod: this option is for a single plant");
        row("info oak --extent 5", "--extent: this option is for a forest");
        row("info wood.forest --at 61,0", "--at: '61,0' is off the terrain; use 0,0 to 60,60");
        row("info wood.forest --heights 1,5,2", "--heights: '1,5,2' is not a pair");
        row("info wood.forest --set layers.tree.spacing=1", "did you mean 'layers.trees.spacing'?");
        row("info odd.r16", "odd.r16");
    }

    void badInputIsNamed() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Outcome outcome = run(line);
        VERIFY_CONTAINS(outcome.errors, message);
        QVERIFY(outcome.status == 2 && outcome.output.isEmpty());
    }

private:
    /// Without the header.
    QByteArrayList baked(const QString& arguments) {
        QFile::remove(m_folder.filePath("baked.csv"));
        run("bake -o baked.csv " + arguments);
        return file("baked.csv").trimmed().split('\n').mid(1);
    }
};

QTEST_GUILESS_MAIN(ForestCommandsTest)
#include "tst_forest_commands.moc"
