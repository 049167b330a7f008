#include "core/project/forests/forest_files.h"
#include "tests/support/command_runner.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace coppice::test;

class CommandLineTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void helpAndVersion() {
        QVERIFY(run("--version").output.startsWith("coppice 0."));
        const Outcome help = run("--help");
        QVERIFY(help.status == 0 && help.output.contains("export") && help.output.contains("bench"));
        QVERIFY(run("render --help").output.contains("--size"));
    }

    void presetsAreListed() {
        const QJsonArray list = json("presets --json").array();
        QCOMPARE(list.size(), std::ssize(coppice::presets()) + std::ssize(coppice::forestPresets()));
        QVERIFY(list.contains(QJsonObject{
            {"name", "oak"}, {"group", "broadleaf"}, {"kind", "plant"}, {"climates", QJsonArray{"temperate"}}}));
    }

    void everyParameterCanBeSetToWhatItPrints() {
        QStringList arguments{"params", "spruce", "--json"};
        const QJsonDocument listed = json("params spruce --json");
        for (const auto entry : listed.array()) {
            const QJsonObject parameter = entry.toObject();
            for (const char* key : {"path", "type", "value", "min", "max", "unit", "label", "help"}) {
                QVERIFY2(parameter.contains(key), key);
            }
            const QJsonValue value = parameter["value"];
            arguments << "--set"
                      << parameter["path"].toString() + '=' +
                             (value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson())
                                              : value.toVariant().toString());
        }
        QVERIFY(arguments.size() > 300);
        QCOMPARE(QJsonDocument::fromJson(run(arguments).output), listed);
    }

    void optionsApplyBeforeAndAfterTheCommand() {
        const QJsonDocument info =
            json("--seed 7 --set height=5 info --set crown.width=0.5 oak --set height=9 --json" + m_quick);
        QCOMPARE(info["seed"].toInt(), 7);
        QVERIFY(std::abs(info["height"].toDouble() - 9) < 1.5 && info["width"].toDouble() < 9);
        QCOMPARE(info["triangles"].toInt(), info["wood_triangles"].toInt() + info["foliage_triangles"].toInt());
    }

    void branchesArePrunedByTheirIds() {
        const auto ids = [&](const QString& options) {
            run("export oak -o pruned.json" + options);
            QStringList all;
            for (const auto branch : QJsonDocument::fromJson(file("pruned.json"))["branches"].toArray()) {
                all << branch.toObject()["id"].toString();
            }
            return all;
        };
        QStringList rest = ids("");
        QVERIFY(rest.removeIf([](const QString& id) {
            return (id + '/').startsWith("trunk:0/limbs:3/") || id.startsWith("trunk:0/:1");
        }) > 50);
        QCOMPARE(ids(" --prune trunk:0/limbs:3 --prune trunk:0/:1"), rest);
        for (const QString wrong : {"trunk:0/limbs:999", "limb"}) {
            const Outcome outcome = run("export oak -o no.json --prune " + wrong);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("--prune") && outcome.errors.contains(wrong),
                     qPrintable(outcome.errors));
        }
        run("export oak --prune trunk:0/:1 -o pruned.tree" + m_quick);
        const Outcome lost = run("info pruned.tree --set parts.trunk.forks.count=0 --json");
        VERIFY_CONTAINS(lost.errors, "edits.0 does nothing");
        QVERIFY(QJsonDocument::fromJson(lost.output)["edits"][0]["lost"].toBool());
        QVERIFY(json("params oak --json --mutate 1") != json("params oak --json --mutate 2"));
        QVERIFY(json("bench drag oak --json" + m_quick)["median_ms"].toDouble() > 0);
    }

    void seasonsAreNamedOrFractions() {
        const auto triangles = [&](const QString& season) {
            return json("info cherry --json --season " + season + m_quick)["triangles"].toInt();
        };
        QCOMPARE(triangles("Spring"), triangles("0.12"));
        QVERIFY(triangles("spring") > triangles("winter"));
        for (const char* wrong : {"--season autum", "--season 1.5", "--wet 2", "--wind -1", "--time nan"}) {
            const Outcome refused = run(QString("info oak ") + wrong);
            QVERIFY2(refused.status == 2 && refused.errors.contains(QByteArray(wrong).split(' ')[0]), wrong);
        }
    }

    void framesRunOnAFixedClock() {
        const QString render = "render birch --size 96x96 --wind 1" + m_quick;
        QCOMPARE(run(render + " --frames 3 --fps 2 --time 1 -o wind.png").status, 0);
        QCOMPARE(run(render + " --time 2 -o still.png").status, 0);
        const auto picture = [&](const QString& name) { return QImage(m_folder.filePath(name)); };
        QVERIFY(!picture("still.png").isNull() && picture("wind_0004.png").isNull());
        QCOMPARE(picture("wind_0003.png"), picture("still.png"));
        for (const auto& [animation, same] :
             {std::pair{"turntable", "--yaw 180"}, {"year", "--season 0.96000004"}, {"growth", "--age 1"}}) {
            const QString calm = "render birch --size 96x96 --wind 0 --distance 30 --target-height 8" + m_quick;
            QCOMPARE(run(calm + " --frames 2 -o each.png --animate " + animation).status, 0);
            QCOMPARE(run(calm + " -o still.png " + same).status, 0);
            QVERIFY2(picture("each_0002.png") == picture("still.png") &&
                         picture("each_0001.png") != picture("still.png"),
                     animation);
        }
    }

    void bytesAreTheSameOnEveryRunAndThreadCountAndAfterSaving() {
        QCOMPARE(run("export oak --seed 11 --threads 1 -o one.glb").status, 0);
        QCOMPARE(run("export oak --seed 11 --threads 4 -o four.glb").status, 0);
        QCOMPARE(run("export oak --seed 11 -o chêne.tree").status, 0);
        QCOMPARE(run("export chêne.tree -o reopened.glb", {"LC_ALL=de_DE.UTF-8"}).status, 0);
        QVERIFY(file("one.glb") == file("four.glb") && file("one.glb") == file("reopened.glb"));
    }

    void leavesAreDescribedConvertedAndPutOnPlants() {
        write(m_folder.filePath("in.svg"),
              "<svg viewBox='0 0 200 200'><path d='M10 90 L30 10 L50 90 Z'/><circle cx='99' cy='50' r='9'/></svg>");
        QCOMPARE(json("info in.svg --json")["pieces"].toInt(), 2);
        QCOMPARE(run("leaf in.svg --shapes 1 -o out.fxg").status, 0);
        const QJsonDocument info = json("info out.fxg --json");
        QVERIFY(info["nodes"].toInt() == 3 && std::abs(info["area"].toDouble() - 0.25) < 0.005);
        QCOMPARE(run("leaf maple --maps -o maple.png").status, 0);
        QCOMPARE(QImage::fromData(file("maple_translucency.png")).size(), QImage::fromData(file("maple.png")).size());
        QCOMPARE(run("leaf maple -o blade.glb").status, 0);
        QCOMPARE(run("export birch --leaf out.fxg --set twig.content=blade -o tree.glb" + m_quick).status, 0);
        QCOMPARE(gltfFaults({m_folder.filePath("blade.glb"), m_folder.filePath("tree.glb")}), QString());
        QCOMPARE(run("export birch --leaf out.fxg -o with.tree").status, 0);
        QCOMPARE(run("leaf with.tree -o again.fxg").status, 0);
        QCOMPARE(file("again.fxg"), file("out.fxg"));
    }

    void theGalleryShowsAndChecksEachCombination() {
        const QJsonArray cells =
            json("gallery palm shrub --ages 0.2,1 --looks natural,toon --size 60x80 -o sheet.png --json" + m_quick)
                .array();
        QCOMPARE(cells.size(), 8);
        QVERIFY(cells[0][u"height"].toDouble() < 0.6 * cells[1][u"height"].toDouble() &&
                cells[7][u"faults"] == QJsonArray());
        const QImage sheet = QImage::fromData(file("sheet.png"));
        QCOMPARE(sheet.size(), QSize(120, 320));
        QVERIFY(sheet.copy(60, 0, 60, 50) != sheet.copy(60, 80, 60, 50));
        QCOMPARE(run("gallery palm --ages 2 -o sheet.png").status, 2);
        const QJsonValue stump = json("gallery palm --state stump --size 60x80 -o sheet.png --json" + m_quick)[0];
        QVERIFY(stump[u"faults"] == QJsonArray() && stump[u"height"].toDouble(9) < 1);
        QCOMPARE(run("render palm --state stump --size 60x80 -o plain.png" + m_quick).status, 0);
        QCOMPARE(run("render palm --state stump --size 60x80 -o marked.png --colliders" + m_quick).status, 0);
        QVERIFY(file("marked.png") != file("plain.png"));
    }

    void ageLookAndBarkAreOptions() {
        QCOMPARE(run("export oak --age 0.25 --look toon --bark palm -o young.tree").status, 0);
        QVERIFY(file("young.tree").contains("age: 0.25\nlook: toon") && file("young.tree").contains("rings: 8"));
        VERIFY_CONTAINS(run("info oak --look cartoon").errors, "--look");
    }

    void renderWritesAPictureSilently() {
        const Outcome outcome = run("render spruce -o a.png --size 120x200" + m_quick);
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(run("render spruce -o b.png --size 120x200 --yaw 90" + m_quick).status, 0);
        const QImage picture = QImage::fromData(file("a.png"));
        QCOMPARE(picture.size(), QSize(120, 200));
        QVERIFY(picture.pixelColor(2, 2).blue() > 150 && picture.pixelColor(60, 130).blue() < 90);
        QVERIFY(file("a.png") != file("b.png"));
    }

    void withoutVulkanOnlyPicturesFail() {
        NEEDS_LINUX("It hides the driver from Linux's loader");
        const QStringList noDriver{"VK_ICD_FILENAMES=" + m_folder.filePath("none.json"),
                                   "VK_DRIVER_FILES=" + m_folder.filePath("none.json")};
        const Outcome outcome = run("render oak -o none.png" + m_quick, noDriver);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "mesa-vulkan-drivers");
        QCOMPARE(run("export oak -o still.glb" + m_quick, noDriver).status, 0);
    }

    void benchTimesTheRealTree() {
        const QJsonDocument figures = json("bench tree birch --json" + m_quick);
        QCOMPARE(figures["triangles"],
                 json("info birch --set export.back_faces=two_sided --json" + m_quick)["triangles"]);
        QVERIFY(figures["cpu_ms"].toDouble() > 0);
    }

    void theReferencePageIsUpToDate() {
        QCOMPARE(run("reference").output, contentsOf(sourcePath("docs/parameters.md")));
    }

    void failuresHaveTheirStatusAndMessage_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << line << status << message;
        };
        row("info oka", 2, "did you mean 'oak'?");
        row("info oak --material dead", 2, "--material dead: write NAME=bark");
        row("info oak --material white=birch:brak", 2, "did you mean 'bark'?");
        row("info oak --material white=birch:bark --set parts.leaves.material.mix=white", 2, "is made of cards");
        row("info gone.tree", 2, "gone.tree: cannot read the file");
        row("info broken.tree", 2, "broken.tree:2: height: 'tall' is not a number");
        row("info oak --set height=-1", 2, "--set height: '-1' is out of range");
        row("info oak --set height", 2, "write PATH=VALUE");
        row("info oak --seed x", 2, "--seed: 'x' is not a number");
        row("info oak --threads 0", 2, "--threads");
        row("info oak --set parts.twigs.attach.count=999999", 2, "limit of 2 million branches");
        row("export oak", 2, "--output is required");
        row("export oak -o oak.max", 2, "use .glb, .gltf, .fbx, .usda, .obj, .html, .json or .tree");
        row("export oak -o broken.tree/oak.tree", 1, "cannot write the file");
        row("render oak -o a.jpg", 2, ".png");
        row("render oak -o a.png --size 20000x5", 2, "limit of 16385");
        row("render oak -o a.png --yaw nan", 2, "--yaw");
        row("bench", 2, "subcommand");
        row("--frobnicate", 2, "--frobnicate");
#ifdef Q_OS_LINUX
        row("oak", 1, "needs a display");
#endif
    }

    void failuresHaveTheirStatusAndMessage() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, message);
        write(m_folder.filePath("broken.tree"), "format: 1\nheight: tall\n");
        const Outcome outcome = run(line);
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.output, "");
    }

private:
    QString m_quick = " --set bark.texture_size=256 --set twig.texture_size=256";
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_command_line.moc"
