#include "core/base/random.h"
#include "core/forest/forest_parameters.h"
#include "core/project/forests/forest_format.h"
#include "core/project/forests/forest_merge.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QProcess>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr const char* commented = R"(# The north wood.
format: 2
name: "Wood #1"  # Not final.
terrain: {extent: 300}  # Agreed with design.
layers:
  # The artist's own: don't thin.
  trees:
    density: 120  # Was 140.
    variations: [{plant: oak}]
    rules:
      slope: {node: slope}
      # Keeps off cliffs.
      flat: {node: mapping, label: 'it''s # 2', value: slope}
things:
  - {class: well, x: 1, z: 1}
  - {class: gate, x: 2, z: 2}  # Locked at night.
# The end.
)";

ForestSpec common() {
    return must(parseForest(commented, "base"));
}

QString savedAgain(const ForestSpec& forest) {
    return QString::fromStdString(formatForest(must(parseForest(formatForest(forest), "saved"))));
}

} // namespace

class ForestMergingTest : public QObject {
    Q_OBJECT

private slots:
    void commentsSurviveASaveInTheirPlaces() {
        ForestSpec forest = common();
        QCOMPARE(forest.comments.all.size(), 8U);
        forest.props.erase(forest.props.begin());
        forest.layers[0].density = 90;
        const QString text = savedAgain(forest);
        QCOMPARE(text.toStdString(), formatForest(forest));
        QVERIFY(text.startsWith("# The north wood.\nformat: 2\n") && text.endsWith("end: true\n# The end.\n"));
        for (const char* lines : {"\"  # Not final.\n", "\nterrain:  # Agreed with design.\n",
                                  "  # The artist's own: don't thin.\n  trees:\n", "density: 90  # Was 140.\n",
                                  "      # Keeps off cliffs.\n      flat: ", "}  # Locked at night.\nstrokes"}) {
            VERIFY_CONTAINS(text, lines);
        }
        forest.layers.clear();
        QVERIFY(must(parseForest(formatForest(forest), "saved")) == forest);
    }

    void aCommentOnAnyLineSurvives() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            ForestSpec plain = common();
            plain.comments = {};
            QStringList lines = QString::fromStdString(formatForest(plain)).split('\n', Qt::SkipEmptyParts);
            for (QString& line : lines) {
                line += random.unit() < 0.2F ? QString("  # it's \"%1").arg(random.bits()) : QString();
            }
            const std::string text = (lines.join('\n') + '\n').toStdString();
            return formatForest(must(parseForest(text, "commented"))) == text ? "" : "the text changed";
        }));
    }

    void plainGitMergesAMoveAndAnEditOfOneNode() {
        NEEDS_LINUX("It runs git");
        const QTemporaryDir folder;
        std::array forests{common(), common(), common()};
        forests[0].layers[0].rules.nodes[1].position = {7, 9};
        must(setParameterFromText(forests[2], "layers.trees.rules.flat.upper", "30"));
        QStringList files{"merge-file"};
        for (const ForestSpec& forest : forests) {
            files << folder.filePath(QString::number(files.size()));
            write(files.back(), QByteArray::fromStdString(formatForest(forest)));
        }
        QCOMPARE(QProcess::execute("git", files), 0);
        forests[2].layers[0].rules.nodes[1].position = {7, 9};
        QVERIFY(must(parseForest(contentsOf(files[1]).toStdString(), "merged")) == forests[2]);
    }

    void whatEachSideAddsIsKept() {
        std::array sides{common(), common()};
        for (int side = 0; side < 2; ++side) {
            ForestSpec& forest = sides[side];
            const auto mark = static_cast<float>(side + 5);
            forest.layers.push_back({.name = "layer", .density = mark, .variations = {{}}});
            forest.grounds.push_back({.name = "ground", .size = mark});
            forest.strokes = {{Brush::Density, mark, 1, 0, "layer", {{1, 1}}},
                              {Brush::Ground, mark, 1, 5, "", {{1, 1}}}};
            forest.props.push_back({.className = "flag", .x = mark});
            forest.corrections.push_back({.layer = "trees", .fromX = mark});
            forest.rivers.push_back({.name = "river", .width = mark, .points = {{0, 0}, {9, 9}}});
        }
        sides[0].props[1].yaw = 45;
        sides[1].props[1].scale = 2;
        sides[1].props.erase(sides[1].props.begin());
        sides[1].comments.all.push_back({"# Theirs.", {"haze"}});
        const ForestSpec merged = must(mergeForests(common(), sides[0], sides[1]));
        QVERIFY(merged.layers.size() == 3 && merged.strokes.size() == 4 && merged.corrections.size() == 2 &&
                merged.rivers.size() == 2);
        for (const Stroke& stroke : merged.strokes) { // Each still paints its own side's.
            QCOMPARE(stroke.brush == Brush::Density
                         ? std::ranges::find(merged.layers, stroke.layer, &ForestLayer::name)->density
                         : merged.grounds[roundToInt(stroke.value)].size,
                     stroke.radius);
        }
        QVERIFY(merged.props.size() == 3 && merged.props[0].yaw == 45 && merged.props[0].scale == 2 &&
                merged.props[2].x == 6);
        QCOMPARE(merged.comments.all.size(), 9U);
    }

    void aSettingThatBothChangedIsNamed() {
        std::array sides{common(), common()};
        sides[0].layers[0].density = 1;
        sides[1].layers[0].density = 2;
        VERIFY_CONTAINS(QString::fromStdString(mergeForests(common(), sides[0], sides[1]).error().message),
                        "layers.trees.density");
        sides[1].layers.clear();
        VERIFY_CONTAINS(QString::fromStdString(mergeForests(common(), sides[0], sides[1]).error().message),
                        "layers.trees");
    }
};

QTEST_GUILESS_MAIN(ForestMergingTest)
#include "tst_forest_merging.moc"
