#include "core/formats/linked_files.h"
#include "core/project/collecting.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/plants/user_presets.h"
#include "tests/support/command_runner.h"
#include "tests/support/full_disk.h"
#include "tests/support/heightmaps.h"

#include <QDir>
#include <QJsonValue>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

class CollectingTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void init() {
        QVERIFY(QDir(m_folder.path()).removeRecursively());
        for (const char* folder : {"old/a", "old/b", "old/models/hut", "old/models/maps", "out"}) {
            QDir().mkpath(path(folder));
        }
        qputenv("COPPICE_USER_FOLDER", (path("old/data") + "/coppice").toUtf8());
        filledImage(16, 16, 0xFF804020).save(path("old/a/scan.png"));
        filledImage(16, 16, 0xFF8080FF).save(path("old/b/scan.png"));
        filledImage(16, 16, 0xFF20C020).save(path("old/models/maps/wall.png"));
        write(path("old/models/hut/hut.obj"),
              "mtllib hut.mtl\nusemtl wall\nv 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        write(path("old/models/hut/hut.mtl"), "newmtl wall\nmap_Kd ../maps/wall.png\n");
    }

    void aForestMovesWithAllThatItUses() {
        must(savePlantFile(scanned(), path("old/a/bush.tree")));
        must(saveUserPreset(with(scanned(), {"height=1"}), "mine", {}));
        write(path("old/land.raw"), rawLand<quint16>(32, 8, 65535));
        write(path("old/land.json"), R"({"width": 32, "height": 8, "bbp": 16})");
        ForestSpec forest{.terrain = {.file = link("old/land.raw"), .extent = 62, .high = 5}};
        forest.layers = {{.name = "all", .density = 100}};
        for (const std::string& plant :
             {link("old/a/bush.tree"), std::string("mine"), link("old/models/hut/hut.obj")}) {
            forest.layers[0].variations.push_back({.plant = plant, .seeds = 1, .neighbourhood = 0});
        }
        must(saveForestFile(forest, path("old/wood.forest")));
        QCOMPARE(run("export old/wood.forest -o before.glb").status, 0);

        const Outcome collected = run("collect old/wood.forest -o out/wood.forest");
        QCOMPARE(collected.errors, QString());
        QCOMPARE(collected.status, 0);
        QVERIFY(QDir(path("old")).removeRecursively() && QDir().rename(path("out"), path("moved")));
        QCOMPARE(run("export moved/wood.forest -o after.glb").errors, QString());
        QCOMPARE(file("after.glb"), file("before.glb"));
        QVERIFY(QFileInfo::exists(path("moved/wood-files/land.json")));
    }

    void filesOfOneNameStayApartAndNothingIsOverwritten() {
        QDir().mkpath(path("out/bush-files"));
        write(path("out/bush-files/scan.png"), "the user's own");
        must(savePlantFile(scanned(), path("old/bush.tree")));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(run("collect old/bush.tree -o out/bush.tree").errors, QString());
        }
        const PlantSpec plant = must(loadPlantFile(path("out/bush.tree")));
        QCOMPARE(plant.barks[0].bark.scan.color, link("out/bush-files/2/scan.png"));
        QCOMPARE(plant.barks[0].bark.scan.normal, link("out/bush-files/3/scan.png"));
        QCOMPARE(file("out/bush-files/3/scan.png"), file("old/b/scan.png"));
        QCOMPARE(file("out/bush-files/scan.png"), "the user's own");
    }

    void aMissingFileIsNamedAndABadNameCopiesNothing() {
        must(savePlantFile(scanned(), path("old/bush.tree")));
        const Outcome refused = run("collect old/bush.tree -o out/bush.glb");
        VERIFY_CONTAINS(refused.errors, "must end in .tree");
        QVERIFY(refused.status == 2 && QDir(path("out")).isEmpty());
        QFile::remove(path("old/b/scan.png"));
        const Outcome stopped = run("collect old/bush.tree -o out/bush.tree");
        QCOMPARE(stopped.status, 2);
        VERIFY_CONTAINS(stopped.errors, QDir::toNativeSeparators("old/b/scan.png: the image is missing"));
        QVERIFY(QDir(path("out")).isEmpty());
        QCOMPARE(run("collect old/bush.tree --allow-missing -o out/bush.tree").status, 0);
        QCOMPARE(must(loadPlantFile(path("out/bush.tree"))).barks[0].bark.scan.normal, link("old/b/scan.png"));
    }

    void onlyWhatReadsAsItsKindIsCopied_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const QByteArray plant = "format: 1\nparts: {}\n";
        const QByteArray forest = "format: 1\nlayers: {}\n";
        QTest::newRow("image") << "a.tree" << plant + "bark_scan: {color: ../private/diary}";
        QTest::newRow("named as an image") << "a.tree" << plant + "picture: {color: ../private/diary.png}";
        QTest::newRow("model") << "a.tree" << plant + "model: {file: ../private/diary}";
        QTest::newRow("a model's image") << "a.tree" << plant + "model: {file: textured.obj}";
        QTest::newRow("a model's materials") << "a.tree" << plant + "model: {file: library.obj}";
        QTest::newRow("terrain") << "a.forest" << forest + "terrain: {file: ../private/diary}";
        QTest::newRow("ground") << "a.forest" << forest + "grounds: [{image: ../private/diary.png}]";
        QTest::newRow("plant") << "a.forest" << forest + "things: [{plant: ../private/diary}]";
    }

    void onlyWhatReadsAsItsKindIsCopied() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QDir().mkpath(path("private"));
        write(path("private/diary"), "Dear diary");
        write(path("private/diary.png"), "Dear diary");
        const QByteArray triangle = "usemtl a\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";
        write(path("old/textured.obj"), "mtllib textured.mtl\n" + triangle);
        write(path("old/textured.mtl"), "newmtl a\nmap_Kd ../private/diary.png\n");
        write(path("old/library.obj"), "mtllib ../private/diary\n" + triangle);
        write(path("old/" + name), text);
        const QString line = QString("collect old/%1 -o out/%1").arg(name);
        const Outcome stopped = run(line);
        QCOMPARE(stopped.status, 2);
        VERIFY_CONTAINS(stopped.errors, "diary");
        QVERIFY(QDir(path("out")).isEmpty());
        QCOMPARE(run(line + " --allow-missing").status, 0);
        QCOMPARE(snapshotOf(path("out")).keys().filter("diary"), QStringList());
    }

    void whatComesFromOutsideTheDocumentsFolderIsListed() {
        NEEDS_LINUX("It makes symbolic links");
        QVERIFY(QFile::link(path("old/models/maps/wall.png"), path("old/a/linked.png")));
        PlantSpec plant = scanned();
        plant.foliages[0].leaf.scan.color = link("old/a/linked.png");
        must(savePlantFile(plant, path("old/a/bush.tree")));
        const Outcome collected = run("collect old/a/bush.tree --json -o out/bush.tree");
        const QStringList outside = QJsonDocument::fromJson(collected.output)["outside"].toVariant().toStringList();
        QCOMPARE(outside, QStringList({realPath(path("old/b/scan.png")), realPath(path("old/models/maps/wall.png"))}));
        VERIFY_CONTAINS(collected.errors, "old/b/scan.png was copied from outside the document's folder");
    }

    void aChunkedTerrainMovesEvenWithItsHeightsElsewhere() {
        greyImage(8, 8, [](int x, int y) { return 100 + x * y; }).save(path("old/b/0.png"));
        write(path("old/a/terrain_config.ron"),
              R"((terrain_dimensions: (8, 8), chunk_rows: 1, height_scale: 0.5, height_folder_path: "b"))");
        const ForestSpec forest{.terrain = {.file = link("old/a")}};
        const Terrain before = terrainOf(forest.terrain);
        ExportJob job;
        must(collectForest(forest, {}, path("out/isle.forest"), job));
        must(job.files.commit());
        QCOMPARE(snapshotOf(path("out")).keys().filter("scan.png"), QStringList()); // It lies among the chunks.
        QVERIFY(QDir(path("old")).removeRecursively());
        QVERIFY(terrainOf(must(loadForestFile(path("out/isle.forest"))).terrain).heights == before.heights);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] std::string link(const QString& name) const { return path(name).toStdString(); }

    [[nodiscard]] PlantSpec scanned() const {
        PlantSpec plant = with(quickPreset("shrub"), {"density=0.3"});
        plant.barks[0].bark.scan.color = link("old/a/scan.png");
        plant.barks[0].bark.scan.normal = link("old/b/scan.png");
        return plant;
    }
};

QTEST_GUILESS_MAIN(CollectingTest)
#include "tst_collecting.moc"
