#include "sdk/coppice.h"
#include "tests/support/command_runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace coppice::test;
using coppice::sdk::Failure;
using coppice::sdk::Forest;
using coppice::sdk::Plant;

class InstallTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void initTestCase() { shell(R"("$CMAKE" --install "$BUILD" --prefix usr)"); }

    void theExampleBuildsAgainstTheInstalledPackageAndAgreesWithTheProgram() {
        const QString printed =
            shell(R"("$CMAKE" -G Ninja -S usr/share/coppice/example -B grove -DCMAKE_PREFIX_PATH="$PWD/usr"
            "$CMAKE" --build grove; grove/grove
            usr/bin/coppice export birch --seed 7 --set height=9 -o own.glb; usr/bin/coppice bake mixed-wood -o own.props)");
        QCOMPARE(file("birch.glb"), file("own.glb"));
        QCOMPARE(file("wood.props"), file("own.props"));
        VERIFY_CONTAINS(printed, QString("\n%1 plants").arg(json("info own.props --json")["plants"].toInt()));
    }

    void thePlayExampleNeedsNoQtAndPlaysAPackageFromTheCommandLine() {
        write(m_folder.filePath("copse.forest"),
              "format: 2\nterrain: {extent: 60, high: 3, samples: 61}\nlayers: {trees: {variations: [{plant: birch, "
              "seeds: 1, neighbourhood: 0}]}}\n");
        const QJsonDocument printed = json("export copse.forest --profile unity --triangles 900 --json -o level");
        QVERIFY(printed["files"].toArray().contains("level/manifest.json") &&
                printed["frames"]["heaviest"]["draws"].toInt() > 3);
        VERIFY_CONTAINS(run("export copse.forest --profile unity -o level.glb").errors,
                        "--profile: a forest's engine gets a folder");
        VERIFY_CONTAINS(run("export copse.forest -o level").errors, "choose an engine (--profile)");
        const QString played = shell("grove/lumberjack level 30 30; ldd grove/lumberjack");
        VERIFY_CONTAINS(played, "birch_1_open lies still after");
        QVERIFY2(played.contains("libcoppice_play") && !played.contains("libQt"), qPrintable(played));
    }

    void aPlantsSurfacesAreWhatItExports() {
        Plant plant = Plant::open("shrub");
        const Plant untouched = plant;
        plant.set("height", "1.25");
        QVERIFY(plant.get("height") == "1.25" && untouched.get("height") != "1.25");
        QVERIFY_THROWS_EXCEPTION(Failure, plant.set("height", "tall"));
        QVERIFY_THROWS_EXCEPTION(Failure, static_cast<void>(plant.get("heigth")));
        QVERIFY_THROWS_EXCEPTION(Failure, Forest::open("oak"));
        int triangles = 0;
        for (const coppice::sdk::Surface& surface : plant.build()) {
            triangles += static_cast<int>(surface.indices.size() / 3);
            QVERIFY(std::ranges::max(surface.indices) < surface.vertices.size() && surface.color.width > 0);
            QCOMPARE(std::ssize(surface.color.pixels), 4 * surface.color.width * surface.color.height);
        }
        QCOMPARE(triangles,
                 json("info shrub --set height=1.25 --set export.back_faces=two_sided --json")["triangles"].toInt());
        QCOMPARE(std::ranges::count(plant.parameters(), "crown.width") + std::ranges::count(Plant::presets(), "oak"),
                 2);
    }

    void anAssetHasWhatAnExportHasAndKeepsItsImages() {
        Plant plant = Plant::open("shrub");
        const coppice::sdk::Asset asset = plant.buildAsset();
        QVERIFY(asset.lods.size() == 4 && asset.lods[3].isImpostor && asset.lods[2].from > asset.lods[1].from);
        QVERIFY(!asset.capsules.empty() && !asset.hulls.empty() && asset.skeleton.at(0).parent == -1);
        const coppice::sdk::AssetMesh& leaves = asset.lods[0].meshes.back();
        QCOMPARE(leaves.wind.size(), leaves.vertices.size());
        QVERIFY(std::ranges::max(leaves.wind, {}, &coppice::sdk::WindData::flutter).flutter > 0);
        plant.set("seed", "99");
        QVERIFY(plant.buildAsset().materials.at(0).color == asset.materials.at(0).color);
    }

    void buildGivesTheLodThatIsSet() {
        Plant plant = Plant::open("shrub");
        plant.set("export.lod", "2");
        std::size_t triangles = 0;
        for (const coppice::sdk::Surface& surface : plant.build()) {
            triangles += surface.indices.size() / 3;
        }
        QCOMPARE(static_cast<int>(triangles),
                 json("info shrub --lod 2 --set export.back_faces=two_sided --json")["levels"][2]["triangles"].toInt());
    }

    void aMissingInputThrowsUnlessItIsAllowed() {
        Plant plant = Plant::open("shrub");
        plant.set("bark_scan.color", "gone.png");
        QVERIFY_THROWS_EXCEPTION(Failure, static_cast<void>(plant.build()));
        QVERIFY(!plant.build(coppice::sdk::Missing::Allow).empty());

        Forest forest = Forest::open("orchard");
        forest.set("terrain.file", "gone.png");
        const QString path = m_folder.filePath("gone.props");
        std::vector<std::string> warnings;
        QVERIFY_THROWS_EXCEPTION(Failure, forest.write(path.toStdString(), warnings));
        QVERIFY(!QFile::exists(path));
        forest.write(path.toStdString(), warnings, coppice::sdk::Missing::Allow);
        QVERIFY(QFile::exists(path));
        VERIFY_CONTAINS(warnings.at(0).c_str(), "gone.png");
    }

    void theShellKnowsTheCommands() {
        const auto completed = [this](const QString& words) {
            return shell(QString(R"(source usr/share/bash-completion/completions/coppice
                COMP_WORDS=(coppice %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _coppice usr/bin/coppice; echo -n "${COMPREPLY[@]}")")
                             .arg(words));
        };
        QCOMPARE(completed("exp"), "export");
        QCOMPARE(completed("export spr"), "spruce");
        QCOMPARE(completed("bench forest --wa"), "--walk");
        QCOMPARE(completed("bench sc"), "scatter");
        const QString page = shell("gzip -dc usr/share/man/man1/coppice.1.gz");
        VERIFY_CONTAINS(page, ".SS coppice bench forest\n");
        QCOMPARE(page.count("\\fB\\-\\-seed\\fR"), 1);
    }

private:
    QString shell(const QString& script) {
        QProcess bash;
        bash.setWorkingDirectory(m_folder.path());
        bash.setEnvironment(QProcess::systemEnvironment()
                            << "CMAKE=" CMAKE_PROGRAM << "BUILD=" + QCoreApplication::applicationDirPath() + "/..");
        bash.setProcessChannelMode(QProcess::MergedChannels);
        bash.start("bash", {"-e", "-c", script});
        const bool succeeded = bash.waitForFinished(-1) && bash.exitCode() == 0;
        const QByteArray printed = bash.readAll();
        return succeeded ? QString::fromUtf8(printed) : throw std::runtime_error(printed.toStdString());
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "tst_install.moc"
