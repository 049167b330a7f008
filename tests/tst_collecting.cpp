#include "core/io/collecting.h"
#include "core/io/forests/forest_files.h"
#include "core/io/forests/forest_links.h"
#include "core/io/plants/user_presets.h"
#include "tests/support/command_runner.h"
#include "tests/support/heightmaps.h"

#include <QDir>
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
        qputenv("XDG_DATA_HOME", path("old/data").toLocal8Bit());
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
        QVERIFY2(collected.status == 0 && collected.errors.isEmpty(), qPrintable(collected.errors));
        QVERIFY(QDir(path("old")).removeRecursively() && QDir().rename(path("out"), path("moved")));
        QCOMPARE(run("export moved/wood.forest -o after.glb").errors, QString());
        QCOMPARE(file("after.glb"), file("before.glb"));
        QVERIFY(QFileInfo::exists(path("moved/wood-files/land.json")));
    }

    void filesOfOneNameStayApartAndNothingIsOverwritten() {
        QDir().mkpath(path("out/bush-files"));
        write(path("out/bush-files/scan.png"), "the user's own");
        std::vector<std::string> warnings;
        for (int time = 0; time < 2; ++time) {
            must(collectPlant(scanned(), path("out/bush.tree"), warnings));
        }
        const PlantSpec plant = must(loadPlantFile(path("out/bush.tree")));
        QCOMPARE(plant.bark.scan, link("out/bush-files/2/scan.png"));
        QCOMPARE(plant.bark.scanNormals, link("out/bush-files/3/scan.png"));
        QCOMPARE(file("out/bush-files/3/scan.png"), file("old/b/scan.png"));
        QCOMPARE(file("out/bush-files/scan.png"), "the user's own");
        QVERIFY(warnings.empty());
    }

    void aMissingFileIsNamedAndABadNameCopiesNothing() {
        must(savePlantFile(scanned(), path("old/bush.tree")));
        const Outcome refused = run("collect old/bush.tree -o out/bush.glb");
        VERIFY_CONTAINS(refused.errors, "must end in .tree");
        QVERIFY(refused.status == 2 && QDir(path("out")).isEmpty());
        QFile::remove(path("old/b/scan.png"));
        const Outcome collected = run("collect old/bush.tree -o out/bush.tree");
        QCOMPARE(collected.status, 0);
        VERIFY_CONTAINS(collected.errors, "old/b/scan.png: there is no such file, so it was not collected");
    }

    void aChunkedTerrainMovesEvenWithItsHeightsElsewhere() {
        greyImage(8, 8, [](int x, int y) { return 100 + x * y; }).save(path("old/b/0.png"));
        write(path("old/a/terrain_config.ron"),
              R"((terrain_dimensions: (8, 8), chunk_rows: 1, height_scale: 0.5, height_folder_path: "b"))");
        const ForestSpec forest{.terrain = {.file = link("old/a")}};
        const Terrain before = terrainOf(forest.terrain);
        std::vector<std::string> warnings;
        must(collectForest(forest, path("out/isle.forest"), warnings));
        QVERIFY(QDir(path("old")).removeRecursively());
        QVERIFY(terrainOf(must(loadForestFile(path("out/isle.forest"))).terrain).heights == before.heights);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] std::string link(const QString& name) const { return path(name).toStdString(); }

    [[nodiscard]] PlantSpec scanned() const {
        PlantSpec plant = with(quickPreset("shrub"), {"density=0.3"});
        plant.bark.scan = link("old/a/scan.png");
        plant.bark.scanNormals = link("old/b/scan.png");
        return plant;
    }
};

QTEST_GUILESS_MAIN(CollectingTest)
#include "tst_collecting.moc"
