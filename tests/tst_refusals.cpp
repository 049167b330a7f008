#include "core/export/placement_export.h"
#include "tests/support/project_folder.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace coppice;
using namespace coppice::test;

/// What a command that writes must not do: replace an input, go on without one, or pass over an option.
class RefusalsTest : public QObject, ProjectFolder {
    Q_OBJECT

private slots:
    void init() { layOut(); }

    void anInputIsNeverReplaced() {
        succeed("export bush.tree -o pine.obj");
        QVERIFY(QFile::rename(path("pine.obj"), path("pine_high.obj")));
        const QByteArrayList materials{file("pine.mtl"), file("pine_wood.png")};
        succeed("export pine_high.obj --triangles 300 -o pine.obj");
        QVERIFY(file("pine.obj").startsWith("mtllib pine-2.mtl\n"));
        QCOMPARE((QByteArrayList{file("pine.mtl"), file("pine_wood.png")}), materials);
        QCOMPARE(faultInRefusal("export pine_high.obj -o pine_high.obj", "is one of the inputs"), "");

        QVERIFY(QFile::copy(path("bark.png"), path("oak_wood.png")));
        succeed("export bush.tree --set bark_scan.color=oak_wood.png -o oak.tree");
        QCOMPARE(faultInRefusal("export oak.tree -o oak.obj", "oak_wood.png: this file is one of the inputs"), "");

        succeed("leaf bush.tree -o leaf.svg");
        succeed("leaf bush.tree -o leaf.png");
        QVERIFY(QFile::copy(path("bark.png"), path("turn_0002.png")));
#ifdef Q_OS_LINUX
        QVERIFY(QFile::link(path("bark.png"), path("alias.png")));
        QCOMPARE(faultInRefusal("render bush.tree -o alias.png", "is one of the inputs"), "");
#else
        QCOMPARE(faultInRefusal("render bush.tree -o BARK.png", "is one of the inputs"), "");
#endif
        succeed("export bush.tree -o model.glb");
        succeed("export model.glb -o model.tree");
        for (const char* line :
             {"render bush.tree -o bark.png", "gallery bush.tree -o bark.png",
              "render bush.tree --set bark_scan.color=turn_0002.png --frames 3 -o turn.png",
              "render wood.forest -o land.png", "render wood.forest -o bark.png", "play wood.forest -o land.png",
              "leaf leaf.svg -o leaf.svg", "leaf leaf.png -o leaf.png", "leaf bush.tree -o bark.png",
              "leaf bush.tree --leaf leaf.svg -o leaf.svg", "export oak.tree --bark bush.tree -o bush.tree",
              "export wood.forest --set layers.bushes.variations.0.plant=model.tree -o model.glb"}) {
            QCOMPARE(faultInRefusal(line, "is one of the inputs"), "");
        }
    }

    void anEditedKitFileIsKeptAndTheOthersAreRenewed() {
        const QString line = "export bush.tree --profile godot --json -o bush.glb";
        succeed(line);
        const QByteArray edited = file("coppice.gdshaderinc").replace("uniform", "global uniform");
        const QByteArray script = file("coppice_tree.gd");
        const QByteArray shader = file("coppice_wood.gdshader");
        write(path("coppice.gdshaderinc"), edited);
        write(path("coppice_tree.gd"), QByteArray(script).replace("\n", "\r\n"));
        const QByteArray older = "// An older release's.\n";
        write(path("coppice_wood.gdshader"),
              older + "// An export renews this file until it is edited. Checksum: " +
                  QCryptographicHash::hash(older, QCryptographicHash::Sha256).toHex().left(16) + '\n');

        const Outcome again = succeed(line);
        QCOMPARE(file("coppice.gdshaderinc"), edited);
        QCOMPARE(file("coppice_tree.gd"), script);
        QCOMPARE(file("coppice_wood.gdshader"), shader);
        VERIFY_CONTAINS(again.errors, "coppice.gdshaderinc has been edited, so it was kept");
        QVERIFY(!again.output.contains("coppice.gdshaderinc"));
    }

    void aMissingInputStopsTheCommand_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& line, const char* cause) {
            QTest::newRow(qPrintable(line)) << line << cause;
        };
        const QString plant = " --set layers.bushes.variations.0.plant=";
        row("bake wood.forest --terrain mistyped.png -o out.props", "mistyped.png");
        row("bake wood.forest --terrain mistyped.png --sector 1,1 -o part.props", "mistyped.png");
        row("bake wood.forest --set terrain.splat_file=gone.png -o out.csv", "gone.png");
        row("bake masked.forest -o out.props", "gone.png");
        row("bake wood.forest" + plant + "gone.tree -o out.depfc", "gone.tree");
        row("bake wood.forest" + plant + "broken.tree -o out.props", "broken.tree:2");
        row("bake wood.forest" + plant + "modelled.tree -o out.props", "gone.glb");
        row("bake wood.forest" + plant + "oka -o out.props", "'oka' is neither a file nor a preset");
        row("bake wood.forest --set layers.bushes.coverage.areas=camp -o out.props", "'camp', which is not an area");
        row("bake wood.forest --set layers.bushes.variations.0.variety.scale_high=30 -o out.depfc", "scale is outside");
        row("bake stroked.forest -o out.props", "strokes paint 'ferns', which is neither a layer");
        row("bake old.deterrain -o out.props", "gone.png");
        row("export wood.forest --terrain mistyped.png -o wood.forest", "mistyped.png");
        row("export masked.forest -o out.forest", "gone.png");
        row("export wood.forest" + plant + "gone.obj -o out.glb", "gone.obj");
        row("export wood.forest --set grounds.0.image=gone.png -o out.glb", "gone.png");
        row("export wood.forest --set layers.bushes.variations.0.appearance.bark_image=gone.png -o out.glb",
            "gone.png");
        row("export bush.tree --set bark_scan.color=gone.png -o out.glb", "gone.png");
        row("export bush.tree --set bark_scan.color=wood.forest -o out.obj", "this is not an image");
        row("export bush.tree --set bark_scan.color=gone.png -o out.tree", "gone.png");
        row("export modelled.tree -o out.glb", "gone.glb");
        row("export bare.obj -o out.glb", "gone.mtl: the model's materials are missing");
        row("collect bush.tree --set bark_scan.color=gone.png -o out.tree", "gone.png");
        row("leaf bush.tree --set picture.color=gone.png --set picture.wear=true -o out.png", "gone.png");
        row("render bush.tree --set bark_scan.color=gone.png --size 32x32 -o out.png", "gone.png");
        row("render wood.forest --terrain mistyped.png --size 32x32 -o out.png", "mistyped.png");
        row("gallery modelled.tree --size 32x32 -o out.png", "gone.glb");
        row("play wood.forest --terrain mistyped.png --until 1 --save out.forest", "mistyped.png");
    }

    void aMissingInputStopsTheCommand() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        writeFaultyDocuments();
        const QString output = line.section(' ', -1);
        if (!QFile::exists(path(output))) {
            write(path(output), "good work");
        }
        const QByteArray old = file(output);
        QCOMPARE(faultInRefusal(line, cause), "");
        VERIFY_CONTAINS(succeed(line + " --allow-missing").errors, cause);
        QVERIFY(file(output) != old);
    }

    void whatIsSwitchedOffOrNotReadIsNotMissed() {
        writeFaultyDocuments();
        succeed("bake masked.forest --set layers.bushes.enabled=false -o out.props");
        QVERIFY(QFile::remove(path("bark.png")));
        QCOMPARE(succeed("bake wood.forest -o out.props").errors, "");
        QCOMPARE(succeed("export bush.tree -o out.json").errors, "");
    }

    void aSaveDoesNotRefreshTheCacheWithoutItsMask() {
        writeFaultyDocuments();
        succeed("bake wood.forest -o masked.props");
        const QByteArray good = file("masked.props");
        QVERIFY(!refreshCache(must(loadForestFile(path("masked.forest"))), path("masked.props")));
        QCOMPARE(file("masked.props"), good);
    }

    void plantsBeyondTheLimitOfMeshesStopAnExport() {
        ForestSpec forest = wood();
        forest.layers.clear();
        for (int i = 0; i < 300; ++i) {
            forest.props.push_back({.plant = link("bush.tree"), .x = static_cast<float>(i % 50), .z = 9, .seed = i});
        }
        must(saveForestFile(forest, path("many.forest")));
        QCOMPARE(faultInRefusal("export many.forest -o out.glb", "needs 300 different meshes, past the limit of 256"),
                 "");
        QCOMPARE(json("bake many.forest -o out.props --json")["plants"].toInt(), 300);
    }

    void aBudgetThatLeavesNothingIsRefused() {
        QCOMPARE(faultInRefusal("export cartoon-fir --state stump --triangles 40 -o out.glb", "fits into 40 triangles"),
                 "");
        QCOMPARE(faultInRefusal("export daisy --triangles 1 -o out.obj", "fits into 1 triangles"), "");
        QCOMPARE(
            faultInRefusal("export wood.forest --set layers.bushes.variations.0.plant=daisy --triangles 1 -o out.glb",
                           "fits into 1 triangles"),
            "");
    }

    void oneSectorDoesNotReplaceAWholeBake() {
        for (const QString name : {"out.props", "out.csv", "out.depfc"}) {
            succeed("bake wood.forest --sector 0,0 -o " + name);
            succeed("bake wood.forest --sector 1,0 -o " + name);
            succeed("bake wood.forest -o " + name);
            QCOMPARE(faultInRefusal("bake wood.forest --sector 1,0 -o " + name, "holds several sectors"), "");
        }
    }

    void anOptionChangesTheFilesOrIsRefused_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        for (const char* extension : {"json", "glb", "obj", "html", "tree"}) {
            QTest::addRow("plant as %s", extension) << "export bush.tree" << QString("out/a.") + extension;
        }
        for (const char* extension : {"csv", "props", "glb", "forest"}) {
            QTest::addRow("forest as %s", extension) << "export wood.forest" << QString("out/a.") + extension;
        }
        QTest::newRow("model") << "export model.glb"
                               << "out/a.glb";
        QTest::newRow("leaf") << "leaf bush.tree"
                              << "out/a.png";
    }

    void anOptionChangesTheFilesOrIsRefused() {
        QFETCH(QString, command);
        QFETCH(QString, output);
        succeed("export bush.tree -o model.glb");
        const auto filesWith = [&](const QString& option) {
            QDir(path("out")).removeRecursively();
            QDir().mkdir(path("out"));
            const Outcome outcome = run(QString("%1 %2 -o %3").arg(command, option, output).simplified());
            const bool isRefused = outcome.status == 2 && outcome.errors.startsWith(option.section(' ', 0, 0));
            return outcome.status == 0 || isRefused ? snapshotOf(path("out"))
                                                    : throw std::runtime_error(outcome.errors.toStdString());
        };
        const auto plain = filesWith("");
        QStringList idle;
        for (const char* option :
             {"--seed 5",        "--age 0.5",          "--look toon",       "--season autumn",   "--wind 0.9",
              "--wet 1",         "--time 3",           "--profile godot",   "--state burnt",     "--lod 2",
              "--triangles 150", "--variants 2",       "--all-seasons",     "--no-random-state", "--bark birch",
              "--leaf ginkgo",   "--opacity bark.png", "--normal bark.png", "--shapes 1",        "--extent 40"}) {
            if (filesWith(option) == plain) {
                idle << option;
            }
        }
        QCOMPARE(idle.join(", "), "");
    }

    void noImageLibrarySpeaks() {
        QByteArray png = contentsOf(path("bark.png"));
        write(path("cut.png"), png.chopped(20));
        png[png.size() - 20] ^= 1;
        write(path("flawed.png"), png);
        write(path("cut.tif"), QByteArray("II*\0\x08\0\0\0\x09", 9));
        for (const QString name : {"cut.png", "flawed.png", "cut.tif"}) {
            QCOMPARE(run("info " + name).errors,
                     QDir::toNativeSeparators(path(name)) +
                         ": the image is damaged, and may have been cut short; save it again\n");
        }
    }

    void idleOptionsAreNamed() {
        QCOMPARE(faultInRefusal("export oak --lod 1 -o a.json", "--lod: this option does nothing for .json"), "");
        QCOMPARE(faultInRefusal("export oak --opacity bark.png -o a.glb", "does nothing without --leaf"), "");
        QCOMPARE(faultInRefusal("export oak --leaf ginkgo --normal bark.png -o a.glb", "not an image"), "");
        QCOMPARE(faultInRefusal("--lod 1 export oak -o a.json", "--lod: this option does nothing"), "");
        QCOMPARE(faultInRefusal("render wood.forest --grid -o a.png", "--grid: this option does nothing"), "");
        QCOMPARE(faultInRefusal("gallery oak --seed 1 --seeds 2,3 -o a.png", "does nothing beside --seeds"), "");
    }

    void anAnimationThatDoesNotArriveIsNamed() {
        QCOMPARE(succeed("export fountain -o a.glb").errors.contains("stands still"), false);
        for (const char* options : {"-o a.obj", "--profile godot -o a.glb", "--triangles 500 -o a.glb"}) {
            VERIFY_CONTAINS(succeed(QString("export fountain --set export.texture_size=256 ") + options).errors,
                            "stands still");
        }
    }

    void jsonListsEveryFileThatWasWritten() {
        for (const QString line :
             {"export bush.tree --profile unreal --variants 2 -o out/a.glb", "export bush.tree -o out/a.obj",
              "export wood.forest -o out/a.csv", "bake wood.forest -o out/a.props",
              "leaf bush.tree --maps -o out/a.png", "render bush.tree --size 32x32 --frames 2 -o out/a.png"}) {
            QDir(path("out")).removeRecursively();
            QDir().mkdir(path("out"));
            QStringList listed = json(line + " --json")["files"].toVariant().toStringList();
            listed.replaceInStrings("out/", "").sort();
            QVERIFY(!listed.empty());
            QCOMPARE(listed, snapshotOf(path("out")).keys());
        }
    }

private:
    void writeFaultyDocuments() {
        ForestSpec forest = wood();
        forest.strokes = {{.brush = Brush::Density, .layer = "ferns", .dabs = {{20, 20}}}};
        must(saveForestFile(forest, path("stroked.forest")));
        write(path("masked.forest"),
              "format: 2\nterrain: {extent: 60}\nlayers:\n  bushes:\n"
              "    variations: [{plant: bush.tree}]\n"
              "    rules: {a: {node: image_mask, image: gone.png}, b: {node: result, probability: a}}\n");
        write(path("broken.tree"), "format: 2\nheight: tall\n");
        write(path("modelled.tree"), "format: 2\nmodel: {file: gone.glb}\nparts: {}\n");
        write(path("bare.obj"), "mtllib gone.mtl\nusemtl wall\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        write(path("old.deterrain"),
              "<heightTerrain sectorSize='50'><sector><heightImage>gone.png</heightImage></sector></heightTerrain>");
    }
};

QTEST_GUILESS_MAIN(RefusalsTest)
#include "tst_refusals.moc"
