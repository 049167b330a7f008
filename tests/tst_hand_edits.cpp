#include "core/base/parallel.h"
#include "core/build/plant_model.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/edit/mutation.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/grow/grow.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"
#include "tests/support/random_values.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

using namespace coppice;
using namespace coppice::test;

namespace {

const std::string limb = "trunk:0/limbs:3";

struct Grown {
    std::vector<Vec3> points;
    std::vector<float> radii;
    std::vector<Vec3> cards;
    float length = 0;

    bool operator==(const Grown&) const = default;
};

using Branches = std::map<std::string, Grown>;

Branches branchesOf(const PlantSpec& plant) {
    const Skeleton skeleton = must(growWithModels(plant));
    Branches all;
    std::vector<Grown*> byNumber;
    for (std::uint32_t i = 0; i < skeleton.branches.size(); ++i) {
        Grown& grown = *byNumber.emplace_back(&all[branchId(plant, skeleton, i)]);
        grown.length = skeleton.branches[i].length;
        for (const Node& node : skeleton.nodesOf(skeleton.branches[i])) {
            grown.points.push_back(node.position);
            grown.radii.push_back(node.radius);
        }
    }
    for (const Card& card : skeleton.cards) {
        byNumber[card.branch]->cards.push_back(card.anchor + card.direction * card.scale);
    }
    return all;
}

bool isOn(const std::string& id, const std::string& bearer) {
    return id == bearer || id.starts_with(bearer + '/');
}

std::ptrdiff_t countOn(const Branches& branches, const std::string& bearer) {
    return std::ranges::count_if(branches, [&](const auto& each) { return isOn(each.first, bearer); });
}

PlantSpec edited(PlantSpec plant, const HandEdit& edit) {
    plant.edits.push_back(edit);
    return plant;
}

PlantSpec shaped(PlantSpec plant, const Shaper& shaper) {
    plant.shapers.push_back(shaper);
    return plant;
}

/// The first branch outside `bearer` that has moved, come or gone, or whose leaves have.
std::string disturbedBeside(const Branches& before, const Branches& after, const std::string& bearer) {
    for (const auto& [one, other] : {std::pair{&before, &after}, {&after, &before}}) {
        for (const auto& [id, grown] : *one) {
            if (!isOn(id, bearer) &&
                (!other->contains(id) || other->at(id).points != grown.points || other->at(id).cards != grown.cards)) {
                return id;
            }
        }
    }
    return {};
}

/// A random plant, with random edits on its real branches and random shapers.
PlantSpec directedPlant(std::uint64_t seed) {
    Random random(~seed);
    PlantSpec plant = randomPlant(seed);
    for (int i = 0; i < 6; ++i) {
        const Skeleton skeleton = must(growSkeleton(plant));
        const auto branch =
            static_cast<std::uint32_t>(skeleton.branches.empty() ? noBranch : random.bits() % skeleton.branches.size());
        HandEdit edit;
        randomise(editSchema(), edit, random);
        edit.tool = branch == noBranch ? HandTool::Draw : edit.tool;
        edit.branch = edit.tool == HandTool::Draw ? must(idForDrawing(plant, skeleton, i % 2 == 0 ? branch : noBranch))
                                                  : branchId(plant, skeleton, branch);
        if (edit.tool == HandTool::Sprout) {
            edit.branch = must(idForSprout(plant, skeleton));
            edit.stroke = {(random.inCube() * 0.2F + up * 0.3F) * std::min(plant.height, 50.0F), up};
        }
        for (Vec3 point(0); edit.tool == HandTool::Draw && edit.stroke.size() < 4;) {
            edit.stroke.push_back(point += (random.inCube() * 0.6F + up) * 0.1F);
        }
        plant.edits.push_back(edit);
    }
    for (std::uint64_t i = 0; i < seed % 3; ++i) {
        Shaper& shaper = plant.shapers.emplace_back();
        randomise(shaperSchema(), shaper, random);
        setCentre(shaper, (random.inCube() * 0.3F + up * 0.5F) * plant.height);
        shaper.fullness /= 20;
    }
    return plant;
}

float deepestIn(const Solid& solid, const Mesh& mesh) {
    float deepest = -never;
    for (const Vertex& vertex : mesh.vertices) {
        deepest = std::max(deepest, -solid.distance(vertex.position));
    }
    return deepest;
}

Vec3 middleOfLeaves(const PlantSpec& plant) {
    const Skeleton skeleton = must(growSkeleton(plant));
    Vec3 sum(0);
    std::ranges::for_each(skeleton.cards, [&](const Card& card) { sum += card.anchor; });
    return sum / static_cast<float>(skeleton.cards.size());
}

} // namespace

class HandEditsTest : public QObject {
    Q_OBJECT

private slots:
    void pruningRemovesALimbAndWhatItCarriesAndNothingElse() {
        for (const char* name : {"oak", "willow", "dragon-tree"}) {
            for (const char* age : {"age=1", "age=0.6"}) {
                const PlantSpec plant = with(preset(name), {age});
                const Branches whole = branchesOf(plant);
                for (std::size_t step = 1; step < 6; ++step) {
                    const std::string id =
                        std::next(whole.begin(), static_cast<std::ptrdiff_t>(step * whole.size() / 6))->first;
                    const std::string bearer = id.substr(0, id.find('/', id.find('/') + 1));
                    Branches rest = whole;
                    std::erase_if(rest, [&](const auto& each) { return isOn(each.first, bearer); });
                    QVERIFY2(branchesOf(edited(plant, {.branch = bearer})) == rest, bearer.c_str());
                }
            }
        }
    }

    void aStubKeepsItsAxisAndRegrowsOnlyWhenAsked() {
        const Branches whole = branchesOf(preset("oak"));
        const Branches cut = branchesOf(edited(preset("oak"), {.branch = limb, .at = 0.43F}));
        QVERIFY(std::abs(cut.at(limb).length / whole.at(limb).length - 0.43F) < 0.012F);
        QVERIFY(countOn(cut, limb) < countOn(whole, limb) / 2 + 20);
        for (const auto& [id, grown] : cut) {
            QVERIFY2(id == limb || grown == whole.at(id), id.c_str());
        }
        const Branches regrown = branchesOf(edited(preset("oak"), {.branch = limb, .at = 0.43F, .regrows = true}));
        QVERIFY(regrown.contains(limb + "/:r2") && countOn(regrown, limb + "/:r0") > 5);
        QCOMPARE(disturbedBeside(whole, regrown, limb), "");
    }

    void eachToolChangesItsOwnBranchAlone() {
        const Branches whole = branchesOf(preset("oak"));
        const Grown& was = whole.at(limb);
        const auto after = [&](HandEdit edit, const std::string& id = limb) {
            edit.branch = id;
            Branches branches = branchesOf(edited(preset("oak"), edit));
            const std::string disturbed = disturbedBeside(whole, branches, id);
            return disturbed.empty() ? branches : throw std::runtime_error(disturbed + " was disturbed");
        };

        // Wood does not stretch, so the tip stops a little short.
        const Vec3 pull = perpendicular(up, glm::normalize(was.points.back() - was.points[0])) * 0.2F;
        const Branches bent = after({.tool = HandTool::Bend, .at = 1, .x = pull.x, .y = pull.y, .z = pull.z});
        QVERIFY(glm::distance(bent.at(limb).points.back(), was.points.back() + pull * was.length) <
                0.4F * glm::length(pull) * was.length);
        QVERIFY(glm::distance(bent.at(limb).points[1], was.points[1]) < 1e-4F &&
                countOn(bent, limb) == countOn(whole, limb));

        const Branches longer = after({.tool = HandTool::Lengthen, .factor = 1.6F});
        QCOMPARE(longer.at(limb).length, 1.6F * was.length);
        QVERIFY(countOn(longer, limb) > countOn(whole, limb) * 5 / 4);

        QCOMPARE(after({.tool = HandTool::Thicken, .factor = 1.5F}).at(limb).radii[0], 1.5F * was.radii[0]);

        const Grown slid = after({.tool = HandTool::Slide, .slide = 0.2F, .turn = 180}).at(limb);
        QVERIFY(std::abs(glm::distance(slid.points[0], was.points[0]) / whole.at("trunk:0").length - 0.2F) < 0.02F);
        QVERIFY(glm::dot((slid.points.back() - slid.points[0]) * Vec3(1, 0, 1), was.points.back() - was.points[0]) < 0);

        const Grown rerolled = after({.tool = HandTool::Reroll}).at(limb);
        QVERIFY(rerolled.points[0] == was.points[0] && rerolled.points.back() != was.points.back());
        QVERIFY(after({.tool = HandTool::Reroll, .seed = 2}).at(limb).points != rerolled.points);

        for (const std::string id : {"trunk:0/limbs:d0", "trunk:d0"}) {
            const Branches drawn =
                after({.tool = HandTool::Draw, .at = 0.2F, .x = 1, .stroke = {{0.2F, 0.2F, 0}, {0.7F, 0.3F, 0}}}, id);
            QVERIFY(glm::distance(drawn.at(id).points.back() - drawn.at(id).points[0],
                                  Vec3(0.7F, 0.3F, 0) * preset("oak").height) < 0.4F);
            QVERIFY2(countOn(drawn, id) > 30, id.c_str());
        }
    }

    void anEditWhoseBranchIsGoneIsMarkedAndMovesToNoOther() {
        const std::string high = "trunk:0/limbs:15";
        PlantSpec plant = edited(edited(steadyOak(), {.tool = HandTool::Thicken, .branch = "trunk:0", .factor = 2}),
                                 {.branch = high});
        const auto lost = [](const PlantSpec& each) { return must(growSkeleton(each)).lostEdits; };
        const PlantSpec taller =
            with(plant, {"height=24", "crown.width=0.7", "age=0.7", "parts.limbs.attach.density=1"});
        QVERIFY(lost(taller).empty() && !branchesOf(taller).contains(high));

        const PlantSpec sparse = with(plant, {"parts.limbs.attach.density=0.15"});
        QCOMPARE(lost(sparse), std::vector{1U});
        PlantSpec switchedOff = sparse;
        switchedOff.edits[1].isOn = false;
        QVERIFY(lost(switchedOff).empty() && branchesOf(switchedOff) == branchesOf(sparse));

        QCOMPARE(lost(edited(plant, {.tool = HandTool::Bend, .branch = high + "/branches:0", .at = 1})),
                 std::vector{2U});
        must(renamePart(plant, "limbs", "boughs"));
        QVERIFY(lost(plant).empty() && plant.edits[1].branch == "trunk:0/boughs:15");
        // A new stroke never inherits what was done to an old one.
        plant.edits.push_back({.branch = "trunk:d4/boughs:0"});
        QCOMPARE(must(idForDrawing(plant, must(growSkeleton(plant)), noBranch)), "trunk:d5");
    }

    void editsReachEveryLod() {
        const auto reaches = [](const PlantSpec& plant) {
            std::vector<float> rightmost;
            for (const Lod& lod : must(modelOf(must(PlantAssetBuilder().build(plant)), true)).lods) {
                rightmost.push_back(lod.bounds().high.x);
            }
            return rightmost;
        };
        const std::vector<float> before = reaches(quickPreset("oak"));
        const std::vector<float> after = reaches(
            edited(quickPreset("oak"),
                   {.tool = HandTool::Draw, .branch = "trunk:0/limbs:d0", .at = 0.3F, .stroke = {{1, 0.2F, 0}}}));
        QCOMPARE(after.size(), 4);
        for (std::size_t lod = 0; lod < after.size(); ++lod) {
            QVERIFY2(after[lod] > before[lod] + 4, qPrintable(QString::number(lod)));
        }
    }

    void anyEditsGiveASoundMeshOnAnyThreadsAndReadBack() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            PlantSpec plant = directedPlant(seed);
            plant.age = seed % 4 == 0 ? 0.5F : 1;
            const Result<PlantMesh> built = buildPlantMesh(plant, plainCards());
            if (!built) {
                return built.error().message.find("would pass the limit") == std::string::npos ? built.error().message
                                                                                               : "";
            }
            const PlantMesh& mesh = *built;
            const ThreadLimit oneThread(1);
            if (!sameMesh(mesh.wood, must(buildPlantMesh(plant, plainCards())).wood)) {
                return "it depends on the threads";
            }
            return must(parseTree(formatTree(plant), "it")) == plant ? join(meshFaults(plant, mesh))
                                                                     : "it reads back changed";
        }));
    }

    void growthAvoidsObstacles() {
        const QTemporaryDir folder;
        // A hut with no floor.
        write(folder.filePath("hut.obj"),
              "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0.5 1 0.5\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n");
        const std::size_t cards = must(growSkeleton(preset("oak"))).cards.size();
        for (const SolidShape shape :
             {SolidShape::Box, SolidShape::Ball, SolidShape::Cylinder, SolidShape::Cone, SolidShape::Model}) {
            const Shaper obstacle{.kind = ShaperKind::Obstacle,
                                  .shape = shape,
                                  .model = folder.filePath("hut.obj").toStdString(),
                                  .x = -6,
                                  .y = 7,
                                  .z = 3,
                                  .width = 7,
                                  .height = 14,
                                  .depth = 9,
                                  .yaw = 20,
                                  .gap = 0.4F};
            // A cone is what a pyramid holds, whatever the model's field says.
            Shaper inner = obstacle;
            inner.shape = shape == SolidShape::Model ? SolidShape::Cone : shape;
            const PlantAsset bare = must(PlantAssetBuilder().build(quickPreset("oak")));
            QVERIFY(deepestIn(Solid(inner), bare.mesh->wood) > 1);
            for (const char* age : {"age=0.5", "age=1"}) {
                const PlantAsset asset =
                    must(PlantAssetBuilder().build(with(shaped(quickPreset("oak"), obstacle), {age})));
                QVERIFY(asset.warnings.empty());
                QVERIFY2(deepestIn(Solid(inner), asset.mesh->wood) < 0.05F, age);
                // The tuft on a growing tip is fitted only where it ends up.
                QVERIFY2(deepestIn(Solid(inner), asset.mesh->foliage) <
                             (asset.growth ? asset.spec.foliages[0].cardLength() : 0.2F),
                         age);
                // It turns aside: cutting alone would lose far more.
                QVERIFY(asset.growth || asset.mesh->skeleton.cards.size() > cards * 9 / 10);
            }
        }
        const Shaper missing{.kind = ShaperKind::Obstacle, .shape = SolidShape::Model, .model = "/no/such.obj"};
        VERIFY_CONTAINS(
            QString::fromStdString(join(must(PlantAssetBuilder().build(shaped(quickPreset("oak"), missing))).warnings)),
            QDir::toNativeSeparators("/no/such.obj"));
    }

    void aVolumeIsKeptWithinOrFilled() {
        Shaper box{.kind = ShaperKind::Volume, .y = 8, .width = 26, .height = 9, .depth = 5, .shagginess = 0};
        for (const bool fills : {false, true}) {
            box.fills = fills;
            const PlantMesh mesh = *must(PlantAssetBuilder().build(shaped(steadyOak(), box))).mesh;
            const Solid solid(box);
            QVERIFY(std::ranges::all_of(mesh.foliage.vertices,
                                        [&](const Vertex& vertex) { return solid.distance(vertex.position) < 0.25F; }));
            float barest = 0;
            for (const Vec3& corner : solid.triangles()) {
                const auto away = [&](const Card& card) { return glm::distance(card.anchor, corner); };
                barest = std::max(barest, away(std::ranges::min(mesh.skeleton.cards, {}, away)));
            }
            QVERIFY2(fills ? barest < 1.5F : barest > 3 && mesh.skeleton.cards.size() > 500,
                     qPrintable(QString::number(static_cast<double>(barest))));
        }
    }

    void anAttractorAndAWindDrawTheCrown() {
        const Vec3 middle = middleOfLeaves(preset("oak"));
        Shaper attractor{.x = 12, .y = 10, .range = 16};
        QVERIFY(middleOfLeaves(shaped(preset("oak"), attractor)).x > middle.x + 0.7F);
        attractor.strength = -0.5F;
        QVERIFY(middleOfLeaves(shaped(preset("oak"), attractor)).x < middle.x - 0.7F);
        attractor.x = 40;
        QVERIFY(branchesOf(shaped(preset("oak"), attractor)) == branchesOf(preset("oak")));
        QVERIFY(middleOfLeaves(shaped(preset("oak"), {.kind = ShaperKind::Wind, .yaw = 180})).z < middle.z - 2);
    }

    void mutationsAreSmallAndSpareWhatIsLocked() {
        PlantSpec oak = preset("oak");
        oak.locks = {"height"};
        setSeedLocked(oak, *findPart(oak, "limbs"), true);
        int widthChanges = 0;
        for (int number = 1; number <= 20; ++number) {
            const PlantSpec mutant = mutated(oak, number);
            QVERIFY(mutant != oak && mutant == mutated(oak, number) &&
                    mutant == must(parseTree(formatTree(mutant), "it")));
            QVERIFY(mutant.height == oak.height && mutant.parts[1] == oak.parts[1] &&
                    mutant.barks[0].bark == oak.barks[0].bark);
            QVERIFY(std::abs(mutant.crown.width / oak.crown.width - 1) < 0.25F);
            widthChanges += mutant.crown.width != oak.crown.width ? 1 : 0;
        }
        QVERIFY(widthChanges > 4);
    }

    void wrongListsAreRefusedAtTheirLine() {
        for (const auto& [text, cause] :
             {std::pair{"edits:\n  - {tool: prune}", "t:3: branch: '' is not a branch's id"},
              {"edits:\n  - {tool: prune, branch: 'trunk:x'}", "t:3: branch: 'trunk:x' is not"},
              {"edits:\n  - {tool: prun, branch: 'trunk:0'}", "'prune'"},
              {"edits:\n  - {tool: draw, branch: 'trunk:0', stroke: 0 1 0}", "t:3: a drawn branch needs"},
              {"edits:\n  - {tool: draw, branch: 'trunk:d0', stroke: '0,5 1 0'}", "t:3: stroke: '0' is not a point"},
              {"shapers:\n  - {kind: volume, width: -1}", "t:3: width"},
              {"shapers: wall", "t:2: 'shapers' needs a list"}}) {
            VERIFY_CONTAINS(QString::fromStdString(
                                parseTree(std::string("format: 1\n") + text + "\nparts: {}\n", "t").error().message),
                            cause);
        }
    }

    void theExamplesAreSoundAndLoseNoEdit() {
        for (const char* name : {"arching-tree", "clipped-hedge"}) {
            const PlantAsset asset = must(PlantAssetBuilder().build(quickPreset(name)));
            QVERIFY(!asset.spec.edits.empty() && !asset.spec.shapers.empty() && asset.mesh->skeleton.lostEdits.empty());
            VERIFY_NO_FAULT(join(meshFaults(asset.spec, *asset.mesh)));
        }
    }
};

QTEST_MAIN(HandEditsTest)
#include "tst_hand_edits.moc"
