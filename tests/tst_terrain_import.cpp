#include "app/forest/hill_shade.h"
#include "app/forest/terrain_import_dialog.h"
#include "app/theme.h"
#include "tests/support/files.h"
#include "tests/support/heightmaps.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace coppice;
using namespace coppice::test;

class TerrainImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void theGuessIsShownAndTheAnswersReturned() {
        write(path("unity.raw"), rawLand<quint16>(65, 65, 65535, ByteOrder::Big));
        const TerrainSpec current{.file = "old.raw", .columns = 7, .isTransposed = true, .splatFile = "old.png"};
        const std::optional<TerrainSpec> spec = ask("unity.raw", current, [&] {
            QTRY_VERIFY(text("facts").contains("65 × 65 samples, 16 bits, big-endian"));
            const QImage before = picture();
            QTest::keyClick(&find<QCheckBox>("flip"), Qt::Key_Space);
            QTRY_VERIFY(picture() != before);
            type("extent", "640");
            type("low", "-12");
            type("high", "88");
            QTRY_VERIFY(text("facts").contains("640.0 × 640.0 m\nHeights from -1"));
            QTest::mouseClick(&ok(), Qt::LeftButton);
        });
        QVERIFY(
            spec ==
            (TerrainSpec{
                .file = path("unity.raw").toStdString(), .extent = 640, .low = -12, .high = 88, .isFlipped = true}));
    }

    void anUnreadableFileSaysWhyUntilItIsExplained() {
        write(path("oblong.raw"), rawLand<quint16>(50, 30, 65535));
        const std::optional<TerrainSpec> spec = ask("oblong.raw", {}, [&] {
            QTRY_VERIFY(text("fault").contains("3000 bytes"));
            QVERIFY(!ok().isEnabled());
            type("columns", "50");
            QTRY_VERIFY(ok().isEnabled());
            QVERIFY(text("fault").isEmpty() && text("facts").contains("50 × 30"));
            QTest::keyClick(&find<QComboBox>("sampleType"), Qt::Key_Down);
            QTRY_VERIFY(text("facts").contains("50 × 60 samples, 8 bits"));
            QTest::mouseClick(&ok(), Qt::LeftButton);
        });
        QVERIFY(spec && spec->columns == 50 && spec->sampleType == SampleType::Bits8);
    }

    void aFileInMetresKeepsThem() {
        write(path("survey.r32"), rawLand<float>(40, 40, 2000));
        const std::optional<TerrainSpec> spec = ask("survey.r32", {}, [&] {
            QTRY_VERIFY(ok().isEnabled());
            QVERIFY(!find<QDoubleSpinBox>("high").isEnabled() && find<QDoubleSpinBox>("high").value() > 1900);
            QTest::mouseClick(&ok(), Qt::LeftButton);
        });
        QVERIFY(spec && terrainOf(*spec).heightRange().y > 1900);
    }

    void aSurveyKeepsItsSizeAndCanBeCropped() {
        write(path("survey.asc"), "ncols 5\nnrows 2\ncellsize 25\n1 2 3 4 5\n1 2 3 4 5\n");
        const std::optional<TerrainSpec> spec = ask("survey.asc", {}, [&] {
            QTRY_VERIFY(text("facts").contains("100.0 × 25.0 m\nHeights from 1.0 to 5.0"));
            type("crop0", "50");
            type("resample", "9");
            QTRY_VERIFY(ok().isEnabled() && text("facts").contains("50.0 × 25.0 m\nHeights from 3.0 to 5.0"));
            QTest::mouseClick(&ok(), Qt::LeftButton);
        });
        QVERIFY(spec && terrainOf(*spec).heights.width() == 9);
    }

    void evenOneSmallHoleIsMarked() {
        QVERIFY(
            greyImage(1000, 500, [](int x, int y) { return x == 501 && y == 251 ? 0 : 900; }).save(path("pit.png")));
        QVERIFY(!ask("pit.png", {}, [&] {
            QTRY_VERIFY(text("facts").contains("No holes"));
            QVERIFY(!find<QComboBox>("sampleType").isVisible());
            QTest::keyClick(&find<QCheckBox>("zeroIsHole"), Qt::Key_Space);
            QTRY_VERIFY(text("facts").endsWith("pink: 1"));
            QCOMPARE(picture().pixel(210, 105), holeMark);
            QVERIFY(picture().pixel(211, 105) != holeMark);
        }));
    }

    void theSameFileComesBackWithItsSettings() {
        write(path("again.raw"), rawLand<quint16>(50, 30, 65535));
        const TerrainSpec current{.file = path("again.raw").toStdString(),
                                  .extent = 0,
                                  .low = 4,
                                  .high = 9,
                                  .byteOrder = ByteOrder::Little,
                                  .columns = 50,
                                  .zeroIsHole = true,
                                  .splatFile = "kept.png"};
        QVERIFY(ask("again.raw", current, [&] {
                    QTRY_VERIFY(ok().isEnabled());
                    QTest::mouseClick(&ok(), Qt::LeftButton);
                }) == current);
    }

    void closingWhileItReadsIsSafe() {
        write(path("large.r8"), QByteArray(3000 * 3000, 9));
        QVERIFY(!ask("large.r8", {}, [&] { QVERIFY(!ok().isEnabled()); }));
    }

private:
    /// Cancels the dialog if `work` leaves it open.
    std::optional<TerrainSpec> ask(const char* name, const TerrainSpec& current, const std::function<void()>& work) {
        QTimer::singleShot(0, this, [&] {
            work();
            if (auto& dialog = find<QDialog>("terrainImport"); dialog.isVisible()) {
                dialog.reject();
            }
        });
        return askHowToImportTerrain(m_window, path(name), current);
    }

    template <class T>
    T& find(const QString& name) {
        T* const found = m_window.findChild<T*>(name);
        return found != nullptr ? *found : throw std::runtime_error("not in the dialog: " + name.toStdString());
    }
    QPushButton& ok() { return *find<QDialogButtonBox>({}).button(QDialogButtonBox::Ok); }
    QString text(const char* name) { return find<QLabel>(name).text(); }
    QImage picture() { return find<QLabel>("preview").pixmap().toImage(); }
    void type(const char* name, const QString& number) {
        find<QAbstractSpinBox>(name).selectAll();
        QTest::keyClicks(&find<QAbstractSpinBox>(name), number);
    }
    [[nodiscard]] QString path(const char* name) const { return QDir(m_folder.path()).filePath(name); }

    QWidget m_window;
    QTemporaryDir m_folder;
};

QTEST_MAIN(TerrainImportTest)
#include "tst_terrain_import.moc"
