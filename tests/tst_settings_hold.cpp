#include "core/build/forest_asset.h"
#include "core/formats/linked_files.h"
#include "core/project/placements/props_files.h"
#include "tests/support/project_folder.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtEndian>

using namespace coppice;
using namespace coppice::test;

/// What a document says is what is used, wherever the document goes.
class SettingsHoldTest : public QObject, ProjectFolder {
    Q_OBJECT

private slots:
    void init() { layOut(); }

    void aPlantKeepsItsStateInAForest_data() {
        QTest::addColumn<QString>("state");
        for (const char* state : {"stump", "notched", "fallen", "logs", "burnt"}) {
            QTest::newRow(state) << state;
        }
    }

    void aPlantKeepsItsStateInAForest() {
        QFETCH(QString, state);
        must(savePlantFile(with(quickPreset("birch"), {"export.state=" + state.toStdString()}), path("cut.tree")));
        ForestSpec forest = wood();
        forest.layers.clear();
        forest.exporting.hasTerrain = false;
        forest.props = {{.plant = link("cut.tree"), .x = 9, .z = 9}};
        must(writeForest(forest, path("forest.glb")));
        succeed("export cut.tree -o alone.glb");
        const float top = topOf("alone.glb");
        QVERIFY(state != "stump" || top < 1.5F);
        QVERIFY(std::abs(topOf("forest.glb") - top) < 0.02F * top);
        QCOMPARE(jsonOf("forest.glb")["materials"].toArray().size(), jsonOf("alone.glb")["materials"].toArray().size());
        const ForestAsset drawn = must(ForestAssetBuilder().build(forest, {}));
        QVERIFY(std::abs(drawn.prototypes->plants.at(0)->asset.mesh->height() - top) < 0.02F * top);
    }

    void masksAndSplatMapsFollowTheTerrain_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<QString>("terrain");
        QTest::addColumn<QString>("flip");
        QTest::addColumn<QPoint>("corner"); // Where the image's top right quarter comes to lie.
        QTest::newRow("plain") << 2 << "flipped: false"
                               << "" << QPoint(1, 0);
        QTest::newRow("flipped") << 2 << "flipped: true"
                                 << "" << QPoint(1, 1);
        QTest::newRow("transposed") << 2 << "transposed: true"
                                    << "" << QPoint(0, 1);
        QTest::newRow("both") << 2 << "flipped: true, transposed: true"
                              << "" << QPoint(0, 0);
        QTest::newRow("off") << 2 << "flipped: true"
                             << "off" << QPoint(1, 0);
        QTest::newRow("on") << 2 << "flipped: false"
                            << "on" << QPoint(1, 1);
        QTest::newRow("released") << 1 << "flipped: true, transposed: true"
                                  << "" << QPoint(1, 0);
    }

    void masksAndSplatMapsFollowTheTerrain() {
        QFETCH(int, format);
        QFETCH(QString, terrain);
        QFETCH(QString, flip);
        QFETCH(QPoint, corner);
        writeMaskedForest(format, terrain, flip);
        // Saving must not change how it lies.
        must(saveForestFile(must(loadForestFile(path("masked.forest"))), path("masked.forest")));
        const ForestAsset forest = must(
            ForestAssetBuilder().build(must(loadForestFile(path("masked.forest"))), {.use = ForestUse::Placements}));
        const Vec2 middle = Vec2(corner.x(), corner.y()) * 30.0F + 15.0F;
        QVERIFY(forest.placements->count() > 20);
        for (const PlacedPlant& plant : forest.placements->sectors.at(0).layers.at(0)) {
            QVERIFY(std::max(std::abs(plant.position.x - middle.x), std::abs(plant.position.z - middle.y)) < 16);
        }
        QCOMPARE(forest.terrain->splatAt(middle).first, 255);
        QCOMPARE(forest.terrain->splatAt(60.0F - middle).first, 0);
    }

    void aCacheGoesStaleOnlyWhenAMaskComesToLieAnotherWay() {
        const auto digestOf = [this](int format, const QString& terrain, const QString& flip) {
            writeMaskedForest(format, terrain, flip);
            succeed("bake masked.forest --set terrain.splat_file= -o masked.props");
            return must(examineCache(path("masked.props"))).digest;
        };
        QCOMPARE(digestOf(2, "flipped: false", ""), digestOf(1, "flipped: false", ""));
        QCOMPARE(digestOf(2, "flipped: true", ""), digestOf(2, "flipped: true", "on"));
        QVERIFY(digestOf(2, "flipped: true", "") != digestOf(2, "flipped: true", "off"));
        QVERIFY(digestOf(2, "transposed: true", "") != digestOf(2, "transposed: true", "off"));
    }

    void pathsHoldThroughSymbolicLinks() {
        NEEDS_LINUX("It makes symbolic links");
        QDir().mkpath(path("deep/down/trees"));
        QVERIFY(QFile::link(path("deep/down/trees"), path("short")));
        QVERIFY(QFile::link(path("deep/down/trees/a.tree"), path("alias.tree")));
        const QStringList routes{"deep/down/trees/a.tree", "short/a.tree", "alias.tree", "short/../trees/a.tree"};
        for (const QString& saved : routes) {
            must(savePlantFile(bush(), path(saved)));
            VERIFY_CONTAINS(file("deep/down/trees/a.tree"), "color: ../../../bark.png");
            for (const QString& opened : routes) {
                QCOMPARE(realPath(QString::fromStdString(must(loadPlantFile(path(opened))).barks[0].bark.scan.color)),
                         realPath(path("bark.png")));
            }
        }
        QVERIFY(QFileInfo(path("alias.tree")).isSymLink());
        succeed("export wood.forest -o short/w.forest");
        succeed("bake short/w.forest -o short/w.props");
        QCOMPARE(succeed("info deep/down/trees/w.forest").errors, "");
    }

    void aLinkedFolderInsideAProjectStaysInItsPaths() {
        NEEDS_LINUX("It makes symbolic links");
        QDir().mkpath(path("project"));
        QVERIFY(QFile::link(m_folder.path(), path("project/art")));
        succeed("export bush.tree --set bark_scan.color=project/art/bark.png -o project/a.tree");
        VERIFY_CONTAINS(file("project/a.tree"), "color: art/bark.png");
    }

    void aReleasedFileThatWasSavedThroughALinkStillFindsItsImages() {
        NEEDS_LINUX("It makes symbolic links");
        QDir().mkpath(path("deep/trees"));
        QVERIFY(QFile::link(path("deep/trees"), path("short")));
        write(path("short/a.tree"), "format: 1\nbark_scan: {color: ../bark.png}\nparts: {}\n");
        QCOMPARE(must(loadPlantFile(path("short/a.tree"))).barks[0].bark.scan.color, link("bark.png"));
    }

    void partsWithLikeNamesKeepTheirOwnObjMaterials() {
        QByteArray plant = "format: 2\nparts:\n";
        const QByteArrayList names{"a b", "a+b", "A&b", "a_b_normal"};
        for (int i = 0; i < names.size(); ++i) {
            plant += "  " + names[i] + ": {skin: mesh, mesh: {color: \"#" +
                     QByteArray::number(0x104080 + 0x300000 * i, 16) + "\"}}\n";
        }
        write(path("a.tree"), plant);
        succeed("export a.tree -o a.obj");
        QSet<QString> images;
        QSet<QRgb> colors;
        for (const QString& line :
             QString::fromUtf8(file("a.mtl")).split('\n').filter(QRegularExpression("^(map_Kd|norm) "))) {
            images << line.section(' ', 1).toLower();
            colors << (line.startsWith("map_Kd") ? QImage(path(line.section(' ', 1))).mirrored().pixel(0, 0) : 0);
        }
        QCOMPARE(images.size(), 8);
        QCOMPARE(colors.size(), 5);
    }

    void objFilesWithLikeNamesKeepTheirOwnMaterials() {
        const PlantSpec birch = quickPreset("birch");
        must(writePlant(birch, path("my_tree.obj")));
        const QByteArray bark = file("my_tree_wood.png");
        for (int time = 0; time < 2; ++time) {
            must(writePlant(quickPreset("oak"), path("my tree.obj")));
            QVERIFY(file("my tree.obj").startsWith("mtllib my_tree-2.mtl\n"));
            VERIFY_CONTAINS(file("my_tree-2.mtl"), "my_tree-2_wood.png");
            QVERIFY(file("my_tree_wood.png") == bark && file("my_tree-2_wood.png") != bark);
        }
        // A copy of an OBJ does not drive the original to another name.
        QVERIFY(QFile::copy(path("my_tree.obj"), path("copy.obj")));
        must(writePlant(birch, path("my_tree.obj")));
        QVERIFY(file("my_tree.obj").startsWith("mtllib my_tree.mtl\n"));
    }

    void twoPlantsOfOneNameStayApartInABake() {
        QDir().mkdir(path("other"));
        must(savePlantFile(bush(), path("other/bush.tree")));
        ForestSpec forest = wood();
        forest.props = {{.plant = link("other/bush.tree"), .x = 9, .z = 9},
                        {.plant = link("bush.tree"), .x = 20, .z = 9}};
        must(writeForest(forest, path("a.csv")));
        QCOMPARE(file("a.csv").count("\nplaced,bush_2,"), 1);
        QCOMPARE(file("a.csv").count("\nplaced,bush,"), 1);
        must(writeForest(forest, path("a.depfc")));
        QCOMPARE(file("a.depfc").count("/models/bush_2.demodel"), 1);
    }

#if defined(Q_OS_LINUX) && !defined(COPPICE_SANITIZED) // A sanitizer's own bookkeeping would be measured.
    void aLargeTerrainIsWrittenWithLessMemoryThanItsFile() {
        write(path("large.r16"), rawLand<quint16>(2561, 2561, 65535));
        for (const QString name : {"large.glb", "large.gltf"}) {
            succeed("export wood.forest --terrain large.r16 --extent 2560 --set layers.bushes.density=1 -o " + name);
            rusage children{};
            getrusage(RUSAGE_CHILDREN, &children);
            QVERIFY(QFileInfo(path(name)).size() > 280'000'000);
            QVERIFY2(children.ru_maxrss < 270'000, qPrintable(QString("%1 kB").arg(children.ru_maxrss)));
            QVERIFY(QFile::remove(path(name)));
        }
    }
#endif

private:
    QJsonDocument jsonOf(const QString& glb) {
        const QByteArray bytes = file(glb);
        return QJsonDocument::fromJson(bytes.mid(20, qFromLittleEndian<qint32>(bytes.constData() + 12)));
    }

    float topOf(const QString& glb) {
        double top = 0;
        for (const auto accessor : jsonOf(glb)["accessors"].toArray()) {
            top = std::max(top, accessor.toObject()["max"].toArray().at(1).toDouble());
        }
        return static_cast<float>(top);
    }

    /// One image, white in its top right quarter, is both the mask and the splat map.
    void writeMaskedForest(int format, const QString& terrain, const QString& flip) {
        QImage mask = filledImage(64, 32, 0xFF000000);
        for (int i = 0; i < 32 * 16; ++i) {
            mask.setPixel(32 + i % 32, i / 32, 0xFFFFFFFF);
        }
        mask.save(path("mask.png"));
        write(path("masked.forest"),
              QString("format: %1\nterrain: {file: land.png, extent: 60, high: 1, splat_file: mask.png, splat_type: "
                      "indices, %2%3}\nlayers:\n"
                      "  bushes:\n    density: 900\n    spacing: 2\n    variations: [{plant: bush.tree}]\n"
                      "    rules: {a: {node: image_mask, image: mask.png%4}, b: {node: result, probability: a}}\n")
                  .arg(format)
                  .arg(terrain, flip.isEmpty() ? "" : ", splat_flip: " + flip, flip.isEmpty() ? "" : ", flip: " + flip)
                  .toUtf8());
    }
};

QTEST_GUILESS_MAIN(SettingsHoldTest)
#include "tst_settings_hold.moc"
