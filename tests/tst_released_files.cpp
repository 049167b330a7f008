#include "core/build/forest_asset.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/placements/props_files.h"
#include "sdk/coppice_props.h"
#include "tests/support/files.h"
#include "tests/support/placed_plants.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

QString released(const QString& name) {
    return sourcePath("tests/fixtures/format-1/" + name);
}

QString ofFormat2(const QString& name) {
    return sourcePath("tests/fixtures/format-2/" + name);
}

/// The first word of the old file that the new one lacks, in order. A later release may add words, but loses none.
QString firstLostWord(const QString& oldPath, const QString& newPath) {
    const QRegularExpression position(R"((\w+): \{node: .*\K, at: (\[.*\]))"); // These are now listed apart.
    for (const QRegularExpressionMatch& node : position.globalMatch(QString::fromUtf8(contentsOf(oldPath)))) {
        if (!contentsOf(newPath).contains((node.captured(1) + ": " + node.captured(2)).toUtf8())) {
            return node.captured(1);
        }
    }
    const auto wordsOf = [&](const QString& path) {
        return QString::fromUtf8(contentsOf(path))
            .remove(position)
            .split(QRegularExpression("[\\s,{}\\[\\]/\"]+"), Qt::SkipEmptyParts);
    };
    const QStringList saved = wordsOf(newPath);
    qsizetype place = 0;
    for (const QString& word : wordsOf(oldPath).mid(2)) { // After the version.
        place = saved.indexOf(word, place) + 1;
        if (place == 0) {
            return word;
        }
    }
    return {};
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeOfFormat1OpensWhole() {
        const PlantSpec plant = must(loadPlantFile(released("plant.tree")));
        QVERIFY(plant.name == "Érable ancien" && plant.shapers.size() == 1 && plant.aftermath.state != nullptr);
        must(savePlantFile(plant, m_folder.filePath("plant.tree")));
        QCOMPARE(firstLostWord(released("plant.tree"), m_folder.filePath("plant.tree")), QString());
        QVERIFY(must(growWithModels(plant)).branches.size() > 100);
    }

    void aTreeOfFormat1KeepsTheThicknessThatItsCardsGave() {
        for (const auto& [style, radius] : {std::pair("single", 0.334F), std::pair("star", 0.563F)}) {
            write(m_folder.filePath("cards.tree"),
                  contentsOf(released("plant.tree")).replace("style: single", QByteArray("style: ") + style));
            must(savePlantFile(must(loadPlantFile(m_folder.filePath("cards.tree"))), m_folder.filePath("again.tree")));
            const Skeleton skeleton = must(growWithModels(must(loadPlantFile(m_folder.filePath("again.tree")))));
            QCOMPARE(skeleton.branches.size(), 472U);
            QVERIFY(std::abs(skeleton.nodes[0].radius - radius) < 0.001F);
        }
    }

    void aForestOfFormat1OpensWhole() {
        const ForestSpec forest = must(loadForestFile(released("wood.forest")));
        QCOMPARE(forest.layers.at(0).variations.at(1).plant, released("plant.tree").toStdString());
        must(saveForestFile(forest, m_folder.filePath("wood.forest")));
        QCOMPARE(firstLostWord(released("wood.forest"), m_folder.filePath("wood.forest")), QString());
    }

    void aCacheOfFormat1OpensWhole() {
        QCOMPARE(must(examineCache(released("wood.props"))).layers.at(1).plants, 99U);
        props::Reader cache;
        std::vector<props::Plant> plants;
        QCOMPARE(cache.openFile(released("wood.props").toStdString()), props::Fault::None);
        QCOMPARE(cache.read(cache.sectors().at(0), plants), props::Fault::None);
        QCOMPARE(plants.size(), 249U);
        const props::Plant& birch = *std::ranges::max_element(plants, {}, &props::Plant::layer);
        QVERIFY(glm::distance(Vec3(birch.x, birch.y, birch.z), Vec3(30, 3.466F, 30)) < 0.01F);
    }

    void aCacheOfFormat1IsStillFresh() {
        const ForestSpec forest = must(loadForestFile(released("wood.forest")));
        const ForestAsset ground = must(ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain}));
        must(checkFreshness(forest, *ground.terrain, released("wood.props")));
    }

    void filesOfFormat2OpenWhole() {
        for (const QString name : {"plant.tree", "ancient-oak.tree"}) {
            must(savePlantFile(must(loadPlantFile(ofFormat2(name))), m_folder.filePath(name)));
            QCOMPARE(firstLostWord(ofFormat2(name), m_folder.filePath(name)), QString());
        }
        for (const QString name : {"wood.forest", "valley.forest"}) {
            must(saveForestFile(must(loadForestFile(ofFormat2(name))), m_folder.filePath(name)));
            QCOMPARE(firstLostWord(ofFormat2(name), m_folder.filePath(name)), QString());
        }
        QCOMPARE(must(loadForestFile(ofFormat2("wood.forest"))).terrain.splatFlip, ImageFlip::On);
        const QString biome = m_folder.filePath("heath.biome");
        const Biome heath = must(loadBiomeFile(ofFormat2("heath.biome").toStdString()));
        write(biome, QByteArray::fromStdString(formatBiomeFor(heath, biome)));
        QCOMPARE(firstLostWord(ofFormat2("heath.biome"), biome), QString());
    }

    void aTreeOfFormat2KeepsItsBranches() {
        const Skeleton skeleton = must(growWithModels(must(loadPlantFile(ofFormat2("ancient-oak.tree")))));
        QCOMPARE(skeleton.branches.size(), 731U);
        QVERIFY(std::abs(skeleton.nodes[0].radius - 0.8956F) < 0.001F);
    }

    void aForestOfFormat2KeepsItsPlacements() {
        const ForestAsset valley = placed(must(loadForestFile(ofFormat2("valley.forest"))));
        QVERIFY(valley.placements->orphans.empty());
        for (const auto& [layer, count, centre] :
             {std::tuple("oaks", 38U, Vec3(67.2905F, 4.6018F, 59.1358F)),
              std::tuple("heath canopy", 97U, Vec3(87.5967F, 4.4314F, 58.3347F))}) {
            const Plants plants = plantsOf(valley, layer);
            QCOMPARE(plants.size(), count);
            Vec3 sum(0);
            for (const PlacedPlant& plant : plants) {
                sum += plant.position;
            }
            QVERIFY(glm::distance(sum / static_cast<float>(count), centre) < 0.001F);
        }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "tst_released_files.moc"
