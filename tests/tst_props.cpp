#include "sdk/coppice_props.h"

#include "core/build/forest_asset.h"
#include "core/forest/rules/catalogue.h"
#include "core/project/forests/forest_files.h"
#include "core/project/placements/props_files.h"
#include "tests/support/command_runner.h"
#include "tests/support/exports.h"
#include "tests/support/heightmaps.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace coppice;
using namespace coppice::test;
using props::Fault;

namespace {

ForestSpec wood() {
    ForestSpec forest{.sectorSize = 64, .terrain = {.extent = 128, .high = 25, .samples = 33}};
    forest.layers = {
        {.name = "trees",
         .density = 300,
         .spacing = 4,
         .groveSize = 0,
         .slopeHigh = 90,
         .variations = {{.plant = "oak", .tint = {1, 2, 3}, .rotationPerForce = 7, .restitution = 0.25F},
                        {.plant = "birch", .seeds = 16}}},
        {.name = "bushes",
         .density = 1e6,
         .spacing = 1,
         .slopeHigh = 90,
         .variations = {{.plant = "shrub", .scaleLow = 0.1F, .scaleHigh = 9, .tilt = 1, .neighbourhood = 0}}}};
    forest.props = {{.className = "house", .x = 90, .z = 90},
                    {.plant = "pine", .x = 9, .z = 9, .yaw = 725},
                    {.plant = "fir", .x = -40, .z = 30},
                    {.plant = "pine", .x = 70, .z = 70, .lift = 2}};
    return forest;
}

ForestAsset baked(const ForestSpec& forest) {
    return must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements}));
}

std::vector<props::Plant> plantsOf(const props::Reader& cache, const props::Sector& sector, double share = 1) {
    std::vector<props::Plant> plants;
    return cache.read(sector, plants, share) == Fault::None ? plants : throw std::runtime_error("unreadable sector");
}

Fault faultIn(const QByteArray& bytes) {
    const std::vector<char> exact(bytes.begin(), bytes.end()); // So that a sanitizer sees any overrun.
    return props::Reader().openMemory(exact.data(), exact.size());
}

template <class T>
QString messageIn(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(result.error().message);
}

} // namespace

class PropsTest : public QObject, CommandRunner {
    Q_OBJECT

private slots:
    void theReaderGetsTheBakedPlants() {
        ForestSpec forest = wood();
        QDir(m_folder.path()).mkdir("plants");
        must(savePlantFile(quickPreset("shrub"), m_folder.filePath("plants/low.tree")));
        forest.layers[1].variations[0].plant = m_folder.filePath("plants/low.tree").toStdString();
        const props::Reader cache = opened(forest);
        const std::vector<props::Layer>& layers = cache.forest().layers;
        QVERIFY(layers.size() == 3 && layers[1].name == "bushes" && layers[0].spacing == 4 &&
                layers[2].name == "placed");
        const props::Variation& oak = layers[0].variations[0];
        QVERIFY(oak.model == "oak" && oak.tint[2] == 3 && oak.rotationPerForce == 7 && oak.restitution == 0.25F);
        QCOMPARE(layers[1].variations[0].model, "plants/low.tree");
        QCOMPARE(layers[2].variations.size(), 2U);

        const ForestAsset asset = baked(forest);
        std::size_t matched = 0;
        for (const Sector& sector : asset.placements->sectors) {
            for (const props::Plant& read : plantsOf(cache, *cache.find(sector.index.x, sector.index.y))) {
                const auto own = std::ranges::find_if(sector.layers[read.layer], [&](const PlacedPlant& plant) {
                    return glm::distance(plant.position, Vec3(read.x, read.y, read.z)) < 0.001F;
                });
                QVERIFY(own != sector.layers[read.layer].end());
                QVERIFY(std::abs(std::remainder(own->yaw - read.yaw, 360.0F)) < 0.051F);
                QVERIFY(std::abs(read.scale / own->scale - 1) < 0.0005F);
                QVERIFY(glm::distance(onMap(own->axis()), Vec2(read.leanX, read.leanZ)) < 1e-5F);
                if (read.layer == 2) {
                    QCOMPARE(read.variant, own->variation);
                    QCOMPARE(layers[2].variations[read.variation].model, forest.props[own->variation].plant);
                } else {
                    QVERIFY(read.variation == own->variation && read.variant == own->variant &&
                            read.random == own->rank);
                }
                ++matched;
            }
        }
        QVERIFY(matched > 5000 && matched == asset.placements->count());
        QVERIFY(cache.find(2, 0) == nullptr);
        QVERIFY2(file("wood.props").size() <= 16 * static_cast<qsizetype>(matched), "more than 16 bytes a plant");
    }

    void aSparseForestStillTakesSixteenBytesAPlant() {
        ForestSpec forest = wood();
        forest.sectorSize = 128;
        forest.terrain = {.extent = 2000, .high = 400, .samples = 65};
        forest.layers.pop_back();
        forest.layers[0].density = 10;
        opened(forest);
        const std::size_t plants = must(examineCache(path())).plants;
        QVERIFY(plants > 3000 && file("wood.props").size() <= 16 * static_cast<qsizetype>(plants));
    }

    void roundingKeepsTheSpacing() {
        for (const float extent : {16.0F, 8000.0F, 30000.0F}) {
            ForestSpec forest{.sectorSize = extent == 16 ? 16.0F : 100.0F,
                              .terrain = {.extent = extent, .high = 0, .landform = Landform::Flat, .samples = 3}};
            const float far = extent - 8;
            forest.areas = {
                {"bed", AreaKind::Region, {{far, far}, {far + 2, far}, {far + 2, far + 2}, {far, far + 2}}}};
            forest.layers = {{.name = "moss",
                              .density = 1e9,
                              .spacing = 0.03F,
                              .areas = "bed",
                              .variations = {{.neighbourhood = 0}}}};
            const props::Reader cache = opened(forest);
            const std::vector<props::Plant> plants = plantsOf(cache, cache.sectors().back());
            QVERIFY(plants.size() > 1000);
            float nearest = 1;
            for (std::size_t i = 0; i < plants.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    nearest =
                        std::min(nearest, glm::length(Vec2(plants[i].x - plants[j].x, plants[i].z - plants[j].z)));
                }
            }
            QVERIFY2(nearest >= 0.03F, qPrintable(QString::number(static_cast<double>(extent))));
        }
    }

    void aLeadingShareThinsEveryLayerEvenly() {
        const props::Reader cache = opened(wood());
        const auto countIn = [](const std::vector<props::Plant>& plants, int layer, int quarter = -1) {
            return static_cast<double>(std::ranges::count_if(plants, [&](const props::Plant& plant) {
                return plant.layer == layer &&
                       (quarter < 0 || quarter == (plant.x < 96 ? 0 : 1) + (plant.z < 32 ? 0 : 2));
            }));
        };
        const std::vector<props::Plant> all = plantsOf(cache, *cache.find(1, 0));
        for (const double share : {0.03, 0.1, 0.25, 0.37, 0.5, 0.9}) {
            const std::vector<props::Plant> some = plantsOf(cache, *cache.find(1, 0), share);
            QVERIFY(some.back().x == all[some.size() - 1].x);
            for (const int layer : {0, 1}) {
                QVERIFY(std::abs(countIn(some, layer) - share * countIn(all, layer)) < 2);
                for (int quarter = 0; quarter < 4; ++quarter) {
                    // A random order would stray by about 10.
                    QVERIFY(std::abs(countIn(some, layer, quarter) - share * countIn(all, layer, quarter)) < 4);
                }
            }
        }
    }

    void oneSectorIsReadAlone() {
        opened(wood());
        const QByteArray bytes = file("wood.props");
        std::size_t touched = 0;
        const auto source = [&](std::uint64_t offset, std::size_t size, char* into) {
            touched += size;
            std::copy_n(bytes.data() + offset, size, into);
            return true;
        };
        props::Reader cache;
        QCOMPARE(cache.open(source, bytes.size(), props::Check::Index), Fault::None);
        QVERIFY(!plantsOf(cache, *cache.find(1, 1)).empty());
        QCOMPARE(touched, cache.sectors().front().offset + cache.find(1, 1)->size);
    }

    void everyTruncationAndFlipIsRefused() {
        const QByteArray whole = smallCache();
        QCOMPARE(faultIn(whole), Fault::None);
        QCOMPARE(faultIn(whole + '\0'), Fault::TooLong);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QCOMPARE(faultIn(whole.left(at)), Fault::CutShort);
            write(path(), whole.left(at));
            VERIFY_CONTAINS(messageIn(examineCache(path())), "wood.props: the cache is cut short");
            QByteArray flipped = whole;
            for (const int bits : {0x01, 0x80, 0xFF}) {
                flipped[at] = static_cast<char>(whole[at] ^ bits);
                QCOMPARE(faultIn(flipped), at < 8 ? Fault::NotACache : Fault::Damaged);
            }
            write(path(), flipped);
            VERIFY_CONTAINS(messageIn(examineCache(path())), "damaged");
        }
    }

    /// As another program might write them: wrong values under checksums that match.
    void falseValuesNeverReachAGame() {
        const QByteArray whole = smallCache();
        props::Reader sound;
        QCOMPARE(sound.openMemory(whole.data(), whole.size()), Fault::None);
        const auto headEnd = static_cast<qsizetype>(sound.sectors().front().offset);
        const auto sealed = [&](QByteArray bytes) {
            const auto seal = [&](qsizetype at, qsizetype from, qsizetype size) {
                qToLittleEndian(props::format::checksumOf(bytes.data() + from, size), bytes.data() + at);
            };
            const props::Sector& last = sound.sectors().back();
            seal(headEnd - 4, static_cast<qsizetype>(last.offset), last.size);
            seal(16, 24, headEnd - 24);
            seal(20, 0, 20);
            return bytes;
        };
        QCOMPARE(sealed(whole), whole);
        QCOMPARE(faultIn(sealed(QByteArray(whole).replace(8, 1, "\2"))), Fault::OtherVersion);
        int malformed = 0;
        for (qsizetype at = 24; at < whole.size(); ++at) {
            for (const char value : {'\0', '\x21', '\x7F', '\xFF'}) {
                const QByteArray bytes = sealed(QByteArray(whole).replace(at, 1, QByteArray(1, value)));
                props::Reader cache;
                malformed += cache.openMemory(bytes.data(), bytes.size()) == Fault::Malformed ? 1 : 0;
                for (const props::Sector& sector : cache.sectors()) {
                    for (const props::Plant& plant : plantsOf(cache, sector)) {
                        QVERIFY(plant.variation < cache.forest().layers.at(plant.layer).variations.size());
                        QVERIFY(std::isfinite(plant.scale));
                    }
                }
            }
        }
        QVERIFY(malformed > 50);
    }

    void sectorsMergeIntoTheWholeInAnyOrder() {
        ForestSpec forest = wood();
        must(savePlantFile(quickPreset("shrub"), m_folder.filePath("hero.tree")));
        forest.props[1].plant = m_folder.filePath("hero.tree").toStdString();
        must(saveForestFile(forest, m_folder.filePath("m.forest")));
        QVERIFY(QDir(m_folder.path()).mkdir("parts"));
        QCOMPARE(run("bake m.forest -o whole.props").status, 0);
        QStringList parts;
        for (const QString sector : {"0,0", "0,1", "1,0", "1,1"}) {
            QCOMPARE(run("bake m.forest --threads 1 -o parts/" + sector + ".props --sector " + sector).status, 0);
            parts << m_folder.filePath("parts/" + sector + ".props");
        }
        do {
            must(commit(
                [&](ExportJob& job) { return mergeCaches(parts, m_folder.filePath("merged.props"), job.files); }));
            QCOMPARE(file("merged.props"), file("whole.props"));
        } while (std::ranges::next_permutation(parts).found);
        QCOMPARE(run(QStringList{"merge", "-o", "twice.props"} + parts + parts).status, 0);
        QCOMPARE(file("twice.props"), file("whole.props"));
        QCOMPARE(json("info twice.props --json")["layers"], json("info m.forest --json")["layers"]);
        QCOMPARE(json("info parts/1,0.props --json")["sectors_held"].toInt(), 1);

        const Outcome lacking = run("merge parts/0,0.props parts/1,1.props -o no.props");
        VERIFY_CONTAINS(lacking.errors, "lack 2 of 4 sectors; bake these with --sector and add them: 1,0 0,1");
        run("bake m.forest --seed 2 --sector 0,0 -o other.props");
        const Outcome mixed = run("merge whole.props other.props -o no.props");
        VERIFY_CONTAINS(mixed.errors, "other.props: it is of another forest than whole.props");
        QVERIFY(lacking.status == 2 && mixed.status == 2 && !QFile::exists(m_folder.filePath("no.props")));
    }

    void onlyWhatBearsOnACacheMakesItStale() {
        ForestSpec forest = wood();
        write(m_folder.filePath("land.r16"), rawLand<quint16>(17, 17, 65535));
        forest.terrain.file = m_folder.filePath("land.r16").toStdString();
        const QString mask = m_folder.filePath("mask.png");
        QVERIFY(filledImage(2, 2, 0xFFFFFFFF).save(mask));
        forest.layers[0].rules.nodes.push_back(makeNode(*nodeTypeNamed("image_mask")));
        forest.layers[0].rules.nodes[0].values["image"] = mask.toStdString();
        opened(forest);
        const auto faultAfter = [&](const std::function<void(ForestSpec&)>& change) {
            ForestSpec changed = forest;
            change(changed);
            const ForestAsset ground = must(ForestAssetBuilder().build(changed, {.use = ForestUse::Terrain}));
            return messageIn(checkFreshness(changed, *ground.terrain, path()));
        };
        QCOMPARE(faultAfter([this](ForestSpec& changed) {
                     changed.name = "other";
                     changed.environment.wind = 0.9F;
                     changed.view.yaw = 77;
                     changed.grounds[0].tint = {};
                     changed.layers[0].rules.frames.emplace_back();
                     write(m_folder.filePath("copy.png"), file("mask.png"));
                     changed.layers[0].rules.nodes[0].values["image"] = m_folder.filePath("copy.png").toStdString();
                     changed.terrain.file = m_folder.filePath("copy.r16").toStdString();
                     write(m_folder.filePath("copy.r16"), file("land.r16"));
                 }),
                 "");
        for (const auto& change : std::initializer_list<std::function<void(ForestSpec&)>>{
                 [](ForestSpec& changed) { changed.seed = 2; }, [](ForestSpec& changed) { changed.props[0].x += 1; },
                 [](ForestSpec& changed) { changed.layers[1].gaps = 0.3F; },
                 [](ForestSpec& changed) { changed.layers[0].variations[1].restitution = 0.1F; },
                 [](ForestSpec& changed) { changed.cover.hasWater = true; },
                 [](ForestSpec& changed) { changed.layers[0].rules.nodes[0].isMuted = true; },
                 [&](ForestSpec& changed) {
                     filledImage(2, 2, 0xFF808080).save(mask + ".png");
                     changed.layers[0].rules.nodes[0].values["image"] = mask.toStdString() + ".png";
                 },
                 [this](ForestSpec&) { write(m_folder.filePath("land.r16"), rawLand<quint16>(17, 17, 60000)); }}) {
            VERIFY_CONTAINS(faultAfter(change), "wood.props: the cache is stale");
        }
    }

    void aFreshCacheGivesTheForestBack() {
        const ForestAsset asset = baked(wood());
        opened(asset.spec);
        const Placements read = must(readFreshCache(asset.spec, *asset.terrain, path()));
        QCOMPARE(read.count(), asset.placements->count());
        QCOMPARE(read.sectors[3].layers[2].at(0).variation, 3);
        must(commit([&](ExportJob& job) {
            return exportCache(asset.spec, *asset.terrain, read, m_folder.filePath("again.props"), job);
        }));
        QCOMPARE(file("again.props"), file("wood.props"));
        const Placements thinned = must(readFreshCache(asset.spec, *asset.terrain, path(), 1000));
        QVERIFY(thinned.count() >= 1000 && thinned.count() <= 1004 && thinned.warnings.size() == 1);
    }

    void aForestReopensFromItsCacheUnlessThatIsStaleOrDamaged() {
        const ForestAsset asset = baked(wood());
        const auto all = static_cast<int>(asset.placements->count());
        // Only the cache lacks these, so the count shows where the plants came from.
        Placements fewer = *asset.placements;
        fewer.sectors[0].layers[1].clear();
        must(commit([&](ExportJob& job) { return exportCache(asset.spec, *asset.terrain, fewer, path(), job); }));
        must(saveForestFile(asset.spec, m_folder.filePath("wood.forest")));
        const auto plantsIn = [](const Outcome& outcome) {
            return QJsonDocument::fromJson(outcome.output)["plants"].toInt();
        };
        const Outcome fresh = run("info wood.forest --season winter --json");
        QCOMPARE(fresh.errors, "");
        QCOMPARE(plantsIn(fresh), static_cast<int>(fewer.count()));
        QCOMPARE(plantsIn(run("bake wood.forest -o wood.csv --json")), all);
        const Outcome stale = run("info wood.forest --set layers.trees.variations.0.physics.restitution=4 --json");
        VERIFY_CONTAINS(stale.errors, "wood.props: the cache is stale");
        QCOMPARE(plantsIn(stale), all);
        write(path(), file("wood.props").chopped(4) + "oops");
        const Outcome damaged = run("info wood.forest --json");
        VERIFY_CONTAINS(damaged.errors, "wood.props, sector 1,1: the cache is damaged");
        QVERIFY(damaged.status == 0 && plantsIn(damaged) == all);
    }

private:
    [[nodiscard]] QString path() const { return m_folder.filePath("wood.props"); }

    props::Reader opened(const ForestSpec& forest) {
        must(writeForest(forest, path()));
        props::Reader cache;
        const Fault fault = cache.openFile(path().toStdString());
        return fault == Fault::None ? cache : throw std::runtime_error(describe(fault));
    }

    QByteArray smallCache() {
        ForestSpec forest = wood();
        forest.layers[0].density = forest.layers[1].density = 10;
        opened(forest);
        return file("wood.props");
    }
};

QTEST_GUILESS_MAIN(PropsTest)
#include "tst_props.moc"
