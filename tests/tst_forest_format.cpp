#include "core/forest/forest_schema.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_format.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"
#include "tests/support/random_values.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

template <class T>
QString refusalOf(const Result<T>& result) {
    return result || result.error().kind != Error::Kind::BadInput ? "no refusal"
                                                                  : QString::fromStdString(result.error().message);
}

template <class Item>
std::vector<Item> randomItems(const Schema<Item>& schema, std::size_t count, Random& random) {
    std::vector<Item> items(count);
    for (std::size_t i = 0; i < count; ++i) {
        randomise(schema, items[i], random);
        if constexpr (requires { items[i].name; }) {
            items[i].name = "item " + std::to_string(count - i); // Not in the order of the alphabet.
        }
    }
    return items;
}

std::vector<Vec2> randomPlaces(Random& random) {
    std::vector<Vec2> places(random.bits() % 5);
    std::ranges::generate(places, [&] { return Vec2{random.between(-50, 900), random.unit() * 1e-6F}; });
    return places;
}

/// With `count` of each kind of item.
ForestSpec randomForest(std::uint64_t seed, std::size_t count) {
    Random random(seed);
    ForestSpec forest;
    randomise(forestSchema(), forest, random);
    forest.grounds = randomItems(groundSchema(), count + 1, random);
    forest.layers = randomItems(layerSchema(), count, random);
    forest.roads = randomItems(roadSchema(), count, random);
    forest.areas = randomItems(areaSchema(), count, random);
    forest.props = randomItems(propSchema(), count, random);
    forest.strokes = randomItems(strokeSchema(), count, random);
    for (std::size_t i = 0; i < count; ++i) {
        forest.layers[i].variations = randomItems(variationSchema(), count - 1 - i + count % 2, random);
        forest.roads[i].points = randomPlaces(random);
        forest.areas[i].points = randomPlaces(random);
        forest.strokes[i].dabs = randomPlaces(random);
    }
    return forest;
}

} // namespace

class ForestFormatTest : public QObject {
    Q_OBJECT

private slots:
    void anyForestSurvivesARoundTrip() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            const ForestSpec forest = randomForest(seed, seed % 4);
            return must(parseForest(formatForest(forest), "")) == forest ? "" : formatForest(forest);
        }));
    }

    void presetsAreFoundByName() {
        for (const Preset& preset : forestPresets()) {
            QCOMPARE(locateForest(preset.name.toUpper()).value_or(""), preset.path);
            QVERIFY(!must(loadForestFile(preset.path)).layers.empty());
        }
        QCOMPARE(locateForest("gone.FOREST").value_or(""), "gone.FOREST");
        QVERIFY(!locateForest("oak") && !locateForest("oak.tree"));
    }

    void namesStayText() {
        for (const char* name : {"null", "~", "true", "007", "# no", "a, [b]", "a}", "\"q\" \\", "- x", "*a", "%1",
                                 "楓 é", "{", "a\u00a0b", "---", "? a", "a #b"}) {
            ForestSpec forest = randomForest(1, 1);
            forest.name = forest.layers[0].name = forest.roads[0].name = forest.grounds[0].name = name;
            forest.strokes[0].layer = forest.layers[0].areas = name;
            forest.props[0].className = std::string(name) + ": x";
            must(saveForestFile(forest, m_folder.filePath("named.forest")));
            QVERIFY2(must(loadForestFile(m_folder.filePath("named.forest"))) == forest, name);
        }
    }

    void filesMoveWithTheForestAndPresetsStayNames() {
        const auto at = [&](const QString& file) { return m_folder.filePath(file).toStdString(); };
        const auto forestIn = [&](const QString& folder) {
            ForestSpec forest = randomForest(2, 1);
            forest.terrain.file = at(folder + "/höhe.r16");
            forest.grounds[0].scan.color = at(folder + "/maps/moss.png");
            forest.layers[0].variations = {{.plant = "birch"}, {.plant = at(folder + "/plants/a, b.tree")}};
            forest.props[0].plant = at("hut, old.glb");
            return forest;
        };
        QVERIFY(QDir(m_folder.path()).mkdir("old"));
        must(saveForestFile(forestIn("old"), m_folder.filePath("old/wood.forest")));
        QVERIFY(QDir(m_folder.path()).rename("old", "new"));
        QVERIFY(must(loadForestFile(m_folder.filePath("new/wood.forest"))) == forestIn("new"));
    }

    void aTypedFileReadsLikeACleanOne() {
        const QString typed =
            "# By hand\nFormat: 1\nTerrain: {Extent: '200', Hill-Size: 9e1}\nlayers:\n  Érables:\n"
            "    Arrangement: ROWS\n    variations: [{plant: maple}]\nroads: {lane: {points: '1 2,3.5  4,'}}\n";
        ForestSpec clean;
        clean.terrain.extent = 200;
        clean.terrain.hillSize = 90;
        clean.layers = {{.name = "Érables", .arrangement = Arrangement::Rows, .variations = {{.plant = "maple"}}}};
        clean.roads = {{.name = "lane", .points = {{1, 2}, {3.5F, 4}}}};
        clean.comments.all = {{"# By hand"}};
        write(m_folder.filePath("typed.forest"),
              QStringEncoder(QStringConverter::Utf16LE,
                             QStringConverter::Flag::WriteBom)(QString(typed).replace("\n", "\r\n")));
        QVERIFY(must(loadForestFile(m_folder.filePath("typed.forest"))) == clean);
    }

    void mistakesNameTheLineAndTheCure_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& body, const char* message) { QTest::newRow(message) << body << message; };
        row("layers:\n  a:\n    spacing: 2,5", "a.forest:4: spacing: '2,5' has a comma; write 2.5");
        row("layers:\n  a:\n    spacing: 0", "a.forest:4: spacing: '0' is out of range; use 0.02 to 1000");
        row("layers:\n  a:\n    densty: 3", "a.forest:4: unknown key 'densty'; did you mean 'density'?");
        row("layers:\n  a: {}\n  A: {}", "a.forest:4: the name 'A' is taken");
        row("layers:\n  Placed: {}", "a.forest:3: the name 'Placed' is kept for props");
        row("areas:\n  a;b: {}", "a.forest:3: 'a;b' cannot be a name");
        row("layers:\n  - density: 3", "a.forest:2: settings are expected here");
        row("layers:\n  a:\n    variations: oak", "a.forest:4: 'variations' needs a list");
        row("grounds: []", "a.forest:2: 'grounds' needs a list");
        row("roads:\n  a:\n    points: 1,5 2, 3 4", "a.forest:4: points: '1' is not a place");
        row("strokes:\n  - {dabs: '1 2, 3 inf'}", "a.forest:3: dabs: 'inf' is not a number");
        row("things:\n  - {x: 1}\n  - {x: 1,5, z: 2}", "a.forest:4: x: '1,5' has a comma");
        row("seed: 2\nSeed: 3", "a.forest:3: the key 'Seed' repeats line 2");
        row("seed: 2", "a.forest:2: the file has no 'layers', and may have been cut short");
        row("end_mark: true\nlayers:\n  a: {}", "a.forest:4: the file has no last line 'end: true'");
        row("parts: {}", "a.forest:2: unknown key 'parts'");
        row("grounds: [" + QString("{}, ").repeated(256) + "]", "'grounds' has too many entries; the limit is 255");
        row("layers: {" + QString("a: {}, ").repeated(65) + "}", "'layers' has too many entries; the limit is 64");
    }

    void mistakesNameTheLineAndTheCure() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf(parseForest("format: 1\n" + body.toStdString() + "\n", "a.forest")), message);
    }

    void otherFilesAreToldApart() {
        VERIFY_CONTAINS(refusalOf(parseForest("rules: 1\nformat: 3\n", "a")), "a:2: format 3 is newer");
        VERIFY_CONTAINS(refusalOf(parseForest("", "a")), "a:1: this is not a Coppice forest");
    }

    void everyTruncationOfASavedFileIsRefusedWithItsLine() {
        const std::string whole = formatForest(randomForest(3, 1));
        const QRegularExpression place("^a:[1-9]\\d*: ");
        for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
            const QString refusal = refusalOf(parseForest(whole.substr(0, length), "a"));
            QVERIFY2(place.match(refusal).hasMatch(), whole.substr(0, length).c_str());
        }
    }

    void theMostPropsAndThousandsOfStrokesReopen() {
        ForestSpec forest;
        forest.props.assign(limits::props, {.plant = "oak"});
        forest.strokes.assign(5000, {.dabs = std::vector(100, Vec2(1.5F, 2))});
        must(saveForestFile(forest, m_folder.filePath("full.forest")));
        QVERIFY(must(loadForestFile(m_folder.filePath("full.forest"))) == forest);
    }

    void aSaveThatCouldNotBeReopenedLeavesTheOldFile() {
        const QString path = m_folder.filePath("kept.forest");
        ForestSpec forest;
        must(saveForestFile(forest, path));
        forest.strokes = {{.dabs = std::vector(forestFileValues, Vec2(0))}};
        VERIFY_CONTAINS(refusalOf(saveForestFile(forest, path)), "kept.forest: the file would pass the limit");
        QVERIFY(must(loadForestFile(path)) == ForestSpec());
    }

    void eachPathReachesItsOwnValue() {
        const ForestSpec target = randomForest(4, 3);
        ForestSpec forest = randomForest(5, 3);
        for (const Parameter& parameter : listParameters(target)) {
            must(setParameterFromText(forest, parameter.path, formatValue(*parameter.info, parameter.value)));
            QVERIFY2(*parameter.info->label != 0 && *parameter.info->help != 0, parameter.path.c_str());
        }
        QVERIFY(forest.layers == target.layers && forest.props == target.props && forest.terrain == target.terrain);
        QCOMPARE(listParameters(forest, "things.1.").size(), propSchema()[0].fields.size());
        VERIFY_CONTAINS(refusalOf(setParameterFromText(forest, "layers.item 1.spacng", "1")),
                        "did you mean 'layers.item 1.spacing'?");
    }

    void anAbsurdDensityOpensAndRowsGreyItOut() {
        ForestSpec forest = must(parseForest("format: 1\nlayers: {a: {density: 1e9}}", ""));
        QVERIFY(listParameters(forest, "layers.a.density").at(0).enabled);
        must(setParameterFromText(forest, "layers.a.arrangement", "rows"));
        QVERIFY(!listParameters(forest, "layers.a.density").at(0).enabled);
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ForestFormatTest)
#include "tst_forest_format.moc"
