#include "core/export/placement_export.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/project/plants/user_presets.h"
#include "tests/support/project_folder.h"

using namespace coppice;
using namespace coppice::test;

class FullDiskTest : public QObject, ProjectFolder {
    Q_OBJECT

private slots:
    void init() {
        layOut();
        qputenv("COPPICE_USER_FOLDER", (path("data") + "/coppice").toUtf8());
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    }

    void aFileIsWholeOrUntouchedWhereverTheDiskFills() {
        const std::string bytes(40'000, 'n');
        const auto inPieces = [&](ExportJob& job) {
            return job.files.add(path("a"), [&](const WritePiece& write) {
                for (std::size_t start = 0; start < bytes.size(); start += 1000) {
                    write(std::string_view(bytes).substr(start, 1000));
                }
                return Status();
            });
        };
        QCOMPARE(faultOf([&] { return writeFile(path("a"), bytes); }, 100), QString());
        QVERIFY(QFile::remove(path("a")));
        QCOMPARE(faultOf([&] { return commit(inPieces); }, 100), QString());
        QCOMPARE(file("a").toStdString(), bytes);
    }

    void everyCommand_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"export bush.tree --seed 4 -o bush.tree",
                                 "export bush.tree --no-random-state -o out.tree",
                                 "export bush.tree -o out.json",
                                 "export bush.tree -o out.glb",
                                 "export bush.tree -o out.gltf",
                                 "export bush.tree -o out.obj",
                                 "export bush.tree -o out.html",
                                 "export bush.tree --profile unreal --variants 2 -o out.glb",
                                 "export wood.forest --seed 4 -o wood.forest",
                                 "export wood.forest -o out.glb",
                                 "export wood.forest -o out.gltf",
                                 "bake wood.forest -o out.props",
                                 "bake wood.forest -o out.csv",
                                 "bake wood.forest -o out.depfc",
                                 "merge whole.props -o out.props",
                                 "collect bush.tree -o out.tree",
                                 "collect wood.forest -o out.forest",
                                 "leaf bush.tree -o out.svg",
                                 "leaf bush.tree -o out.fxg",
                                 "leaf bush.tree --maps -o out.png",
                                 "leaf bush.tree -o out.glb",
                                 "render bush.tree --size 96x96 -o out.png",
                                 "gallery bush.tree --size 96x96 -o out.png",
                                 "play bush.tree --until 1 --save out.tree",
                                 "play wood.forest --until 1 --save out.forest"}) {
            QTest::newRow(line) << line;
        }
    }

    void everyCommand() {
        QFETCH(QString, line);
        succeed("bake wood.forest -o whole.props");
        const auto write = [&]() -> Status {
            const Outcome outcome = run(line);
            if (outcome.status == 0) {
                return {};
            }
            return Error::failure(outcome.status == 1 ? outcome.errors.toStdString() : "a wrong exit status");
        };
        QCOMPARE(faultOf(write, 2), QString());
    }

    void theTerrainsMaps() {
        const ForestAsset forest = must(ForestAssetBuilder().build(wood(), {.use = ForestUse::Terrain}));
        for (const char* name : {"out.png", "out.tif", "out.r16", "out.r32"}) {
            const auto heights = [&](ExportJob& job) { return exportHeights(*forest.terrain, path(name), job.files); };
            QCOMPARE(faultOf([&] { return commit(heights); }, 20), QString());
        }
        const auto splats = [&](ExportJob& job) {
            return exportSplats(*forest.terrain, path("splats.png"), job.files);
        };
        QCOMPARE(faultOf([&] { return commit(splats); }, 20), QString());
    }

    void theUsersPresetsAndLeaves() {
        QCOMPARE(faultOf([&] { return saveUserPreset(bush(), "mine", std::string(30'000, 'p')); }, 20), QString());
        QCOMPARE(faultOf([&] { return addToLibrary(bush().foliages[0], "mine"); }, 20), QString());
    }

    void theCacheBesideASavedForest() {
        succeed("bake wood.forest --seed 9 -o wood.props");
        const QByteArray stale = file("wood.props");
        for (const qint64 offset : offsetsWithin(stale.size() / 2, 10)) {
            const FullDisk full(offset);
            QVERIFY(!refreshCache(wood(), path("wood.props")));
            QCOMPARE(file("wood.props"), stale);
        }
        QVERIFY(must(refreshCache(wood(), path("wood.props"))));
    }

private:
    /// Finds the files that `writeAll` makes, and puts other work in their place. Then fills the disk at places within
    /// the largest. Each time it must say so and leave all as it was; with just enough room it must succeed.
    QString faultOf(const std::function<Status()>& writeAll, int offsets) {
        const auto before = snapshotOf(m_folder.path());
        const QByteArray plant = file("bush.tree");
        const QByteArray forest = file("wood.forest");
        must(writeAll());
        const auto after = snapshotOf(m_folder.path());
        qint64 largest = 0;
        for (const QString& name : after.keys()) {
            if (!after[name].isEmpty() && after[name] != before.value(name)) {
                largest = std::max(largest, QFileInfo(path(name)).size());
                write(path(name), "older work");
            }
        }
        write(path("bush.tree"), plant);
        write(path("wood.forest"), forest);
        if (largest == 0) {
            return "nothing was written";
        }
        const auto old = snapshotOf(m_folder.path());
        const auto writeWithin = [&](qint64 bytes) {
            const FullDisk full(bytes);
            return writeAll();
        };
        for (const qint64 offset : offsetsWithin(largest, offsets)) {
            const Status written = writeWithin(offset);
            const QString said = written ? "no failure" : QString::fromStdString(written.error().message);
            if (!said.contains("the disk is full") || snapshotOf(m_folder.path()) != old) {
                return QString("at %1 of %2 bytes: %3").arg(offset).arg(largest).arg(said);
            }
        }
        // A second collection goes into numbered folders, so its paths are longer.
        must(writeWithin(largest + 16));
        return {};
    }
};

QTEST_GUILESS_MAIN(FullDiskTest)
#include "tst_full_disk.moc"
