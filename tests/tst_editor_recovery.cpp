#include "app/documents/recovery_copy.h"
#include "app/shell/file_actions.h"
#include "core/base/random.h"
#include "core/formats/linked_files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/full_disk.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QSignalSpy>

#include <iostream>
#include <vulkan/vulkan.h>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr int mostLostMilliseconds = 30'000;

std::atomic<int> submissionsToLose = 0;

QFileInfoList recoveryFiles() {
    return QDir(userFolder("recovery")).entryInfoList({"*.tree", "*.forest"}, QDir::Files);
}

bool waitForCopies(int count) {
    return QTest::qWaitFor([count] { return recoveryFiles().size() == count; }, mostLostMilliseconds);
}

/// Leaves what a crash would: the copies of `work`'s editor, without their locks.
void crashAfter(int copies, const std::function<void(ForestDriver&)>& work) {
    QHash<QString, QByteArray> left;
    {
        ForestDriver editor;
        work(editor);
        QVERIFY(waitForCopies(copies));
        for (const QFileInfo& copy : recoveryFiles()) {
            for (const QString& path : {copy.filePath(), copy.filePath() + ".origin"}) {
                left[path] = contentsOf(path);
            }
        }
    }
    QCOMPARE(recoveryFiles().size(), 0);
    for (auto file = left.begin(); file != left.end(); ++file) {
        write(file.key(), *file);
    }
}

/// Types one seed after another until it is killed, and prints each with the time. It may save after each.
[[noreturn]] void editUntilKilled(const QString& path, bool saves) {
    EditorDriver editor;
    editor.window().showPlant(must(loadPlantFile(path)), path);
    for (int seed = editor.plant().seed + 1;; ++seed) {
        editor.type("seed", QString::number(seed));
        if (saves) {
            editor.trigger("save");
        }
        std::cout << seed << ' ' << QDateTime::currentMSecsSinceEpoch() << std::endl;
        QTest::qWait(saves ? 0 : 20);
    }
}

} // namespace

#ifdef Q_OS_LINUX
// The renderer is linked into this program, so its calls come here before they reach the driver.
extern "C" VkResult vkQueueSubmit(VkQueue queue, uint32_t submitCount, const VkSubmitInfo* pSubmits, VkFence fence) {
    static const auto real = reinterpret_cast<PFN_vkQueueSubmit>(dlsym(RTLD_NEXT, "vkQueueSubmit"));
    if (submissionsToLose > 0) {
        --submissionsToLose;
        return VK_ERROR_DEVICE_LOST;
    }
    return real(queue, submitCount, pSubmits, fence);
}
#endif

class EditorRecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString path = qEnvironmentVariable("COPPICE_EDIT_UNTIL_KILLED"); !path.isEmpty()) {
            editUntilKilled(path, qEnvironmentVariableIntValue("COPPICE_SAVES") != 0);
        }
    }

    void init() { qputenv("COPPICE_USER_FOLDER", (m_data.emplace().path() + "/coppice").toUtf8()); }

    void aCopyIsKeptOnlyWhileEditsAreUnsaved() {
        EditorDriver editor;
        editor.type("seed", "41");
        QVERIFY(waitForCopies(1));
        QCOMPARE(must(loadPlantFile(recoveryFiles().front().filePath())), editor.plant());
        editor.trigger("recover");
        VERIFY_CONTAINS(editor.messages.value(0), "nothing to recover"); // Its editor is alive.
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        QVERIFY(waitForCopies(0));
    }

    void bothDocumentsComeBackAfterACrash() {
        PlantSpec plant;
        ForestSpec forest;
        crashAfter(2, [&](ForestDriver& editor) {
            must(editor.document().edit("Rename", [](ForestSpec& spec) {
                spec.name = "Île\nverte";
                return Status();
            }));
            editor.press("Ctrl+1");
            editor.type("seed", "41");
            plant = editor.plant();
            forest = editor.forest();
        });
        EditorDriver editor;
        editor.window().greet(true); // Closing the question is "Later".
        QCOMPARE(editor.messages.size(), 2);
        VERIFY_CONTAINS(editor.messages.join(' '), "small.forest");
        editor.willPress(QMessageBox::Open);
        editor.willPress(QMessageBox::Open);
        editor.trigger("recover");
        const ForestDocument& recovered = editor.window().forestDocument();
        QVERIFY(editor.plant() == plant && editor.window().document().filePath().isEmpty());
        QVERIFY(recovered.forest() == forest && recovered.filePath().endsWith("/small.forest"));
        QVERIFY(editor.window().document().isModified() && recovered.isModified());
        QCOMPARE(recoveryFiles().size(), 2); // Another crash now would lose nothing.
    }

    void aCopyNeverStandsForAFileThatWasSavedSinceAndCanBeDiscarded() {
        const QString path = m_data->filePath("a.tree");
        const auto leaveCopy = [&] {
            RecoveryCopy copy(userFolder("recovery") + "/left.tree");
            must(copy.write({path, "Oak"}, [](const QString& to) { return savePlantFile(quickPreset("palm"), to); }));
        };
        leaveCopy();
        QTest::qWait(20);
        must(savePlantFile(quickPreset("birch"), path));
        EditorDriver editor;
        editor.willPress(QMessageBox::Discard);
        editor.trigger("recover");
        QCOMPARE(recoveryFiles().size(), 0);

        leaveCopy();
        QTest::qWait(20);
        must(savePlantFile(quickPreset("birch"), path));
        editor.willPress(QMessageBox::Open);
        editor.trigger("recover");
        QVERIFY(editor.plant() == quickPreset("palm") && editor.window().document().filePath().isEmpty());
    }

    void killingTheEditorDamagesNothingAndLosesLittle() {
        const QString path = m_data->filePath("a.tree");
        must(savePlantFile(quickPreset("shrub"), path));
        EditorDriver editor;
        Random random(12);
        qint64 mostLost = 0;
        for (int round = 0; round < soakOr(50, 2); ++round) {
            const bool saves = round % 2 == 0;
            QProcess victim;
            victim.setEnvironment(QProcess::systemEnvironment() << "COPPICE_EDIT_UNTIL_KILLED=" + path
                                                                << QString("COPPICE_SAVES=%1").arg(saves ? 1 : 0));
            victim.start(QCoreApplication::applicationFilePath(), {"-o", QProcess::nullDevice() + ",txt"});
            QVERIFY(victim.waitForReadyRead(300'000) && (saves || waitForCopies(1)));
            QTest::qWait(static_cast<int>(random.unit() * (saves ? 500 : 3500)));
            QCOMPARE(victim.state(), QProcess::Running);
            victim.kill();
            QVERIFY(victim.waitForFinished());
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
            QMap<int, qint64> editedAt;
            for (const QByteArray& line : victim.readAll().trimmed().split('\n')) {
                editedAt[line.split(' ').front().toInt()] = line.split(' ').back().toLongLong();
            }

            PlantSpec stored = must(loadPlantFile(path));
            QVERIFY(!saves || stored.seed >= editedAt.lastKey());
            stored.seed = quickPreset("shrub").seed;
            QCOMPARE(stored, quickPreset("shrub"));
            if (!recoveryFiles().empty()) {
                editor.willPress(QMessageBox::Open);
                editor.trigger("recover");
                mostLost = std::max(mostLost, editedAt.last() - editedAt.value(editor.plant().seed, editedAt.last()));
                QVERIFY(editor.plant().seed >= editedAt.firstKey() && editor.window().document().filePath() == path);
                editor.window().showPlant(quickPreset("shrub"), ":/quick");
                QVERIFY(waitForCopies(0));
            }
        }
        qInfo("At most %lld ms of edits were lost", mostLost);
        QVERIFY(mostLost <= mostLostMilliseconds);
    }

    void aFullDiskGivesMessagesAndKeepsTheFile() {
#ifndef Q_OS_LINUX
        QSKIP("It fills the disk with a limit on file size");
#else
        EditorDriver editor;
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        const QByteArray saved = contentsOf(editor.path("a.tree"));
        {
            const FullDisk full(40);
            editor.type("seed", "41");
            editor.trigger("save");
            static_cast<void>(QTest::qWaitFor([&] { return editor.messages.size() == 2; }, mostLostMilliseconds));
        }
        VERIFY_CONTAINS(editor.messages.join(' '), "a.tree: cannot write the file");
        VERIFY_CONTAINS(editor.messages.join(' '), "Autosave is failing");
        QVERIFY(contentsOf(editor.path("a.tree")) == saved && editor.window().document().isModified());
        QVERIFY(waitForCopies(1)); // Once there is room again.
#endif
    }

    void saveAndTheRecoveryCopySurviveADiskThatFillsAnywhere() {
#ifndef Q_OS_LINUX
        QSKIP("It fills the disk with a limit on file size");
#else
        ForestDriver editor;
        must(savePlantFile(quickPreset("lotus"), editor.path("lotus.tree")));
        editor.window().showPlant(quickPreset("lotus"), editor.path("lotus.tree"));
        for (Document* document : std::initializer_list<Document*>{&editor.window().document(), &editor.document()}) {
            editor.press(document == &editor.document() ? "Ctrl+3" : "Ctrl+1");
            const QString path = document->filePath();
            const QByteArray saved = contentsOf(path);
            RecoveryCopy copy(userFolder("recovery") + "/" + QFileInfo(path).fileName());
            must(copy.write({path, "Name"}, document->writerOfCopy()));
            const QByteArray copied = contentsOf(copy.path());
            document->setAge("Age", 0.5F);
            for (const qint64 offset : offsetsWithin(saved.size(), 12)) {
                editor.messages.clear();
                Status written;
                {
                    const FullDisk full(offset);
                    editor.trigger("save");
                    written = copy.write({path, "Name"}, document->writerOfCopy());
                }
                VERIFY_CONTAINS(editor.messages.filter("could not be saved").value(0), "the disk is full");
                QCOMPARE(contentsOf(path), saved);
                QVERIFY(document->isModified());
                QVERIFY(!written);
                VERIFY_CONTAINS(written.error().message.c_str(), "the disk is full");
                QCOMPARE(contentsOf(copy.path()), copied);
                QCOMPARE(copy.origin().file, path);
            }
        }
#endif
    }

    void saveAsksBeforeItReplacesChangesThatCannotBeRead() {
        EditorDriver editor;
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        QSignalSpy failures(&editor.find<FileActions>().plantFiles(), &DocumentFiles::followingFailed);
        const QByteArray conflict = "format: 2\n<<<<<<< HEAD\nheight: 4\n=======\nheight: 5\n>>>>>>> theirs\n";
        write(editor.path("a.tree"), conflict);
        QVERIFY(failures.wait(60000));
        editor.willPress(QMessageBox::Cancel);
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(editor.messages.value(0), "Saving would replace those changes");
        QCOMPARE(contentsOf(editor.path("a.tree")), conflict);
        editor.willPress(QMessageBox::Yes);
        editor.press("Ctrl+S");
        QCOMPARE(must(loadPlantFile(editor.path("a.tree"))), editor.plant());
    }

    void editsCanBeKeptWhenTheFileChanges() {
        EditorDriver editor;
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        editor.type("seed", "41");
        editor.willPress(QMessageBox::Cancel);
        must(savePlantFile(quickPreset("birch"), editor.path("a.tree")));
        QTRY_COMPARE_WITH_TIMEOUT(editor.messages.size(), 1, 60000);
        VERIFY_CONTAINS(editor.messages.front(), "Another program has changed a.tree");
        QCOMPARE(editor.plant(), with(quickPreset("oak"), {"seed=41"}));
        editor.press("Ctrl+Z");
        QVERIFY(editor.window().document().isModified()); // The file no longer holds the first plant.
    }

    void theViewsSurviveALostDevice() {
#ifndef Q_OS_LINUX
        QSKIP("It takes the place of the driver's function");
#else
        ForestDriver editor;
        const auto loseAndRedraw = [](RenderedView& view) {
            QVERIFY(QTest::qWaitFor([&] { return view.isSettled(); }, 300'000));
            const QImage before = view.picture();
            submissionsToLose = 1;
            QResizeEvent sameSize(view.size(), view.size());
            QCoreApplication::sendEvent(&view, &sameSize);
            QVERIFY(QTest::qWaitFor([&] { return submissionsToLose == 0 && view.isSettled(); }, 300'000));
            QCOMPARE(view.failure(), QString());
            QCOMPARE(view.picture(), before);
        };
        editor.waitForFinePicture();
        loseAndRedraw(editor.view());
        editor.press("Ctrl+1");
        editor.waitForPicture();
        loseAndRedraw(editor.viewport());
#endif
    }

private:
    std::optional<QTemporaryDir> m_data;
};

QTEST_MAIN(EditorRecoveryTest)
#include "tst_editor_recovery.moc"
