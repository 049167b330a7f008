#include "tests/support/forest_driver.h"
#include "tests/support/packages.h"

#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

using namespace coppice;
using namespace coppice::test;

class EditorPackageTest : public QObject {
    Q_OBJECT

private slots:
    void aPackageIsReviewedBeforeItIsWrittenAndRepeatedByOneKey() {
        ForestDriver editor;
        const QString out = editor.path("level");
        QVERIFY(QDir().mkdir(out));
        QStringList costs;
        QString viewAlone;
        int files = 0;
        const auto exportAnd = [&](bool writes) {
            editor.willAnswer([&](QWidget& dialog) {
                auto& engines = editor.find<QComboBox>({}, &editor.find<QWidget>("export.profile", &dialog));
                QTest::keyClick(&engines, Qt::Key_End);
                QVERIFY(editor.find<QWidget>("export.lod_distance", &dialog).isEnabled() &&
                        !editor.find<QWidget>("export.instancing", &dialog).isEnabled());
                EditorDriver::click(editor.find<QPushButton>("exportButton", &dialog));
            });
            editor.willChooseFile(out);
            editor.willAnswer([&, writes](QWidget& dialog) {
                files = editor.find<QTreeWidget>("fileList", &dialog).topLevelItemCount();
                viewAlone = editor.find<QLabel>("viewAlone", &dialog).text();
                for (int view = 0; view < 3; ++view) {
                    costs << editor.find<QLabel>("frameCost", &dialog).text();
                    QTest::keyClick(&editor.find<QComboBox>("costView", &dialog), Qt::Key_Down);
                }
                writes ? EditorDriver::click(editor.find<QPushButton>("exportButton", &dialog))
                       : QTest::keyClick(&dialog, Qt::Key_Escape);
            });
            editor.trigger("export-forest");
        };
        exportAnd(false);
        QVERIFY(QDir(out).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY(editor.forest().exporting.profile == ForestProfile::Web && editor.steps() == 1);
        QVERIFY2(costs.size() == 3 && costs[0] != costs[2] && costs[2].contains(" draws"), qPrintable(costs.join('|')));
        VERIFY_CONTAINS(viewAlone, "the sky");

        exportAnd(true);
        QCOMPARE(filesIn(out).size(), files);
        const QByteArray before = contentsOf(out + "/forest.props");
        editor.clickRow({ForestItem::Kind::Layer, 0});
        editor.typeNumber("layers.bushes.density", "30");
        editor.trigger("export-forest-again");
        QVERIFY(contentsOf(out + "/forest.props").size() < before.size());
        QCOMPARE(editor.messages, QStringList());
    }
};

QTEST_MAIN(EditorPackageTest)
#include "tst_editor_package.moc"
