#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

bool isLeaf(QRgb pixel) {
    return qGreen(pixel) > qRed(pixel) + 5 && qGreen(pixel) > qBlue(pixel) + 15;
}

int leafPixels(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += isLeaf(image.pixel(x, y)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        must(writePlant(quickPreset("oak"), m_folder.filePath("oak.glb")));
        must(writePlant(quickPreset("oak"), m_folder.filePath("oak.gltf")));
        m_gltf = contentsOf(m_folder.filePath("oak.gltf"));
        m_oak = screenshot("oak.glb");
    }

    void skyShowsThroughGreenLeaves() {
        QVERIFY(leafPixels(m_oak) > m_oak.width() * m_oak.height() / 25);

        // The same cards, left whole, hide sky that the cut-outs show.
        write(m_folder.filePath("whole.gltf"), QByteArray(m_gltf).replace("\"MASK\"", "\"OPAQUE\""));
        const QImage whole = screenshot("whole.gltf");
        QCOMPARE(whole.size(), m_oak.size());
        const QRgb sky = m_oak.pixel(0, 0);
        QVERIFY(qBlue(sky) > qGreen(sky) && qGreen(sky) > qRed(sky));
        int opened = 0;
        for (int y = 0; y < whole.height(); ++y) {
            for (int x = 0; x < whole.width(); ++x) {
                opened += m_oak.pixel(x, y) == sky && whole.pixel(x, y) != sky ? 1 : 0;
            }
        }
        QVERIFY2(opened > leafPixels(m_oak) / 50, qPrintable(QString::number(opened)));
    }

    void lowerLodsAndCollidersStayHidden() {
        // Both stand inside the plant's bounds, and so leave the framing alone.
        QJsonObject json = QJsonDocument::fromJson(m_gltf).object();
        const QJsonValue mesh = json.value("meshes")[0];
        QJsonObject bare = mesh["primitives"][2].toObject();
        bare.remove("material");
        const QJsonArray half{0.5, 0.5, 0.5};
        json["meshes"] = QJsonArray{mesh, QJsonObject{{"primitives", QJsonArray{bare}}}};
        json["nodes"] = QJsonArray{QJsonObject{{"name", "Oak_LOD1"}, {"mesh", 0}, {"scale", half}},
                                   QJsonObject{{"name", "Oak_LOD0"}, {"mesh", 0}},
                                   QJsonObject{{"name", "UCX_Oak"}, {"mesh", 1}, {"scale", half}}};
        json["scenes"] = QJsonArray{QJsonObject{{"nodes", QJsonArray{0, 1, 2}}}};
        write(m_folder.filePath("engine.gltf"), QJsonDocument(json).toJson());
        const QImage engine = screenshot("engine.gltf");
        QCOMPARE(engine.size(), m_oak.size());
        // The order of drawing may differ, which would show where two surfaces cross.
        int changed = 0;
        for (int y = 0; y < engine.height(); ++y) {
            for (int x = 0; x < engine.width(); ++x) {
                changed += engine.pixel(x, y) != m_oak.pixel(x, y) ? 1 : 0;
            }
        }
        QVERIFY2(changed < 300, qPrintable(QString::number(changed)));
    }

    void anUnreadableFileIsNamedWithItsFault_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const QByteArray glb = contentsOf(m_folder.filePath("oak.glb"));
        QTest::newRow("absent.glb") << QByteArray() << "No such file";
        QTest::newRow("half.glb") << glb.left(glb.size() / 2) << "cut short";
        QTest::newRow("half.gltf") << m_gltf.left(m_gltf.size() / 2) << "damaged";
        QTest::newRow("image.glb") << QByteArray(glb).replace("IHDR", "XXXX") << "image 0 is damaged";
        QTest::newRow("views.gltf") << QByteArray(m_gltf).replace("\"bufferViews\"", "\"views\"") << "is missing";
        QTest::newRow("plant.obj") << QByteArray("v 0 0 0\n") << "does not read OBJ";
    }

    void anUnreadableFileIsNamedWithItsFault() {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        if (!contents.isEmpty()) {
            write(path, contents);
        }
        const Outcome outcome = run(PREVIEW_PROGRAM, {path});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, path);
        VERIFY_CONTAINS(outcome.errors, cause);
    }

private:
    struct Outcome {
        int status;
        QString output;
        QString errors;
    };

    static Outcome run(const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("ASAN_OPTIONS", "detect_leaks=0"); // Qt3D's importer and Mesa keep memory to the end.
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                ended ? QString::fromUtf8(process.readAllStandardError()) : process.errorString()};
    }

    /// Throws unless the program ends cleanly, which fails the test with its messages.
    QImage screenshot(const QString& name) {
        const QString picture = m_folder.filePath(name + ".png");
        const Outcome outcome = run("xvfb-run", {"-a", "-s", "-screen 0 1280x1024x24 -noreset", PREVIEW_PROGRAM,
                                                 m_folder.filePath(name), "--screenshot", picture});
        if (outcome.status != 0) {
            throw std::runtime_error(
                QString("status %1: %2%3").arg(outcome.status).arg(outcome.output, outcome.errors).toStdString());
        }
        return QImage(picture);
    }

    QTemporaryDir m_folder;
    QByteArray m_gltf;
    QImage m_oak;
};

QTEST_GUILESS_MAIN(PreviewTest)
#include "tst_preview.moc"
