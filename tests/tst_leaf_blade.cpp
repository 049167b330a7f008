#include "core/base/path_data.h"
#include "core/build/leaf_asset.h"
#include "core/plant/leaf/blade_mesh.h"
#include "core/plant/leaf/blade_surface.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/leaf/veins.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/outlines/leaf_library.h"
#include "tests/support/outlines.h"
#include "tests/support/plants.h"

#include <QStandardPaths>
#include <QTest>

#include "core/plant/leaf/mask.h"
#include <map>

using namespace coppice;
using namespace coppice::test;

namespace {

LeafSpec leafWith(std::initializer_list<std::string_view> settings) {
    return with(with({}, {"leaf.stalk=0"}), settings).foliages[0].leaf;
}

float areaOf(const LeafSpec& leaf) {
    return areaOf(shapeLeaf(leaf, 0).whole());
}

/// A crack is an edge with no twin that does not lie on the rim, so it has blade on its outer side too.
std::string faultOfMesh(const FlatMesh& mesh, float longest) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> edges;
    for (const auto& triangle : mesh.triangles) {
        if (cross(mesh.points[triangle[1]] - mesh.points[triangle[0]],
                  mesh.points[triangle[2]] - mesh.points[triangle[0]]) < -1e-7F) {
            return "a triangle faces backward";
        }
        for (std::size_t i = 0; i < 3; ++i) {
            ++edges[{triangle[i], triangle[(i + 1) % 3]}];
        }
    }
    std::vector<std::pair<Vec2, Vec2>> lone;
    for (const auto& [edge, uses] : edges) {
        if (uses > 1 || glm::distance(mesh.points[edge.first], mesh.points[edge.second]) > 1.001F * longest) {
            return "an edge is too long or is used twice";
        }
        if (!edges.contains({edge.second, edge.first})) {
            lone.emplace_back(mesh.points[edge.first], mesh.points[edge.second]);
        }
    }
    for (const auto& edge : lone) {
        const Vec2 middle = (edge.first + edge.second) / 2.0F;
        const auto runsBackThroughIt = [&](const auto& other) {
            return glm::dot(other.second - other.first, edge.second - edge.first) < 0 &&
                   glm::distance(middle, glm::mix(other.first, other.second,
                                                  nearestShare(middle, other.first, other.second))) < 1e-6F;
        };
        if (std::ranges::any_of(lone, runsBackThroughIt)) {
            return "there is a crack";
        }
    }
    return {};
}

} // namespace

class LeafBladeTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareWithAHoleHasItsExactArea() {
        LeafSpec leaf = leafWith({});
        leaf.outlines = {{must(parsePathData("M0 0 H100 V100 H0 Z M25 25 V75 H75 V25 Z"))}};
        markHoles(leaf.outlines.front().contours);
        QCOMPARE(meshBlade(shapeLeaf(leaf, 0).whole(), leaf).area(), 0.75F);
    }

    void randomBladesKeepTheirAreaAndHaveNoCracks() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            Random random(~seed);
            LeafSpec leaf = leafWith({});
            leaf.outlines = {randomOutline(seed)};
            leaf.quality = saturate(random.between(-0.3F, 1));
            leaf.longestEdge = random.between(0.05F, 1);
            const LeafShape shape = shapeLeaf(leaf, 0);
            const FlatMesh mesh = meshBlade(shape.whole(), leaf);
            const float error = std::abs(mesh.area() / countedArea(leaf.outlines.front()) - 1);
            const float size = glm::length(boundsOf(ringsOf(shape.whole())).size());
            return error < 0.02F ? faultOfMesh(mesh, leaf.longestEdge * size)
                                 : "the area is off by " + std::to_string(error);
        }));
    }

    void everyLibraryOutlineMakesASoundBlade() {
        QStandardPaths::setTestModeEnabled(true);
        std::map<QString, int> counts;
        for (const LibraryLeaf& entry : libraryLeaves()) {
            PlantSpec plant;
            must(adoptLeaf(plant.foliages[0], must(importLeafFiles({entry.path}))));
            const LeafRegion whole = shapeLeaf(plant.foliages[0].leaf, 0).whole();
            const FlatMesh mesh = meshBlade(whole, plant.foliages[0].leaf);
            QVERIFY2(whole.size() == 1, qPrintable(entry.name + " is in pieces"));
            QVERIFY2(std::abs(mesh.area() / coppice::areaOf(whole) - 1) < 0.02F && faultOfMesh(mesh, 2).empty(),
                     qPrintable(entry.name));
            ++counts[entry.group];
        }
        QVERIFY(counts["leaves"] >= 25 && counts["petals"] >= 6);
    }

    void marginsCutAndLeafletsRepeat() {
        const float plain = areaOf(leafWith({}));
        QVERIFY(areaOf(leafWith({"margin.lobes=4", "margin.lobe_depth=0.7"})) < 0.9F * plain);
        const auto corners = [](const LeafSpec& leaf) { return shapeLeaf(leaf, 0).blade.front().shell.size(); };
        QVERIFY(corners(leafWith({"margin.teeth=30"})) > corners(leafWith({})) + 60);
        for (const char* form : {"leaflets.form=pinnate", "leaflets.form=palmate", "leaflets.form=needles"}) {
            QCOMPARE(shapeLeaf(leafWith({form, "leaflets.count=5"}), 0).placements.size(), 5);
        }
        QVERIFY(areaOf(leafWith({"leaflets.form=needles", "leaflets.count=1"})) < 0.05F);
    }

    void veinsStayInTheBladeAndFollowMurraysLaw() {
        for (const char* pattern : {"veins.pattern=pinnate", "veins.pattern=palmate", "veins.pattern=parallel"}) {
            const LeafSpec leaf = leafWith({pattern});
            const std::vector<VeinNode> veins = growVeins(shapeLeaf(leaf, 0).blade, leaf, 1);
            QVERIFY(veins.size() > 300);
            std::vector<float> flows(veins.size());
            std::vector<int> branches(veins.size());
            for (const VeinNode& node : std::span(veins).subspan(1)) {
                QVERIFY2(std::abs(node.position.x) < 0.31F && node.position.y > -0.01F && node.position.y < 1.01F,
                         pattern);
                flows[node.parent] += std::pow(node.radius, 3.0F);
                ++branches[node.parent];
            }
            for (std::size_t i = 0; i < veins.size(); ++i) {
                const float ratio = std::cbrt(flows[i]) / veins[i].radius;
                QVERIFY2(branches[i] < 2 || std::abs(ratio - 1) < 1e-4F, pattern);
            }
        }
    }

    void mapsShowTheVeinsAndVariantsDiffer() {
        const LeafSpec leaf = leafWith({});
        const LeafShape shape = shapeLeaf(leaf, 0);
        const auto texelAt = [&](int variant, Vec2 point) {
            const LeafSprite sprite = paintLeafSprite({leaf, {}, shape, variant, pixelsFor(shape, 400)});
            const glm::ivec2 at(sprite.uvOf(point) * Vec2(sprite.texels.width(), sprite.texels.height()));
            return sprite.texels(at.x, at.y);
        };
        const LeafTexel midrib = texelAt(0, {0, 0.2F});
        const LeafTexel blade = texelAt(0, {0.02F, 0.9F});
        QVERIFY(midrib.color.g > 1.4F * blade.color.g && midrib.translucency < 0.5F * blade.translucency);
        QVERIFY(texelAt(0, {0.018F, 0.2F}).lean.x < -0.05F && texelAt(0, {-0.018F, 0.2F}).lean.x > 0.05F);
        QVERIFY(texelAt(0, {0.28F, 0.95F}).coverage == 0 && blade.coverage == 1);
        QVERIFY(texelAt(1, {0.1F, 0.5F}).color != texelAt(0, {0.1F, 0.5F}).color);
        QVERIFY(undersideColor(blade.color, leaf.underside).b > blade.color.b);
    }

    void blemishesBrownAFewPlacesAndWrinklesTiltTheRest() {
        const auto texelsOf = [](std::initializer_list<std::string_view> settings, int variant) {
            const LeafSpec leaf = leafWith(settings);
            const LeafShape shape = shapeLeaf(leaf, variant);
            return paintLeafSprite({leaf, {}, shape, variant, pixelsFor(shape, 200)}).texels;
        };
        const auto shareOf = [](const Grid<LeafTexel>& texels, const auto& isCounted) {
            Vec2 sum(0);
            for (const LeafTexel& texel : texels.cells()) {
                sum += texel.coverage * Vec2(isCounted(texel) ? 1 : 0, 1);
            }
            return sum.x / sum.y;
        };
        const auto isBrown = [](const LeafTexel& texel) { return texel.color.r > 1.3F * texel.color.g; };
        QCOMPARE(shareOf(texelsOf({}, 2), isBrown), 0.0F);
        const float worst = shareOf(texelsOf({"leaf.blemishes=0.7"}, 2), isBrown);
        QVERIFY(worst > 0.02F && worst < 0.3F);
        QVERIFY(shareOf(texelsOf({"leaf.blemishes=0.7"}, 1), isBrown) < 0.3F * worst);

        const Grid<LeafTexel> grass = texelsOf({"leaf.blemishes=0.7", "leaf.width=0.1"}, 2);
        const std::span<const LeafTexel> all = grass.cells();
        QVERIFY(std::ranges::any_of(all.first(all.size() / 5), isBrown));
        QVERIFY(std::ranges::none_of(all.last(all.size() / 2), isBrown));

        const auto isTilted = [](const LeafTexel& texel) { return glm::length(texel.lean) > 0.4F; };
        QVERIFY(shareOf(texelsOf({"leaf.wrinkles=1"}, 0), isTilted) > 0.2F + shareOf(texelsOf({}, 0), isTilted));
    }

    void theBladeBendsAsItsSettingsSay() {
        const auto bent = [](std::string_view setting, Vec2 point) {
            return bendLeaf(leafWith({"blade.fold=0", "blade.curl=0", setting}), std::array{point}).front().position;
        };
        QVERIFY(glm::distance(bent("blade.formula=2 * x * y + 7", {0.2F, 0.5F}), {0.2F, 0.5F, 0.2F}) < 1e-4F);
        QVERIFY(glm::distance(bent("blade.curl=180", {0, 1}), {0, 0, -4 / fullTurn}) < 1e-3F);
        QVERIFY(std::abs(std::abs(bent("blade.twist=90", {0.2F, 1}).z) - 0.2F) < 1e-3F);
        QVERIFY(std::abs(bent("blade.fold=30", {0.3F, 0.5F}).z - 0.15F) < 0.03F);
        QVERIFY(std::isfinite(glm::length(bent("blade.formula=1 / x + sqrt(-y)", {0, 0.5F}))));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, leafWith({"blade.formula=x +"}));
    }

    void aLeafAloneDoesNotFadeEdgeOn() {
        PlantSpec plant = quickPreset("maple");
        plant.foliage.edgeFade = 1;
        const PlantAsset leaf = buildLeafAsset(plant, BladePose::Bent);
        QVERIFY(!leaf.model->materials.empty());
        for (const Material& material : leaf.model->materials) {
            QCOMPARE(material.edgeFade, 0.0F);
        }
    }
};

QTEST_GUILESS_MAIN(LeafBladeTest)
#include "tst_leaf_blade.moc"
