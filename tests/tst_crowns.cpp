#include "core/build/plant_model.h"
#include "core/plant/grow/grow.h"
#include "core/plant/texture/twig_layout.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

Skeleton grownWith(const char* name, std::initializer_list<std::string_view> settings) {
    return must(growSkeleton(with(preset(name), settings), {}, {}));
}

PlantMesh meshedWith(const char* name, std::initializer_list<std::string_view> settings) {
    return *must(PlantAssetBuilder().build(with(quickPreset(name), settings))).mesh;
}

template <class Test>
double shareOfVertices(const Mesh& mesh, const Test& test) {
    return static_cast<double>(std::ranges::count_if(mesh.vertices, test)) / static_cast<double>(mesh.vertices.size());
}

/// The largest angle's cosine between a triangle and its vertices' normals.
float flatnessOf(const Mesh& mesh) {
    float least = 1;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i / 3 * 3 + k]].position; };
        const Vec3& normal = mesh.vertices[mesh.indices[i]].normal;
        least =
            std::min(least, glm::dot(unitOr(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), normal), normal));
    }
    return least;
}

} // namespace

class CrownsTest : public QObject {
    Q_OBJECT

private slots:
    void deadWoodIsWhatShadeWouldHaveTakenAndCarriesNothing() {
        const Skeleton clean = grownWith("oak", {"parts.twigs.light.dead_wood=0"});
        const Skeleton old = grownWith("oak", {"parts.twigs.light.dead_wood=1"});
        const auto living = [](const Skeleton& skeleton) {
            return std::ranges::count(skeleton.branches, false, &Branch::isDead);
        };
        QVERIFY(living(old) == living(clean) && old.branches.size() > clean.branches.size() + 20);
        QCOMPARE(old.cards.size(), clean.cards.size());
        QVERIFY(std::ranges::none_of(old.cards, [&](const Card& card) { return old.branches[card.branch].isDead; }));
        QVERIFY(std::ranges::none_of(old.branches, [&](const Branch& branch) {
            return branch.parent != noBranch && !branch.isFork && old.branches[branch.parent].isDead;
        }));
    }

    void longShootsAreTheirShareAndTheRestStay() {
        const auto twigsWith = [](std::string_view setting) {
            return grownWith("oak", {"parts.twigs.light.pruning=0", "parts.twigs.light.pull=0", setting}).branches;
        };
        const std::vector<Branch> even = twigsWith("parts.twigs.path.long_shoots=0");
        const std::vector<Branch> ragged = twigsWith("parts.twigs.path.long_shoots=0.2");
        QCOMPARE(ragged.size(), even.size());
        int twigs = 0;
        int longer = 0;
        for (std::size_t i = 0; i < even.size(); ++i) {
            QVERIFY(ragged[i].length == even[i].length || ragged[i].length >= 1.49F * even[i].length);
            twigs += even[i].part == even.back().part ? 1 : 0;
            longer += ragged[i].length > even[i].length ? 1 : 0;
        }
        QVERIFY(longer > 0.15 * twigs && longer < 0.25 * twigs);
    }

    void branchesThatKeepOutwardSeldomTurnBack() {
        const auto inwardOf = [](const Skeleton& skeleton) {
            return std::ranges::count_if(skeleton.branches, [&](const Branch& branch) {
                const Node& base = skeleton.nodesOf(branch).front();
                return branch.part == 2 && glm::dot(base.tangent, unitOr(base.position * Vec3(1, 0, 1), up)) < -0.1F;
            });
        };
        const auto free = inwardOf(grownWith("maple", {"parts.branches.attach.outward=0"}));
        QVERIFY(free > 10 && 3 * inwardOf(grownWith("maple", {"parts.branches.attach.outward=1"})) < free);
    }

    void cardsTurnAsideFromTheTrunk() {
        // Cards that point straight back along their short limbs.
        const Skeleton skeleton =
            grownWith("redwood", {"parts.limbs.path.length_basis=metres", "parts.limbs.path.length=1.6", "density=2",
                                  "parts.sprays.attach.angle=170", "parts.sprays.cards.fit=0"});
        const float length = preset("redwood").foliages[0].twig.length;
        const std::span<const Node> trunk = skeleton.nodesOf(skeleton.branches[0]);
        const auto depthOf = [&](const Vec3& point) {
            const Node axis = sampleAxis(trunk, point.y / trunk.back().position.y);
            return 1 - glm::distance(axis.position, point) / axis.radius;
        };
        int near = 0;
        int through = 0;
        for (const Card& card : skeleton.cards) {
            if (const float depth = depthOf(card.anchor); depth < 0 && depth > -1) {
                ++near;
                through += depthOf(card.anchor + card.direction * (0.65F * length * card.scale)) > 0.1F ? 1 : 0;
            }
        }
        QVERIFY2(near > 100 && through < near / 50, qPrintable(QString("%1 of %2").arg(through).arg(near)));
    }

    void rampsTintByHeightAndByDepth() {
        const auto tinted = [](std::string_view setting) {
            return meshedWith("oak", {"foliage.low_tint=#ffffff", "foliage.inner_tint=#ffffff", "foliage.occlusion=0",
                                      "foliage.hue_variation=0", setting})
                .foliage;
        };
        const auto isRed = [](const Vertex& vertex) { return vertex.tint[0] > 2 * vertex.tint[1]; };
        const Mesh byHeight = tinted("foliage.high_tint=#ff0000");
        QVERIFY(shareOfVertices(byHeight, isRed) > 0.2);
        QCOMPARE(shareOfVertices(byHeight,
                                 [&](const Vertex& vertex) {
                                     return isRed(vertex) ? vertex.position.y < 8 : vertex.position.y > 14;
                                 }),
                 0.0);
        const Mesh byDepth = tinted("foliage.outer_tint=#ff0000");
        QVERIFY(shareOfVertices(byDepth, isRed) > 0.2 && shareOfVertices(byDepth, isRed) < 0.9);
        QVERIFY(shareOfVertices(byDepth, [&](const Vertex& vertex) {
                    return isRed(vertex) ? vertex.sky < 80 : vertex.sky > 220;
                }) < 0.01);
    }

    void grassHasUpwardNormalsAndRisesFromAStripOfGround() {
        const Model model =
            must(modelOf(must(PlantAssetBuilder().build(quickPreset("grass-card"))), false, {}, Mips::Plain));
        QCOMPARE(shareOfVertices(model.lods[0].primitives.at(0).mesh,
                                 [](const Vertex& vertex) { return vertex.normal.y > 0.999F; }),
                 1.0);
        const TwigSpec twig = preset("grass-card").foliages[0].twig;
        const TwigLayout tuft = layOutTwig(twig, 0.3F, 0);
        Bounds feet;
        std::ranges::for_each(tuft.leaves, [&](const TwigLayout::Leaf& leaf) { feet.add(leaf.base); });
        QVERIFY(tuft.stems.empty() && feet.size().y == 0 &&
                std::abs(feet.size().x / (twig.tuftWidth * twig.length) - 1) < 0.2F);
    }

    void aCrumpledCardIsNotFlatAndKeepsItsBase() {
        const auto leaves = [](std::string_view setting) {
            return meshedWith("shrub", {"parts.leaves.cards.fold=0", "parts.leaves.cards.curl=0", setting}).foliage;
        };
        const Mesh flat = leaves("parts.leaves.cards.crumple=0");
        const Mesh crumpled = leaves("parts.leaves.cards.crumple=1");
        float farthest = 0;
        for (std::size_t i = 0; i < flat.vertices.size(); ++i) {
            const float moved = glm::distance(flat.vertices[i].position, crumpled.vertices[i].position);
            QVERIFY(moved < 1.5F * glm::distance(flat.vertices[i].position, flat.vertices[i].anchor) + 1e-4F);
            farthest = std::max(farthest, moved);
        }
        QVERIFY(farthest > 0.08F);
    }

    void fruitHangsInBunchesFromStalksThatMeetOnTheTwig() {
        const Mesh fruit =
            meshedWith("apple", {"fruit.bunch=3", "fruit.size=0.03", "fruit.length=2", "fruit.stalk=1"}).fruit;
        std::vector<std::size_t> tops;
        for (std::size_t i = 0; i < fruit.vertices.size(); ++i) {
            tops.insert(tops.end(), fruit.vertices[i].normal.y > 0.9999F ? 1 : 0, i);
        }
        QVERIFY(tops.size() > 30 && tops.size() % 3 == 0);
        constexpr float size = 0.03F;
        const std::size_t each = tops[1];
        for (std::size_t i = 0; i < tops.size(); ++i) {
            const Vec3 top = fruit.vertices[tops[i]].position;
            const Vec3 spur = fruit.vertices[tops[i] + each - 1].position;
            QVERIFY(std::abs(top.y - fruit.vertices[tops[i] + 1].position.y - 2 * size) < 1e-4F);
            QVERIFY(spur.y > top.y && spur == fruit.vertices[tops[i / 3 * 3] + each - 1].position);
        }
    }

    void facetsSurviveInEveryLod() {
        const Model model =
            must(modelOf(must(PlantAssetBuilder().build(quickPreset("faceted-tree"))), true, {}, Mips::Plain));
        for (const Primitive& primitive : model.lods[0].primitives) {
            QVERIFY(flatnessOf(primitive.mesh) > 0.99F);
        }
        for (const Primitive& primitive : model.lods[1].primitives) {
            QVERIFY2(flatnessOf(primitive.mesh) > 0.9F, model.materialOf(primitive).name.c_str());
        }
        QVERIFY(flatnessOf(meshedWith("faceted-tree", {"wood.faceted=false"}).wood) < 0.95F);
    }

    void eachSeedGivesAnotherRockInTheSameStone() {
        const auto rockOf = [](std::string_view seed) {
            return must(modelOf(must(PlantAssetBuilder().build(
                                    with(preset("boulder"), {seed, "parts.rock.attach.angle=0", "crown.variety=0"}))),
                                false));
        };
        const Model one = rockOf("seed=1");
        const Model other = rockOf("seed=2");
        const auto reachOf = [](const Model& model) {
            return glm::length(model.lods[0].primitives[0].mesh->vertices[0].position);
        };
        QVERIFY(std::abs(reachOf(one) - reachOf(other)) > 0.005F && reachOf(one) == reachOf(rockOf("seed=1")));
        QVERIFY(one.materials[0].maps->color.cells() == other.materials[0].maps->color.cells());
        QVERIFY(one.lods[0].bounds().low.y < -0.1F);
    }
};

QTEST_GUILESS_MAIN(CrownsTest)
#include "tst_crowns.moc"
