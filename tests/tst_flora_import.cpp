#include "core/base/text.h"
#include "core/build/plant_asset.h"
#include "core/plant/spec/part_tree.h"
#include "core/project/plants/flora_import.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

Result<PlantSpec> imported(std::string_view text, std::vector<std::string>* notes = nullptr) {
    std::vector<std::string> unwanted;
    return importFlora(text, "elm.tree.ron", {}, notes != nullptr ? *notes : unwanted);
}

} // namespace

class FloraImportTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeKeepsItsMeasures() {
        std::vector<std::string> notes;
        const PlantSpec plant = must(imported(R"(#![enable(implicit_some)]
            // A comment.
            (
                seed: 7, style: Toon, /* another */
                trunk: (height: 12.0, radius: 0.4, taper: 0.5, taper_curve: 1.0, twist: NaN,),
                branches: (start: 0.5, end: 1.0, density: 2, length: 0.25, length_variation: 0, apical_dominance: 0, recursion: 2, sub_branch_count: 3),
                foliage: (style: StarBurst, color: Srgba((red: 1.0, green: 0.2, blue: 0.0, alpha: 1.0)), scan: Some(Oak), autumn: None, fruit: Some((radius: 0.05))),
                wind: (sway: 3.0, flutter_frequency: 2.0),
            ))",
                                              &notes));
        QVERIFY(plant.name == "elm" && plant.seed == 7 && plant.look == Look::Toon &&
                plant.foliages[0].leaf.color == Color::fromHex(0xff3300));
        QVERIFY(plant.foliages[0].fruit.count == 0.125F && plant.foliages[0].fruit.size == 0.1F &&
                !plant.foliages[0].autumn.isDeciduous && findPart(plant, "leaves")->cards.style == CardStyle::Star);
        const Skeleton skeleton = must(buildPlantMesh(plant, plainCards())).skeleton;
        const std::span<const Node> trunk = skeleton.nodesOf(skeleton.branches[0]);
        QVERIFY(std::abs(trunk.back().position.y - 12) < 0.01F && std::abs(trunk[0].radius - 0.4F) < 0.02F &&
                std::abs(trunk.back().radius - 0.2F) < 0.03F);
        QCOMPARE(std::ranges::count(skeleton.branches, 1, &Branch::part), 12);
        QCOMPARE(std::ranges::count(skeleton.branches, 3, &Branch::part), 12 * 9);
        QVERIFY(std::abs(skeleton.branches[1].length - 3) < 0.01F);
        const QString listed = QString::fromStdString(join(notes));
        QVERIFY2(listed.contains("wind.flutter_frequency") && listed.contains("foliage.scan") &&
                     !listed.contains("wind.sway") && plant.response.sway == 3,
                 qPrintable(listed));
    }

    void valuesOutOfRangeAreHeldAndTheResultSaves() {
        for (const char* text :
             {"()", "(trunk: (height: 0, radius: 0))",
              "(trunk: (height: 1e30, taper: -4), branches: (density: 0.01, length: 99, start: 1, end: 0))",
              "(seed: 18446744073709551615, foliage: (leaf_size: 0, placement: TipClusters))",
              "(branches: (strands: (density: 1, clearance: -100), recursion: 0))",
              "(crown: Hull(tiers: 3), trunk_style: Prism(5), foliage: (enabled: false))"}) {
            const PlantSpec plant = must(imported(text));
            QVERIFY2(must(parseTree(formatTree(plant), "saved")) == plant, text);
            QVERIFY2(std::isfinite(must(buildPlantMesh(plant, plainCards())).height()), text);
        }
    }

    void faultsNameTheLineAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& text, const QString& message) {
            QTest::newRow(name) << text << message;
        };
        row("misspelt", "(\ntrunk: (hieght: 3))", ":2: 'hieght' is not a field here; did you mean 'height'?");
        row("unknown", "(split: (zzz: 3))", "enabled, probability, angle");
        row("twice", "(seed: 1,\n\nseed: 2)", ":3: 'seed' is given twice");
        row("decimal comma", "(trunk: (height: 3,5))", "write decimals with a point");
        row("no comma", "(seed: 1\nstyle: Toon)", ":2: a comma is missing");
        row("word for a number", "(seed: many)", "seed: 'many' is not a number");
        row("choice", "(style: Tune)", "'Tune' is not a choice");
        row("colour", "(trunk_color: Red)", "not a colour");
        row("no record", "(trunk: 5)", "not a record");
        row("cut short", "(trunk: (height: 3", "ends too soon");
        row("empty", "", "ends too soon");
        row("deep", QString("(").repeated(9999), "limit of 64");
    }

    void faultsNameTheLineAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Result<PlantSpec> plant = imported(text.toStdString());
        QVERIFY(!plant && plant.error().message.starts_with("elm.tree.ron:"));
        VERIFY_CONTAINS(QString::fromStdString(plant.error().message), message);
    }
};

QTEST_GUILESS_MAIN(FloraImportTest)
#include "tst_flora_import.moc"
