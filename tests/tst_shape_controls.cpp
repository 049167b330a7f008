#include "core/build/plant_asset.h"
#include "core/plant/grow/crown_envelope.h"
#include "core/plant/grow/grow.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// One straight stem of 10 m, with one level card at its tip.
PlantSpec pole(std::initializer_list<std::string_view> settings) {
    PlantSpec plant;
    plant.parts = {{.name = "stem"}, {.name = "leaves", .parent = "stem", .skin = Skin::Cards}};
    return with(with(plant, {"parts.stem.attach.angle=0", "parts.stem.path.length=1", "parts.stem.path.gnarl=0",
                             "parts.stem.path.segment_length=0.25", "parts.leaves.attach.angle=90", "wood.flare=0",
                             "wood.lumps=0"}),
                settings);
}

Skeleton grown(std::initializer_list<std::string_view> settings) {
    return must(growSkeleton(pole(settings)));
}

float kinkiness(const Skeleton& skeleton) {
    float sum = 0;
    for (std::size_t i = 2; i < skeleton.nodes.size(); ++i) {
        sum += glm::length(skeleton.nodes[i].position - 2.0F * skeleton.nodes[i - 1].position +
                           skeleton.nodes[i - 2].position);
    }
    return sum;
}

} // namespace

class ShapeControlsTest : public QObject {
    Q_OBJECT

private slots:
    void crownShapesPointTheRightWay() {
        const auto widths = [](std::string_view shape) {
            const CrownEnvelope crown(pole({shape, "crown.base=0", "crown.lumps=0"}), 1);
            return Vec3(crown.reach({0, 1, 0}, {1, 0, 0}), crown.reach({0, 5, 0}, {1, 0, 0}),
                        crown.reach({0, 9, 0}, {1, 0, 0})) /
                   4.0F;
        };
        QVERIFY(glm::distance(widths("crown.shape=cylindrical"), Vec3(1)) < 0.01F);
        QVERIFY(glm::distance(widths("crown.shape=spherical"), {0.64F, 1, 0.64F}) < 0.02F);
        for (const char* narrowing :
             {"crown.shape=conical", "crown.shape=tapered_cylindrical", "crown.shape=hemispherical"}) {
            QVERIFY2(widths(narrowing).x > widths(narrowing).y && widths(narrowing).y > widths(narrowing).z, narrowing);
        }
        for (const char* peaked : {"crown.shape=flame", "crown.shape=tend_flame", "crown.shape=spreading"}) {
            QVERIFY2(widths(peaked).y > std::max(widths(peaked).x, widths(peaked).z), peaked);
        }
        QVERIFY(widths("crown.shape=inverse_conical").z > 3 * widths("crown.shape=inverse_conical").x);
    }

    void evenForksDoubleAtEachLevelAndOnlyTheLastArmsBear() {
        const Skeleton skeleton = grown({"parts.stem.forks.count=1", "parts.stem.forks.even=true",
                                         "parts.stem.forks.levels=4", "parts.leaves.attach.pattern=tip"});
        QCOMPARE(skeleton.branches.size(), 31);
        QCOMPARE(skeleton.cards.size(), 16);
        QVERIFY(std::ranges::all_of(std::span(skeleton.branches).subspan(1),
                                    [](const Branch& arm) { return arm.onParent == 1; }));
    }

    void aBrokenStemIsAThickStub() {
        const Skeleton stub = grown({"parts.stem.path.breakage=1", "parts.stem.path.stub=0.3"});
        QVERIFY(stub.nodes.back().position.y > 1.7F && stub.nodes.back().position.y < 4.3F);
        QVERIFY(stub.nodes.back().radius > 0.7F * stub.nodes[0].radius);
    }

    void theThreeEndings() {
        const auto tipShare = [](std::string_view ending) {
            const Skeleton skeleton = grown({ending});
            return skeleton.nodes.back().radius / skeleton.nodes[0].radius;
        };
        QVERIFY(tipShare("parts.stem.path.ending=pointed") < 0.1F * tipShare("parts.stem.path.ending=leader"));
        QVERIFY(tipShare("parts.stem.path.ending=flat") >= 0.4F);
        QVERIFY(std::abs(must(buildPlantMesh(pole({"parts.stem.path.ending=flat"}), plainCards())).wood.bounds.high.y -
                         10) < 1e-3F);
    }

    void twistSweepAndProfile() {
        const Skeleton twisted = grown({"parts.stem.path.twist=180"});
        QVERIFY(glm::dot(twisted.nodes[0].side, twisted.nodes.back().side) < -0.99F);
        const Vec3 swept = grown({"crown.sweep=0.6", "crown.sweep_direction=90"}).nodes.back().position;
        QVERIFY(swept.x > 2.5F && std::abs(swept.z) < 0.01F);
        QCOMPARE(grown({"parts.stem.path.profile=[[0, 1], [0.5, 2], [1, 1]]"}).nodes[20].radius,
                 2 * grown({}).nodes[20].radius);
    }

    void smoothingTakesKinksAndLeavesCurves() {
        QVERIFY(kinkiness(grown({"parts.stem.path.zigzag=30", "parts.stem.path.smoothing=1"})) <
                0.1F * kinkiness(grown({"parts.stem.path.zigzag=30"})));
        const auto middle = [](std::string_view smoothing) {
            return grown({"parts.stem.path.curvature=80", smoothing}).nodes[20].position;
        };
        QVERIFY(glm::distance(middle("parts.stem.path.smoothing=1"), middle("parts.stem.path.smoothing=0")) < 0.01F);
    }

    void straightWoodNeedsFewRings() {
        const auto triangles = [](std::string_view angle) {
            return must(buildPlantMesh(pole({angle}), plainCards())).wood.triangles();
        };
        QVERIFY(triangles("wood.ring_angle=10") * 4 < triangles("wood.ring_angle=0"));
    }

    void hangingStrandsStopAboveTheGround() {
        const PlantSpec willow = with(preset("willow"), {"parts.twigs.path.length=30", "parts.twigs.path.gravity=22"});
        const Skeleton skeleton = must(growSkeleton(willow));
        for (const Branch& branch : skeleton.branches) {
            QVERIFY(willow.parts[branch.part].name != "twigs" || branch.length < 1 ||
                    skeleton.nodesOf(branch).back().tangent.y < -0.3F);
        }
    }

    void leafStylesPlacementsAndOrientations() {
        for (const auto& [style, cards] :
             {std::pair{"single", 1}, {"crossed", 2}, {"star", 3}, {"ball", 4}, {"tuft", 6}}) {
            QCOMPARE(std::ssize(grown({std::string("parts.leaves.cards.style=") + style}).cards), cards);
        }
        const Skeleton crossed = grown({"parts.leaves.cards.style=crossed"});
        QVERIFY(std::abs(glm::dot(crossed.cards[0].facing, crossed.cards[1].facing)) < 1e-3F);
        QVERIFY(grown({"parts.leaves.cards.orientation=upward"}).cards[0].direction.y > 0.8F);
        QVERIFY(grown({"parts.leaves.cards.orientation=level", "parts.leaves.attach.angle=45"}).cards[0].direction.y <
                0.2F);

        const Skeleton oak = must(growSkeleton(with(preset("oak"), {"parts.leaves.cards.on_older_wood=true"})));
        const auto cardsOn = [&](std::uint32_t part) {
            return std::ranges::count(oak.cards, part,
                                      [&](const Card& card) { return oak.branches[card.branch].part; });
        };
        QVERIFY(cardsOn(0) == 0 && cardsOn(1) > 100 && cardsOn(2) > 100 && cardsOn(3) > 100);
    }

    void aFrondArchesWithoutStretching() {
        const auto frond = [](std::string_view arch) {
            const PlantSpec plant =
                pole({"twig.content=leaf", "twig.segments=8", "twig.texture_size=256", "bark.texture_size=256",
                      "leaf.length=3", "leaf.stalk=0", "parts.leaves.cards.curl=0", "parts.leaves.cards.roll=0",
                      "parts.leaves.cards.face_out=0", arch});
            const std::vector<Vertex> vertices = must(PlantAssetBuilder().build(plant)).mesh->foliage.vertices;
            float length = 0;
            for (std::size_t i = 4; i < vertices.size(); i += 3) {
                length += glm::distance(vertices[i].position, vertices[i - 3].position);
            }
            return Vec2(length, 10 - vertices.at(25).position.y);
        };
        const Vec2 arched = frond("parts.leaves.cards.arch=60");
        QVERIFY(std::abs(arched.x / frond("parts.leaves.cards.arch=0").x - 1) < 0.01F);
        QVERIFY(std::abs(arched.y - 3 * 0.5F / radians(60)) < 0.1F);
    }
};

QTEST_GUILESS_MAIN(ShapeControlsTest)
#include "tst_shape_controls.moc"
