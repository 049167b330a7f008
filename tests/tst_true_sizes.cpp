#include "core/build/plant_model.h"
#include "core/forest/forms.h"
#include "core/plant/grow/true_sizes.h"
#include "core/plant/mesh/wood_surface.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include "core/project/plants/plant_files.h"
#include <QTest>

// The ratios in true-sizes.csv are the 10th to 90th percentile of each genus's open-grown trees of 30 cm or more, in
// McPherson, van Doorn and Peper, Urban Tree Database, USDA Forest Service, 2016. Its overdraw is the first release's.

using namespace coppice;
using namespace coppice::test;

namespace {

enum Measure { Height, WidthPerHeight, LeafCentimetres, HeightPerDiameter, WidthPerDiameter, BasePerHeight, Measures };
constexpr int overdrawColumn = 1 + Measures;
using Sizes = std::array<float, Measures>;

Sizes sizesOf(const PlantAsset& asset) {
    const TrueSizes sizes = trueSizesOf(asset.spec, asset.mesh->skeleton);
    const float height = asset.mesh->height();
    const float width = asset.mesh->width();
    return {height,
            width / height,
            100 * sizes.leafLength,
            height / sizes.trunkDiameter,
            width / sizes.trunkDiameter,
            sizes.crownBase / height};
}

/// Each measure's values over ten seeds, in order.
std::array<std::vector<float>, Measures> tenSeedsOf(PlantSpec plant) {
    PlantAssetBuilder builder;
    std::array<std::vector<float>, Measures> all;
    for (plant.seed = 1; plant.seed <= 10; ++plant.seed) {
        const Sizes sizes = sizesOf(must(builder.build(plant, {}, TextureQuality::Draft)));
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            all[i].insert(std::ranges::upper_bound(all[i], sizes[i]), sizes[i]);
        }
    }
    return all;
}

float medianOf(const std::vector<float>& sorted) {
    return (sorted[4] + sorted[5]) / 2;
}

/// `range` is as "3-4.5". An empty one holds anything.
QString missOf(const QString& what, float value, const QString& range) {
    const bool holds =
        range.isEmpty() || (value >= range.section('-', 0, 0).toFloat() && value <= range.section('-', 1).toFloat());
    return holds ? QString() : QString("%1 is %2, not %3. ").arg(what).arg(static_cast<double>(value)).arg(range);
}

QList<QStringList> rowsOfTable() {
    QList<QStringList> rows;
    for (const QByteArray& line : contentsOf(sourcePath("tests/fixtures/true-sizes.csv")).trimmed().split('\n')) {
        rows << QString(line).split(',');
    }
    return rows;
}

bool isSampled(const QString& name) {
    return std::ranges::count(sampledPresets(), name, &Preset::name) > 0;
}

} // namespace

class TrueSizesTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedHasItsSizeAndTheirMedianItsProportions_data() {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : rowsOfTable().mid(1)) {
            if (!row[overdrawColumn].isEmpty() || isSampled(row[0])) { // The first twenty are always tried.
                QTest::newRow(qPrintable(row[0])) << row;
            }
        }
    }

    void everySeedHasItsSizeAndTheirMedianItsProportions() {
        QFETCH(QStringList, row);
        const QStringList headings = rowsOfTable().front();
        const auto all = tenSeedsOf(quickPreset(qPrintable(row[0])));
        QString misses;
        for (int i = 0; i < Measures; ++i) {
            for (const float value :
                 i <= WidthPerHeight ? std::vector{all[i].front(), all[i].back()} : std::vector{medianOf(all[i])}) {
                misses += missOf(headings[1 + i], value, row[1 + i]);
            }
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses));
        QVERIFY2(all[Height].back() > 1.04F * all[Height].front(), "the seeds are all of a size");
    }

    void aVineThatHasNotSproutedHasASurface() {
        const PlantSpec plant = with(quickPreset("ancient-oak"), {"age=0.5"});
        const PlantAsset asset = must(PlantAssetBuilder().build(plant));
        const Skeleton& skeleton = asset.mesh->skeleton;
        QVERIFY(std::ranges::count(skeleton.branches, 0.0F, &Branch::length) > 0);
        for (std::uint32_t branch = 0; branch < skeleton.branches.size(); ++branch) {
            QVERIFY(std::isfinite(glm::length(WoodSurface(plant.wood, skeleton, branch).axisAt(0).position)));
        }
    }

    void everyPlantOfTheLibraryHasARow() {
        QStringList named;
        for (const QStringList& row : rowsOfTable()) {
            named << row[0];
        }
        const QStringList unmeasured{"hero", "flowers", "fantasy", "examples"};
        for (const Preset& each : presets()) {
            QVERIFY2(named.contains(each.name) || unmeasured.contains(each.group), qPrintable(each.name));
        }
    }

    /// From the same database by height, and for stands from Weiser et al. 2022, doi:10.1594/PANGAEA.942856.
    void youngTreesAndThoseInAStandAreAsSlenderAsRealOnes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<float>("age");
        QTest::addColumn<QStringList>("ranges");
        const QMap<QString, QStringList> byHeight{{"oak", {"34-110", "25-78", "17-56"}},
                                                  {"maple", {"39-144", "23-87", "20-56"}},
                                                  {"pine", {"22-82", "18-56", "19-52"}},
                                                  {"spruce", {"27-64", "19-53", "19-42"}}};
        for (const QString& name : byHeight.keys()) {
            for (const float age : {0.2F, 0.35F, 0.5F}) {
                QTest::addRow("%s at %g", qPrintable(name), static_cast<double>(age)) << name << age << byHeight[name];
            }
        }
        QTest::newRow("oak in a stand") << "oak" << 1.0F << QStringList{"55-93"};
        QTest::newRow("beech in a stand") << "beech" << 1.0F << QStringList{"55-80"};
        QTest::newRow("pine in a stand") << "pine" << 1.0F << QStringList{"53-70"};
    }

    void youngTreesAndThoseInAStandAreAsSlenderAsRealOnes() {
        QFETCH(QString, name);
        QFETCH(float, age);
        QFETCH(QStringList, ranges);
        PlantSpec plant = inForm(quickPreset(qPrintable(name)), age == 1 ? Form::Stand : Form::Open);
        plant.age = age;
        const auto all = tenSeedsOf(plant);
        const float height = medianOf(all[Height]);
        const QString miss =
            missOf(QString("at %1 m, height by diameter").arg(static_cast<double>(height)),
                   medianOf(all[HeightPerDiameter]), ranges.value(height < 5 ? 0 : (height < 9 ? 1 : 2), ranges[0]));
        QVERIFY2(miss.isEmpty(), qPrintable(miss));
    }

    void aPresetIsWithinItsBudgets_data() {
        QTest::addColumn<QString>("name");
        for (const Preset& each : sampledPresets()) {
            QTest::newRow(qPrintable(each.name)) << each.name;
        }
    }

    /// As a plain glTF has it, with a back face for each card.
    void aPresetIsWithinItsBudgets() {
        QFETCH(QString, name);
        const PlantAsset asset = must(PlantAssetBuilder().build(preset(qPrintable(name))));
        const LodFigures finest = figuresOf(must(modelOf(asset, false)))[0];
        QVERIFY2(finest.triangles <= (name == "grass-card" ? 39 : 60'000),
                 qPrintable(QString::number(finest.triangles)));
        for (const QStringList& row : rowsOfTable()) {
            if (row[0] == name && !row[overdrawColumn].isEmpty()) {
                QVERIFY2(finest.overdraw < row[overdrawColumn].toFloat() + 0.05F,
                         qPrintable(QString::number(static_cast<double>(finest.overdraw))));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TrueSizesTest)
#include "tst_true_sizes.moc"
