#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace coppice;
using namespace coppice::test;

namespace {

QString refusalOf(const QString& text) {
    const Result<PlantSpec> plant = parseTree(text.toStdString(), "a.tree");
    return plant || plant.error().kind != Error::Kind::BadInput ? "no refusal"
                                                                : QString::fromStdString(plant.error().message);
}

QString chainOfParts(int count, bool nested) {
    QString text = "format: 1\nparts:\n  p0: {}\n";
    for (int i = 1; i < count; ++i) {
        text += QString("  p%1: {parent: p%2}\n").arg(i).arg(nested ? i - 1 : 0);
    }
    return text;
}

} // namespace

class TreeFormatTest : public QObject {
    Q_OBJECT

private slots:
    void presetsAreAsTheWriterWritesThem() {
        QCOMPARE(presets().size(), 79);
        for (const Preset& entry : presets()) {
            QCOMPARE(QByteArray::fromStdString(formatTree(must(loadPlantFile(entry.path)))), contentsOf(entry.path));
            QVERIFY(contentsOf(entry.path).startsWith("format: 2\n") && QFile::exists(entry.thumbnailPath));
        }
    }

    void anyPlantSurvivesARoundTrip() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            const PlantSpec plant = randomPlant(seed);
            return must(parseTree(formatTree(plant), "")) == plant ? "" : formatTree(plant);
        }));
    }

    void namesStayText() {
        for (const char* name : {"null", "~", "Null", "true", "007", "# no", "a, [b]", "\"q\" \\", "- x", "*a", "%1",
                                 "楓 é", "{", "a\u00a0b", "---"}) {
            PlantSpec plant = preset("oak");
            plant.name = plant.parts[0].name = plant.parts[1].parent = name;
            must(savePlantFile(plant, m_folder.filePath("named.tree")));
            QVERIFY2(must(loadPlantFile(m_folder.filePath("named.tree"))) == plant, name);
        }
    }

    void aTypedFileReadsLikeACleanOne() {
        const PlantSpec plant = must(loadPlantFile(sourcePath("tests/fixtures/typed.tree")));
        QCOMPARE(plant.name, "Érable 楓");
        QCOMPARE(plant.height, 7.5F);
        QCOMPARE(plant.seed, 12);
        QCOMPARE(plant.crown.width, 0.9F);
        QCOMPARE(plant.crown.profile(0), 0.5F);
        QVERIFY(plant.barks[0].bark.color == Color::fromHex(0x6b5a48) &&
                plant.barks[0].bark.furrowColor == Color::fromHex(0x101010));
        QCOMPARE(plant.parts.size(), 3);
        QVERIFY(plant.parts[0].name == "tronc" && plant.parts[0].path.basis == LengthBasis::Height);
        QVERIFY(plant.parts[1].parent == "tronc" && plant.parts[1].attach.pattern == Pattern::Opposite);
        QVERIFY(plant.parts[2].attach.count == 3 && plant.parts[2].attach.density.value == 10);
    }

    void encodingsAndLineEndsMakeNoDifference() {
        const QString text = QString::fromUtf8(contentsOf(sourcePath("tests/fixtures/typed.tree")));
        const PlantSpec clean = must(parseTree(text.toStdString(), ""));
        const QString path = m_folder.filePath("chêne 木.tree");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                for (const char* end : {"\n", "\r\n", "\r"}) {
                    write(path, QStringEncoder(encoding, mark)(QString(text).replace("\n", end)));
                    if (encoding == QStringConverter::Utf8 || mark == QStringConverter::Flag::WriteBom) {
                        QVERIFY(must(loadPlantFile(path)) == clean);
                    } else {
                        VERIFY_CONTAINS(loadPlantFile(path).error().message.c_str(), "save the file as UTF-8");
                    }
                }
            }
        }
    }

    void otherEncodingsAreRefusedAtTheirLine() {
        const QString path = m_folder.filePath("a.tree");
        // Windows-1252, Shift-JIS, and UTF-8 that is cut within a letter.
        for (const char* ending : {"Ch\xea ne \x96 1\n", "\x8f\xbc\x82\xcc\x96\xd8\n", "\xe6\x9c"}) {
            write(path, QByteArray("format: 1\nparts: {}\nname: ") + ending);
            VERIFY_CONTAINS(loadPlantFile(path).error().message.c_str(),
                            "a.tree:3: this is not UTF-8 text; save the file as UTF-8");
        }
        write(path,
              QStringEncoder(QStringConverter::Utf32LE, QStringConverter::Flag::WriteBom)(u"format: 1\nparts: {}"_s));
        VERIFY_CONTAINS(loadPlantFile(path).error().message.c_str(), "save the file as UTF-8");
    }

    void aMergeConflictIsCalledOne() {
        const QString path = m_folder.filePath("a.tree");
        write(path,
              "format: 1\r\n<<<<<<< HEAD\r\nheight: 4\r\n=======\r\nheight: 5\r\n>>>>>>> theirs\r\nparts: {}\r\n");
        VERIFY_CONTAINS(loadPlantFile(path).error().message.c_str(), "a.tree:2: git has left a merge conflict here");
        write(path, "format: 1\nheight: 4\n>>>>>>> theirs\nparts: {}\n");
        VERIFY_CONTAINS(loadPlantFile(path).error().message.c_str(), "a.tree:3: git has left a merge conflict here");
    }

    void aSavedPlantThatWasCutShortIsAlwaysNoticed() {
        const std::string whole = formatTree(preset("lotus"));
        const std::size_t mark = whole.rfind("end: true");
        for (std::size_t length = 0; length < mark + 4; length += length + 100 < mark ? 89 : 1) {
            QVERIFY2(!parseTree(whole.substr(0, length), "a"), std::to_string(length).c_str());
        }
        const std::string half = whole.substr(0, whole.find('\n', whole.size() / 2) + 1);
        VERIFY_CONTAINS(refusalOf(QString::fromStdString(half)), "may have been cut short");
        QVERIFY(must(parseTree(whole.substr(0, mark) + "end: true", "a")) == preset("lotus"));
    }

    void aPlantThatCouldNotBeOpenedAgainIsNotSaved() {
        PlantSpec plant = preset("oak");
        plant.shapers.resize(65);
        VERIFY_CONTAINS(savePlantFile(plant, m_folder.filePath("many.tree")).error().message.c_str(),
                        "the limit is 64");
        QVERIFY(!QFile::exists(m_folder.filePath("many.tree")));
    }

    void mistakesNameTheLineAndTheCure_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* body, const char* message) { QTest::newRow(message) << body << message; };
        row("height: 7,5", "a.tree:2: height: '7,5' has a comma; write 7.5");
        row("height: 7 m", "a.tree:2: height: '7 m' is not a number");
        row("height: nan", "a.tree:2: height: 'nan' is not a number");
        row("height: 1e99", "a.tree:2: height: '1e99' is out of range; use 0.02 to 500");
        row("height:", "a.tree:2: 'height' has no value; write one, such as 10");
        row("seed: 1.5", "a.tree:2: seed: '1.5' has a fraction");
        row("\nhieght: 7", "a.tree:3: unknown key 'hieght'; did you mean 'height'?");
        row("height: 7\nHeight: 8", "a.tree:3: the key 'Height' repeats line 2");
        row("crown: 3", "a.tree:2: settings are expected here");
        row("crown: {width: 0,9}", "a.tree:2: width: '0,9' has a comma; write 0.9");
        row("bark:\n  color: #aabbcc", "a.tree:3: 'color' has no value; write one, such as \"#");
        row("bark:\n  color: brown", "a.tree:3: color: 'brown' is not a colour");
        row("crown:\n  profile: [[0, 0,5], [1, 1]]", "a.tree:3: profile: '[[0, 0, 5], [1, 1]]' is not a curve");
        row("crown:\n  profile: [[1, 1], [0, 1]]", "a.tree:3: profile: the point at 0 is out of order");
        row("parts:\n  a: {skin: woood}", "a.tree:3: skin: 'woood' is not one of the choices; did you mean 'wood'?");
        row("parts:\n  trunk: {}\n  b: {parent: trunc}",
            "a.tree:4: the parent 'trunc' is not a part; did you mean 'trunk'?");
        row("parts:\n  a: {parent: b}\n  b: {parent: a}", "is its own ancestor");
        row("parts:\n  a: {}\n  A: {}", "a.tree:4: there is already a part named 'A'");
        row("parts:\n  a.b: {}", "a.tree:3: 'a.b' cannot name a part");
        row("height: 7", "a.tree:2: the file has no 'parts', and may have been cut short");
        row("crown:\n\twidth: 1", "a.tree:3: ");
        row("parts: {}\n---\nformat: 1", "a.tree:4: a second document");
        row("crown: &a {width: *a}", "a.tree:2: an alias refers to the value that holds it");
    }

    void mistakesNameTheLineAndTheCure() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf("format: 1\n" + body + "\n"), message);
    }

    void otherFilesAreToldApart() {
        VERIFY_CONTAINS(refusalOf("future: 1\nformat: 3\n"), "a.tree:2: format 3 is newer than this Coppice");
        VERIFY_CONTAINS(refusalOf(""), "a.tree:1: this is not a Coppice plant");
        VERIFY_CONTAINS(refusalOf(","), "a.tree:1: ");
        VERIFY_CONTAINS(QString::fromStdString(loadPlantFile(presets()[0].thumbnailPath).error().message),
                        "this is not UTF-8 text");
        VERIFY_CONTAINS(QString::fromStdString(loadPlantFile(m_folder.path()).error().message), "this is a folder");
    }

    void limitsAreNamed() {
        QVERIFY(parseTree(chainOfParts(16, true).toStdString(), ""));
        VERIFY_CONTAINS(refusalOf(chainOfParts(17, true)), "a.tree:19: the limit is 16 levels");
        VERIFY_CONTAINS(refusalOf(chainOfParts(300, false)), "the limit is 256 parts");
        VERIFY_CONTAINS(refusalOf(QString(100, '[') + QString(100, ']')), "deeper than the limit of 64");
        VERIFY_CONTAINS(refusalOf(QString(3'000'000, '[')), "deeper than the limit of 64");
        QString aliases = "a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i) {
            aliases += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);
        }
        VERIFY_CONTAINS(refusalOf(aliases), "with its aliases expanded");

        QFile huge(m_folder.filePath("huge.tree"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((64 << 20) + 1));
        VERIFY_CONTAINS(QString::fromStdString(loadPlantFile(huge.fileName()).error().message), "limit of 64 MB");
    }

    void everyTruncationIsReadOrRefusedWithItsLine() {
        const std::string whole = contentsOf(sourcePath("tests/fixtures/typed.tree")).toStdString();
        for (std::size_t length = 0; length < whole.size(); ++length) {
            const Result<PlantSpec> plant = parseTree(whole.substr(0, length), "a");
            QVERIFY(
                plant ||
                QRegularExpression("^a:[1-9]\\d*: ").match(QString::fromStdString(plant.error().message)).hasMatch());
        }
    }

    void aFailedSaveSaysWhyAndLeavesNothing() {
        const Status saved = savePlantFile(preset("oak"), m_folder.filePath("missing/oak.tree"));
        VERIFY_CONTAINS(QString::fromStdString(saved.error().message),
                        QDir::toNativeSeparators("missing/oak.tree: cannot write the file: its folder does not exist"));
        QVERIFY(!QDir(m_folder.filePath("missing")).exists());
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TreeFormatTest)
#include "tst_tree_format.moc"
