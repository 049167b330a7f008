#include "core/base/random.h"
#include "core/build/plant_model.h"
#include "core/lod/framebuffer.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/part_tree.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"
#include "tests/support/wood.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset built(const PlantSpec& plant) {
    return must(PlantAssetBuilder().build(plant));
}

/// From `point` to the nearest triangle. Negative inside the mesh.
float gapTo(const Mesh& mesh, const Vec3& point) {
    float gap = never;
    for (std::size_t triangle = 0; triangle < mesh.triangles(); ++triangle) {
        const std::array corners = cornersOf(mesh, triangle);
        const float reach = std::max(glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2]));
        if (glm::distance(point, corners[0]) > gap + reach) {
            continue;
        }
        const Vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]) * 1e4F, up);
        const float height = glm::dot(point - corners[0], normal);
        float nearest = never;
        bool isOver = true;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 edge = corners[(i + 1) % 3] - corners[i];
            isOver = isOver && glm::dot(glm::cross(edge, point - corners[i]), normal) >= 0;
            nearest =
                std::min(nearest, glm::distance(point, corners[i] + edge * saturate(glm::dot(point - corners[i], edge) /
                                                                                    (glm::dot(edge, edge) + 1e-12F))));
        }
        nearest = isOver ? std::abs(height) : nearest;
        gap = std::min(gap, nearest);
    }
    const std::map<float, bool> hits = hitsOn(mesh, point, glm::normalize(Vec3(0.31F, 1, 0.17F)));
    return hits.empty() || hits.begin()->second ? gap : -gap;
}

/// What is drawn of the wood and the stone that do not cling.
Mesh hostOf(const PlantAsset& plant) {
    const Mesh& wood = plant.mesh->wood;
    Mesh host = trianglesOf(
        wood, [&](auto corners) { return !plant.mesh->skeleton.branches[wood.vertices[corners[0]].branch].clings; });
    for (const Primitive& solid :
         plant.mesh->solids ? plant.mesh->solids->lods[0].primitives : std::vector<Primitive>()) {
        append(host, solid.mesh);
    }
    return host;
}

PlantSpec treeWith(PathStyle style, std::uint64_t seed) {
    Random random(seed);
    PlantSpec plant = quickPreset(std::array{"oak", "maple", "pine", "baobab"}[seed % 4]);
    plant.parts.resize(2);
    plant.seed = static_cast<int>(random.bits() % 1000);
    plant.wood.diameter = random.between(0.5F, 1.6F);
    plant.wood.flare = random.unit();
    plant.wood.flutes = 0.4F * random.unit();
    Part part{.name = "clinger", .parent = style == PathStyle::Root ? "trunk" : "", .style = style};
    part.attach = {.count = 3,
                   .start = 0.01F,
                   .end = seed / 4 % 2 == 0 ? 0.03F : 0.15F,
                   .angle = Varying(random.between(80, 110)),
                   .footSpread = random.unit()};
    part.path = {.basis = LengthBasis::Metres,
                 .length = Varying(random.between(2, 5)),
                 .gnarl = 0.6F * random.unit(),
                 .gnarlSize = 0.6F,
                 .segmentLength = 0.15F};
    part.cling = {random.between(0.3F, 1), random.signedUnit(), 0, random.unit()};
    plant.parts.push_back(part);
    return plant;
}

Shaper boulder(std::uint64_t seed) {
    Shaper rock{.kind = ShaperKind::Obstacle,
                .shape = SolidShape::Rock,
                .x = 1.9F,
                .width = 1.2F,
                .height = 1.1F,
                .depth = 2.6F,
                .gap = 0,
                .isKept = true};
    rock.seed = static_cast<int>(seed % 100);
    return rock;
}

std::vector<Branch> clingersOf(const Skeleton& skeleton) {
    std::vector<Branch> all;
    std::ranges::copy_if(skeleton.branches, std::back_inserter(all), &Branch::clings);
    return all;
}

} // namespace

class ClingingTest : public QObject {
    Q_OBJECT

private slots:
    void ivyStaysOnABareTreeUnderABudget() {
        const auto ivyOf = [](const char* budget) {
            const PlantSpec plant = with(quickPreset("ancient-oak"), {"season.year=0.84", budget});
            const Model model = must(modelOf(must(PlantAssetBuilder().build(plant)), false));
            Framebuffer picture({{0, 2, 0}, {1, 0, 0}, up, Vec2(4)}, {64, 64});
            for (const Primitive& primitive : model.lods[0].primitives) {
                picture.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(model.materialOf(primitive)));
            }
            int green = 0;
            for (int i = 0; i < 64 * 64; ++i) {
                const Framebuffer::Texel texel = picture.sampleAt(i % 64, i / 64);
                green += texel.isThin && texel.color.g > 1.3F * texel.color.r ? 1 : 0;
            }
            return green;
        };
        const int whole = ivyOf("export.triangles=0");
        QVERIFY(whole > 200);
        QVERIFY(2 * ivyOf("export.triangles=8000") > whole);
    }

    /// Up through the forks. A tip that has lost its hold may hang for a step or two.
    void noVineIsBuriedOrFloats() {
        const auto faultOf = [](std::uint64_t seed) -> std::string {
            PlantSpec spec = treeWith(PathStyle::Vine, seed);
            spec.parts.back().path.length = Varying(9);
            spec.wood.relief = seed % 5 == 0 ? 1 : 0;
            const PlantAsset plant = built(spec);
            const Mesh host = hostOf(plant);
            const Skeleton& skeleton = plant.mesh->skeleton;
            constexpr float slack = 0.04F;
            float highest = 0;
            for (const Branch& vine : clingersOf(skeleton)) {
                int aloft = 0;
                for (const Node& node : skeleton.nodesOf(vine)) {
                    const float gap = gapTo(host, node.position);
                    const bool isAloft = std::min(gap, node.position.y) > node.radius + slack;
                    aloft = isAloft ? aloft + 1 : 0;
                    if (gap < -slack || aloft > (node.tangent.y < 0 ? 2 : 0)) {
                        return "a vine is " + std::to_string(gap) + " m from the wood, at " +
                               std::to_string(node.position.y);
                    }
                    highest = std::max(highest, node.position.y);
                }
            }
            return highest > 0.5F ? "" : "none has climbed";
        };
        VERIFY_NO_FAULT(faultOf(4409522564625593856U));  // It climbs under a stout limb,
        VERIFY_NO_FAULT(faultOf(14145502095199644185U)); // over a stub that is as short as it is thick,
        VERIFY_NO_FAULT(faultOf(16238007138771952337U)); // round the bend of a limb that is not welded,
        VERIFY_NO_FAULT(faultOf(17561220686391105603U)); // and off a buttress onto the ground.
        VERIFY_NO_FAULT(forManySeeds(faultOf));
    }

    void aVineIsDrawnWhereItIsSeatedWithItsLeaves() {
        const PlantAsset plant = built(quickPreset("ancient-oak"));
        const Skeleton& skeleton = plant.mesh->skeleton;
        int seen = 0;
        for (const Mesh* layer : {&plant.mesh->wood, &plant.mesh->foliage}) {
            for (const Vertex& vertex : layer->vertices) {
                if (const Branch& vine = skeleton.branches[vertex.branch];
                    plant.spec.parts[vine.part].style == PathStyle::Vine) {
                    const Node axis = sampleAxis(skeleton.nodesOf(vine), vertex.along);
                    QVERIFY(glm::distance(vertex.anchor, axis.position) < 0.03F);
                    seen += 1;
                }
            }
        }
        QVERIFY(seen > 1000);
    }

    void aVineThatCreepsToItsWallBeginsUnderTheGround() {
        for (const char* welds : {"wood.welds=0.2", "wood.faceted=true"}) {
            const PlantAsset plant = built(with(quickPreset("ivy-wall"), {welds}));
            const Skeleton& skeleton = plant.mesh->skeleton;
            int creeping = 0;
            for (const Vertex& vertex : plant.mesh->wood.vertices) {
                if (const Branch& vine = skeleton.branches[vertex.branch];
                    vine.parent == noBranch && vertex.along <= 0 && skeleton.nodes[vine.firstNode].tangent.y < 0.2F) {
                    QVERIFY2(vertex.position.y < 0, welds);
                    creeping += 1;
                }
            }
            QVERIFY(creeping > 10);
        }
    }

    void everyRootKeepsOutOfRocksAndEndsUnderTheGround() {
        const auto faultOf = [](std::uint64_t seed) -> std::string {
            PlantSpec spec = treeWith(PathStyle::Root, seed);
            spec.shapers.push_back(boulder(seed));
            const PlantAsset plant = built(spec);
            const Mesh& rock = plant.mesh->solids->lods[0].primitives[0].mesh;
            const Mesh host = hostOf(plant);
            const Skeleton& skeleton = plant.mesh->skeleton;
            for (const Branch& root : clingersOf(skeleton)) {
                const std::span<const Node> nodes = skeleton.nodesOf(root);
                bool hasLanded = false;
                int aloft = 0;
                for (const Node& node : nodes) {
                    const float gap = gapTo(rock, node.position);
                    if (gap < -node.radius && node.position.y > 0 && gapTo(rock, nodes[0].position) > 0.5F) {
                        return "a root is inside the rock";
                    }
                    hasLanded = hasLanded || node.position.y < node.radius;
                    // It may drop from a rock's edge, but not travel in the air.
                    aloft = hasLanded && node.position.y > 1.5F * node.radius &&
                                    gapTo(host, node.position) > 1.5F * node.radius && node.tangent.y > -0.4F
                                ? aloft + 1
                                : 0;
                    if (aloft > 2) {
                        return "a root floats";
                    }
                }
                if (nodes.back().position.y > -nodes.back().radius) {
                    return "a root ends above the ground";
                }
            }
            return clingersOf(skeleton).size() >= 3 ? "" : "a root is missing";
        };
        VERIFY_NO_FAULT(faultOf(12224460932427624743U)); // It follows an overhang to the ground.
        VERIFY_NO_FAULT(forManySeeds(faultOf));
    }

    void aShortClingerFromUnderTheGroundHasFewNodes() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            PlantSpec plant = treeWith(PathStyle::Root, seed);
            Part rootlet = treeWith(seed % 3 == 0 ? PathStyle::Vine : PathStyle::Root, seed).parts.back();
            rootlet.name = "rootlet";
            rootlet.parent = "clinger";
            rootlet.attach = {.count = 8, .start = 0, .end = 1};
            rootlet.path.length = Varying(std::pow(10.0F, random.between(-1.3F, 0)));
            plant.parts.push_back(rootlet);
            const Skeleton skeleton = must(growWithModels(plant));
            for (const Branch& branch : clingersOf(skeleton)) {
                if (branch.nodeCount < 2 || branch.nodeCount > 201 || !std::isfinite(branch.length)) {
                    return std::to_string(branch.nodeCount) + " nodes over " + std::to_string(branch.length) + " m";
                }
            }
            return clingersOf(skeleton).size() > 3 ? "" : "no rootlet has grown";
        }));
    }

    void aRootGoesOverARock() {
        PlantSpec plant = treeWith(PathStyle::Root, 0);
        plant.parts.back().attach.count = 16;
        plant.parts.back().cling.exposure = 0.9F;
        plant.shapers.push_back(boulder(0));
        const Skeleton skeleton = must(growWithModels(plant));
        QVERIFY(std::ranges::any_of(clingersOf(skeleton), [&](const Branch& root) {
            return std::ranges::any_of(skeleton.nodesOf(root), [](const Node& node) {
                return node.position.x > 1.8F && node.position.y > 0.25F;
            });
        }));
    }

    void theRockStaysWithTheStump() {
        PlantAsset oak = must(PlantAssetBuilder().build(quickPreset("ancient-oak")));
        for (const PlantState state : {PlantState::Stump, PlantState::Fallen}) {
            oak.spec.exporting.state = state;
            const Model model = must(modelOf(oak, false));
            const auto isRock = [&](const Primitive& primitive) { return model.materialOf(primitive).name == "rock"; };
            QCOMPARE(std::ranges::any_of(model.lods[0].primitives, isRock), state == PlantState::Stump);
        }
    }

    void aRockExportsBeforeAnythingShowsBesideIt() {
        PlantSpec plant = quickPreset("oak");
        plant.shapers.push_back(boulder(0));
        plant.age = 0.01F;
        for (Part& part : plant.parts) {
            part.skin = &part == &plant.parts[1] ? part.skin : Skin::None;
        }
        const PlantAsset asset = built(plant);
        QCOMPARE(asset.mesh->wood.triangles(), 0U);
        QVERIFY(asset.lifelong->wood.triangles() > 0);
        for (const bool withLods : {false, true}) {
            QCOMPARE(must(modelOf(asset, withLods)).lods[0].triangles(), asset.mesh->solids->lods[0].triangles());
        }
    }

    void aVineHangsBetweenLimbsOnlyWhenAsked() {
        const auto farthestFromWood = [](const char* hang) {
            const PlantAsset plant = built(with(
                treeWith(PathStyle::Vine, 0), {hang, "parts.clinger.attach.count=10", "parts.clinger.path.length=16"}));
            const Mesh host = hostOf(plant);
            float farthest = 0;
            for (const Branch& vine : clingersOf(plant.mesh->skeleton)) {
                for (const Node& node : plant.mesh->skeleton.nodesOf(vine)) {
                    farthest = std::max(farthest, node.position.y > 2 ? gapTo(host, node.position) : 0);
                }
            }
            return farthest;
        };
        QVERIFY(farthestFromWood("parts.clinger.cling.hang=0") < 0.25F);
        QVERIFY(farthestFromWood("parts.clinger.cling.hang=1") > 0.4F);
    }

    void ivyTurnsItsLeavesOutwardAndTakesItsWallAlong() {
        const PlantAsset ivy = built(quickPreset("ivy-wall"));
        std::size_t onFront = 0;
        for (const Card& card : ivy.mesh->skeleton.cards) {
            if (card.anchor.z > 0 && card.anchor.y > 0.3F && card.anchor.y < 2.1F && std::abs(card.anchor.x) < 2) {
                QVERIFY(card.facing.z > 0.4F && card.direction.z > 0);
                onFront += 1;
            }
        }
        QVERIFY(onFront > 500);
        QVERIFY(std::ranges::count(must(modelOf(ivy, false)).materials, "wall", &Material::name) == 1);
        PlantSpec loose = ivy.spec;
        loose.shapers[0].isKept = false;
        QVERIFY(std::ranges::count(must(modelOf(built(loose), false)).materials, "wall", &Material::name) == 0);
    }

    void whatClingsMovesAndThickensNothingElse() {
        PlantSpec plant = preset("ancient-oak");
        const Skeleton clad = must(growWithModels(plant));
        removeSubtree(plant, "ivy");
        removeSubtree(plant, "roots");
        const Skeleton without = must(growWithModels(plant));
        QVERIFY(clad.nodes.size() > without.nodes.size() + 200);
        QVERIFY(std::ranges::equal(without.nodes, std::span(clad.nodes).first(without.nodes.size()),
                                   [](const Node& one, const Node& other) {
                                       return one.position == other.position && one.radius == other.radius;
                                   }));
    }

    void limbsGrowFromAScanWhereTheyAreMarked() {
        const QTemporaryDir folder;
        must(writePlant(with(quickPreset("oak"), {"export.state=stump", "play.cut_height=2.5"}),
                        folder.filePath("scan.glb")));
        PlantSpec plant = quickPreset("oak");
        takeScannedTrunk(plant, {.kind = ShaperKind::Obstacle,
                                 .shape = SolidShape::Model,
                                 .model = folder.filePath("scan.glb").toStdString(),
                                 .y = 1.5F,
                                 .height = 3});
        QVERIFY(built(plant).mesh->skeleton.branches.empty());
        for (const Vec3& place : {Vec3(0.4F, 2.6F, 0), Vec3(-0.4F, 2.4F, 0.1F)}) {
            plant.edits.push_back({.tool = HandTool::Sprout,
                                   .branch = must(idForSprout(plant, {})),
                                   .stroke = {place, {place.x, 0.4F, 0}}});
        }
        QVERIFY(must(parseTree(formatTree(plant), "t")) == plant);
        const PlantAsset asset = built(plant);
        const Skeleton& skeleton = asset.mesh->skeleton;
        QVERIFY(skeleton.lostEdits.empty());
        for (const HandEdit& mark : plant.edits) {
            const std::span<const Node> limb =
                skeleton.nodesOf(skeleton.branches.at(findBranch(plant, skeleton, mark.branch)));
            QVERIFY(limb[0].position == mark.stroke[0]);
            QVERIFY(limb.back().position.x * mark.stroke[0].x > 0.4F);
        }
        QVERIFY(skeleton.cards.size() > 50);
        for (const char* budget : {"export.triangles=0", "export.triangles=1500"}) {
            must(writePlant(with(plant, {budget}), folder.filePath("tree.glb")));
            QCOMPARE(gltfFaults({folder.filePath("tree.glb")}), QString());
            QVERIFY(must(modelOf(built(with(plant, {budget})), false)).lods[0].bounds().low.y < 0.05F);
        }
    }
};

QTEST_MAIN(ClingingTest)
#include "tst_clinging.moc"
