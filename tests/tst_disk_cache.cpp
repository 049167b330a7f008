#include "core/build/cache_keys.h"
#include "core/export/plant_export.h"
#include "core/formats/cache/cached_results.h"
#include "core/formats/cache/disk_cache.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

#include <filesystem>
#include <thread>

using namespace coppice;
using namespace coppice::test;

namespace {

using Files = std::map<QString, QByteArray>;

constexpr qint64 roomy = qint64{1} << 30;

QStringList filesIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        paths << each.next();
    }
    paths.sort();
    return paths;
}

Files exported(const PlantSpec& plant) {
    const QTemporaryDir folder;
    ExportJob job;
    must(exportPlant(plant, folder.filePath("plant.glb"), job));
    must(job.files.commit());
    Files files;
    for (const QString& path : filesIn(folder.path())) {
        files[QDir(folder.path()).relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

PlantSpec forGodot(const char* name) {
    return with(preset(name), {"bark.texture_size=512", "twig.texture_size=512", "export.profile=godot"});
}

void makeOld(const QString& path, int days) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-days), QFile::FileModificationTime));
}

bool isFresh(const QString& path) {
    return QFileInfo(path).lastModified().daysTo(QDateTime::currentDateTime()) < 2;
}

} // namespace

class DiskCacheTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    void useCache(qint64 limit, const char* build = "one") {
        DiskCache::use(std::make_shared<const DiskCache>(m_folder->path(), limit, build));
    }
    [[nodiscard]] QStringList entries() const { return filesIn(m_folder->path()); }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        DiskCache::use(nullptr);
    }

    void anExportIsTheSameWithNoCacheAColdOneAndAWarmOne_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("setting");
        QTest::newRow("a tree") << "hazel"
                                << "export.triangles=3000";
        QTest::newRow("seeds that share images") << "fern"
                                                 << "export.variants=2";
        QTest::newRow("all seasons") << "hazel"
                                     << "export.all_seasons=true";
        QTest::newRow("felled") << "birch"
                                << "export.state=logs";
        QTest::newRow("meshes") << "boulder"
                                << "export.shadow_triangles=100";
        QTest::newRow("for Unreal") << "fern"
                                    << "export.profile=unreal";
    }

    void anExportIsTheSameWithNoCacheAColdOneAndAWarmOne() {
        QFETCH(QString, name);
        QFETCH(QString, setting);
        const PlantSpec plant = with(forGodot(qPrintable(name)), {setting.toStdString()});
        const Files plain = exported(plant);
        useCache(roomy);
        QVERIFY(!cacheKeyOf(plant).isEmpty());
        QVERIFY(exported(plant) == plain);
        const QStringList stored = entries();
        QVERIFY(stored.size() >= 3);
        std::ranges::for_each(stored, [](const QString& path) { makeOld(path, 9); });
        QVERIFY(exported(plant) == plain);
        QCOMPARE(entries(), stored);
        QVERIFY(std::ranges::all_of(stored, isFresh));
    }

    void anyChangeToAPlantGivesWhatItWouldWithNoCache() {
        const PlantSpec plant = forGodot("hazel");
        useCache(roomy);
        const Files first = exported(plant);
        for (const char* change : {"seed=9", "leaf.color=#803020", "look=toon", "export.lod_count=2", "age=0.6"}) {
            useCache(roomy);
            const Files cached = exported(with(plant, {change}));
            DiskCache::use(nullptr);
            QVERIFY2(cached != first && cached == exported(with(plant, {change})), change);
        }
    }

    void aKeyFollowsTheContentsOfLinkedFilesAndWhatNoFileHolds() {
        useCache(roomy);
        const QTemporaryDir folder;
        PlantSpec plant = forGodot("fern");
        plant.barks[0].bark.scan.color = folder.filePath("bark.png").toStdString();
        QVERIFY(cacheKeyOf(plant.barks[0].bark).isEmpty());
        write(folder.filePath("bark.png"), "one");
        const QByteArray first = cacheKeyOf(plant);
        write(folder.filePath("bark.png"), "two");
        const QByteArray second = cacheKeyOf(plant);
        QVERIFY(!first.isEmpty() && first != second);
        plant.exporting.mostInLods = {900, 300};
        QVERIFY(!cacheKeyOf(plant).isEmpty() && cacheKeyOf(plant) != second);
        plant.parts[0].animation.isOn = true;
        QVERIFY(cacheKeyOf(plant).isEmpty());
    }

    void aDamagedCacheChangesNoExportAndIsMended() {
        const PlantSpec plant = forGodot("fern");
        useCache(roomy);
        const Files plain = exported(plant);
        const QStringList stored = entries();
        QVERIFY(!stored.empty());
        const QByteArray another = contentsOf(stored.back());
        const std::array<std::function<QByteArray(QByteArray)>, 4> damages{
            [](const QByteArray& bytes) { return bytes.first(bytes.size() / 2); },
            [](const QByteArray&) { return QByteArray(); },
            [](QByteArray bytes) {
                bytes[bytes.size() / 3] = static_cast<char>(~bytes[bytes.size() / 3]);
                return bytes;
            },
            [&](const QByteArray&) { return QByteArray(another); }};
        const qint64 size = DiskCache::current()->size();
        for (const auto& damaged : damages) {
            std::ranges::for_each(stored, [&](const QString& path) { write(path, damaged(contentsOf(path))); });
            QVERIFY(exported(plant) == plain);
            QCOMPARE(DiskCache::current()->size(), size);
        }
    }

    void aFullOrUnusableCacheChangesNoExport() {
        const PlantSpec plant = forGodot("fern");
        const Files plain = exported(plant);
        constexpr qint64 limit = 3'000'000;
        useCache(limit);
        QVERIFY(exported(plant) == plain && exported(plant) == plain);
        QVERIFY(DiskCache::current()->size() > 0 && DiskCache::current()->size() <= limit);
        write(m_folder->filePath("a file"), "");
        DiskCache::use(std::make_shared<const DiskCache>(m_folder->filePath("a file/below"), roomy, "one"));
        QVERIFY(exported(plant) == plain);
    }

    void theLongestUnusedGoesFirstAndOtherFilesStay() {
        useCache(2500);
        write(m_folder->filePath("notes.txt"), "mine");
        const EncodedImage bytes(1000, 'x');
        int days = 9;
        for (const char* key : {"first", "second"}) {
            keepCached(key, bytes);
            for (const QString& path : entries().filter(".coppice-cache")) {
                if (isFresh(path)) {
                    makeOld(path, days--);
                }
            }
        }
        QVERIFY(findCached<EncodedImage>("first") == bytes);
        keepCached("third", bytes);
        QVERIFY(findCached<EncodedImage>("first") && findCached<EncodedImage>("third"));
        QVERIFY(!findCached<EncodedImage>("second"));
        useCache(2500, "another build");
        QVERIFY(!findCached<EncodedImage>("first"));
        DiskCache::current()->clear();
        QCOMPARE(entries(), {m_folder->filePath("notes.txt")});
    }

    void entriesThatAnotherProgramReplacesMeanwhileDoNoHarm() {
        useCache(roomy);
        const auto pathOf = [&](const QString& name) { return m_folder->filePath(name + ".coppice-cache"); };
        for (int i = 0; i < 20; ++i) {
            write(pathOf(QString::number(i)), "x");
            makeOld(pathOf(QString::number(i)), i + 1);
        }
        for (const char* name : {"a", "b", "c"}) {
            write(pathOf(name), "");
        }
        const std::jthread other([&](const std::stop_token& stop) {
            const auto move = [&](const QString& from, const QString& to) {
                std::error_code error;
                std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
            };
            while (!stop.stop_requested()) {
                for (const char* name : {"a", "b", "c"}) {
                    move(pathOf(name), m_folder->filePath(name));
                }
                for (const char* name : {"a", "b", "c"}) {
                    move(m_folder->filePath(name), pathOf(name));
                }
            }
        });
        for (int round = 0; round < 4000; ++round) {
            QCOMPARE(DiskCache::current()->size(), 20);
        }
    }

    void whatWasCancelledIsNotKept() {
        useCache(roomy);
        const CancelToken cancel;
        cancel.cancel();
        QCOMPARE(cachedOr("key", cancel, [] { return EncodedImage("half"); }), "half");
        QCOMPARE(cachedOr("key", {}, [] { return EncodedImage("whole"); }), "whole");
        QCOMPARE(cachedOr("key", {}, [] { return EncodedImage("again"); }), "whole");
    }

    void theCommandsUseTheUsersCacheUnlessItIsOff() {
        const auto entriesAfter = [&](const QString& megabytes) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("COPPICE_CACHE_FOLDER", m_folder->path());
            megabytes.isEmpty() ? environment.remove("COPPICE_CACHE_MB")
                                : environment.insert("COPPICE_CACHE_MB", megabytes);
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationDirPath() + "/coppice", {"info", "oak"});
            return process.waitForFinished(-1) && process.exitCode() == 0 ? entries().size() : -1;
        };
        QCOMPARE(entriesAfter("0"), 0);
        QCOMPARE(entriesAfter(""), 3);
    }
};

QTEST_GUILESS_MAIN(DiskCacheTest)
#include "tst_disk_cache.moc"
