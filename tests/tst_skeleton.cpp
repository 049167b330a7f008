#include "core/base/random.h"
#include "core/plant/grow/grow.h"
#include "core/plant/grow/light_grid.h"
#include "core/plant/spec/part_tree.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTest>

#include <map>
#include <numeric>

using namespace coppice;
using namespace coppice::test;

namespace {

using Paths = std::map<std::string, std::vector<Vec3>>;

/// The points of each branch of the named parts, by its id.
Paths pathsOf(const PlantSpec& plant, const QStringList& parts) {
    const Skeleton skeleton = must(growSkeleton(plant));
    Paths paths;
    for (std::uint32_t i = 0; i < skeleton.branches.size(); ++i) {
        if (parts.contains(QString::fromStdString(plant.parts[skeleton.branches[i].part].name))) {
            std::ranges::transform(skeleton.nodesOf(skeleton.branches[i]),
                                   std::back_inserter(paths[branchId(plant, skeleton, i)]), &Node::position);
        }
    }
    return paths;
}

std::string faultOf(const PlantSpec& plant) {
    const Skeleton skeleton = must(growSkeleton(plant));
    std::map<std::string, int> ids;
    for (std::uint32_t i = 0; i < skeleton.branches.size(); ++i) {
        if (std::string id = branchId(plant, skeleton, i); ++ids[id] > 1) {
            return id.append(" repeats");
        }
    }
    return {};
}

} // namespace

class SkeletonTest : public QObject {
    Q_OBJECT

private slots:
    void idsAreUniqueInPresetsAndRandomPlants() {
        for (const char* name : {"oak", "birch", "spruce"}) {
            VERIFY_NO_FAULT(faultOf(preset(name)));
        }
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) { return faultOf(randomPlant(seed)); }));
    }

    void editsBelowMoveNoLimb_data() {
        QTest::addColumn<QString>("setting");
        for (const char* setting :
             {"parts.twigs.seed=5", "parts.twigs.attach.density=4", "parts.twigs.path.length=2",
              "parts.twigs.visible=false", "parts.leaves.attach.density=20", "parts.leaves.cards.size=2", "density=0",
              "leaf.length=0.3", "twig.length=2", "wood.thickness=3"}) {
            QTest::newRow(setting) << setting;
        }
    }

    void editsBelowMoveNoLimb() {
        QFETCH(QString, setting);
        const QStringList above{"trunk", "limbs", "branches"};
        const Paths before = pathsOf(preset("oak"), above);
        QVERIFY(before.size() > 100);
        QVERIFY(pathsOf(with(preset("oak"), {setting.toStdString()}), above) == before);
    }

    void rerollingAPartMovesIt() {
        QVERIFY(pathsOf(with(preset("oak"), {"parts.twigs.seed=5"}), {"twigs"}) != pathsOf(preset("oak"), {"twigs"}));
    }

    void raisingADensityKeepsTheOldBranches() {
        for (const char* part : {"limbs", "branches", "twigs"}) {
            PlantSpec denser = preset("oak");
            findPart(denser, part)->attach.density.value *= 1.7F;
            const Paths before = pathsOf(preset("oak"), {part});
            const Paths after = pathsOf(denser, {part});
            QVERIFY(after.size() > before.size());
            QVERIFY2(std::ranges::all_of(before,
                                         [&](const auto& old) {
                                             return after.contains(old.first) && after.at(old.first) == old.second;
                                         }),
                     part);
        }
    }

    void aLockedPartIgnoresThePlantsSeed() {
        PlantSpec locked = preset("oak");
        setSeedLocked(locked, locked.parts[0], true);
        setSeedLocked(locked, locked.parts[1], true);
        const PlantSpec reseeded = with(locked, {"seed=99"});
        QVERIFY(pathsOf(reseeded, {"trunk", "limbs"}) == pathsOf(preset("oak"), {"trunk", "limbs"}));
        QVERIFY(pathsOf(reseeded, {"branches"}) != pathsOf(preset("oak"), {"branches"}));
    }

    void everyStretchOfASpiralHasLimbsAllRound() {
        const PlantSpec plant =
            with(preset("spruce"), {"parts.limbs.attach.pattern=spiral", "parts.limbs.attach.count=64",
                                    "parts.limbs.attach.density=0", "parts.limbs.attach.jitter=0"});
        std::vector<Vec3> limbs; // Height, and the level direction.
        for (const auto& [id, points] : pathsOf(plant, {"limbs"})) {
            const Vec2 heading = glm::normalize(Vec2(points[1].x - points[0].x, points[1].z - points[0].z));
            limbs.emplace_back(points[0].y, heading.x, heading.y);
        }
        std::ranges::sort(limbs, {}, [](const Vec3& limb) { return limb.x; });
        QCOMPARE(limbs.size(), 64);
        for (std::size_t first = 0; first < limbs.size(); first += 8) {
            const Vec3 sum = std::accumulate(&limbs[first], &limbs[first] + 8, Vec3(0));
            QVERIFY(glm::length(Vec2(sum.y, sum.z)) / 8 < 0.25F);
        }
    }

    void shadeStarvesTheInsideOfTheCrown() {
        const auto inner = [](const char* pruning) {
            const Paths twigs = pathsOf(with(releasedPreset("oak"), {pruning}), {"twigs"});
            const auto count = std::ranges::count_if(
                twigs, [](const auto& twig) { return glm::distance(twig.second[0], Vec3(0, 9, 0)) < 6; });
            return static_cast<double>(count) / static_cast<double>(twigs.size());
        };
        QVERIFY(inner("parts.twigs.light.pruning=1") < 0.7 * inner("parts.twigs.light.pruning=0"));
    }

    void foliageShadesWhatIsBelowIt() {
        LightGrid grid({Vec3(-5), Vec3(5)}, 4000);
        for (int i = 0; i < 400; ++i) {
            grid.addFoliage(Random(subKey(1, static_cast<std::uint64_t>(i))).inCube() * Vec3(3, 0.5F, 3), 0.5F);
        }
        grid.illuminate();
        QVERIFY(grid.sample({0, 4, 0}).light > 0.99F);
        QVERIFY(grid.sample({0, -1.5F, 0}).light < 0.5F);
        QVERIFY(grid.sample({0, 0.5F, 0}).gradient.y > 0);
    }

    void theTrunksAreaFollowsItsFoliage() {
        const auto area = [](const char* density) {
            return square(must(growSkeleton(with(preset("oak"), {density}))).nodes[0].radius);
        };
        const float perDensity = area("density=2") - area("density=1");
        QVERIFY(perDensity > 0);
        QVERIFY(std::abs((area("density=4") - area("density=2")) / perDensity - 2) < 0.1F);
    }

    void absurdCountsAreRefusedByName() {
        const auto refusal = [](std::initializer_list<std::string_view> settings) {
            return QString::fromStdString(growSkeleton(with(preset("oak"), settings)).error().message);
        };
        VERIFY_CONTAINS(refusal({"parts.limbs.attach.count=1000000"}),
                        "2 million branches; lower the count, density or forks of the part 'limbs'");
        VERIFY_CONTAINS(refusal({"parts.trunk.forks.count=8", "parts.trunk.forks.levels=8"}), "2 million branches");
        VERIFY_CONTAINS(refusal({"parts.leaves.attach.count=1000000", "density=100"}), "20 million triangles");
        VERIFY_CONTAINS(refusal({"parts.twigs.attach.count=2000", "parts.twigs.path.segment_length=0.005"}),
                        "20 million triangles");
    }

    void aLengthenedTrunkOfManyForksIsRefused() {
        PlantSpec plant =
            with(steadyOak(), {"height=100", "parts.trunk.path.segment_length=0.4", "parts.trunk.path.length=0.05",
                               "parts.trunk.forks.even=false", "parts.trunk.forks.count=8",
                               "parts.trunk.forks.levels=6", "parts.trunk.forks.start=0", "parts.trunk.forks.end=0"});
        plant.parts.resize(1);
        plant.edits = {{.tool = HandTool::Lengthen, .branch = "trunk:0", .factor = 20}};
        const Result<Skeleton> skeleton = growSkeleton(plant);
        QVERIFY(!skeleton);
        VERIFY_CONTAINS(QString::fromStdString(skeleton.error().message), "20 million triangles; lower the count");
    }

    void theRosettesOfYouthCountTowardTheLimit() {
        const Result<Skeleton> skeleton = growSkeleton(must(parseTree(
            "format: 1\nage: 0.5\nparts:\n  stem: {}\n  arm: {parent: stem}\n"
            "  head: {parent: arm, skin: cards, attach: {pattern: tip, count: 900000}, cards: {style: tuft}}\n",
            "")));
        QVERIFY(!skeleton);
        VERIFY_CONTAINS(QString::fromStdString(skeleton.error().message), "20 million triangles; lower the count");
    }

    void cancellingStopsTheGrowth() {
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(growSkeleton(preset("oak"), cancel).error().kind == Error::Kind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(SkeletonTest)
#include "tst_skeleton.moc"
