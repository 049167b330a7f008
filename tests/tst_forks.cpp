#include "core/base/random.h"
#include "core/lod/mesh_tools.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/mesh/wood_surface.h"
#include "core/plant/spec/plant_schema.h"
#include "tests/support/plants.h"
#include "tests/support/random_values.h"
#include "tests/support/wood.h"

#include <QTest>

#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset built(const PlantSpec& plant) {
    return must(PlantAssetBuilder().build(plant));
}

/// A tree of any build and age, with any of the settings of its wood.
PlantSpec randomTree(std::uint64_t seed) {
    constexpr std::array species{"oak", "maple", "baobab", "apple", "dead-tree", "dragon-tree", "bonsai"};
    Random random(seed);
    PlantSpec plant = quickPreset(species[seed % species.size()]);
    plant.seed = static_cast<int>(random.bits() % 1000);
    plant.wood.collar = random.unit();
    plant.wood.lumps = random.unit();
    plant.wood.flutes = random.unit() * 0.6F;
    plant.wood.spiral = random.between(-12, 12);
    plant.wood.thickness *= random.between(0.7F, 1.4F);
    plant.wood.welds = random.between(0.12F, 0.3F);
    plant.age = seed / 8 % 4 == 0 ? random.between(0.4F, 1) : 1;
    return plant;
}

/// A post that forks high up, with level pegs below that.
PlantSpec peggedPost(float radius) {
    PlantSpec plant = with(post(), {"wood.collar=0.5", "parts.trunk.forks.count=1", "parts.trunk.forks.start=0.5",
                                    "parts.trunk.forks.end=0.6"});
    Part& pegs = plant.parts.emplace_back(Part{.name = "pegs", .parent = "trunk"});
    pegs.attach = {.count = 5, .start = 0.05F, .end = 0.3F, .angle = Varying(90), .startsAtBark = true};
    pegs.path = {.basis = LengthBasis::Metres, .length = Varying(1), .crownLimit = 0, .gnarl = 0};
    pegs.path.radius = radius;
    return plant;
}

int weldedOfPart(const PlantAsset& plant, std::uint32_t part) {
    std::set<std::uint32_t> branches;
    for (const Vertex& vertex : weldsOf(plant.mesh->wood).vertices) {
        if (plant.mesh->skeleton.branches[vertex.branch].part == part) {
            branches.insert(vertex.branch);
        }
    }
    return static_cast<int>(branches.size());
}

bool isInside(const Mesh& mesh, const Vec3& point) {
    int depth = 0; // Limbs may cross.
    for (const auto& [distance, isFront] : hitsOn(mesh, point, glm::normalize(Vec3(0.1F, 1, 0.2F)))) {
        depth += isFront ? -1 : 1;
    }
    return depth > 0;
}

/// The length of the edges where bark turns back on itself, on wood that is at least `radius` thick.
float foldsOf(const Mesh& welds, float radius) {
    std::map<std::array<float, 6>, Vec3> normals;
    float length = 0;
    for (std::size_t triangle = 0; triangle < welds.triangles(); ++triangle) {
        const std::array corners = cornersOf(welds, triangle);
        const Vertex& first = welds.vertices[welds.indices[3 * triangle]];
        if (coatOf(first) != Coat::Bark || first.along > 0.97F ||
            glm::distance(first.position, first.anchor) < radius ||
            std::min({corners[0].y, corners[1].y, corners[2].y}) < radius) {
            continue;
        }
        const Vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), up);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = corners[i];
            const Vec3& to = corners[(i + 1) % 3];
            normals[{from.x, from.y, from.z, to.x, to.y, to.z}] = normal;
            const auto twin = normals.find({to.x, to.y, to.z, from.x, from.y, from.z});
            length += twin != normals.end() && glm::dot(twin->second, normal) < -0.3F ? glm::distance(from, to) : 0;
        }
    }
    return length;
}

/// Up the bark's picture.
Vec3 furrowsOn(const Mesh& mesh, std::size_t triangle) {
    const std::array corners = cornersOf(mesh, triangle);
    const auto uOf = [&](std::size_t corner) { return mesh.vertices[mesh.indices[3 * triangle + corner]].uv.x; };
    return unitOr((corners[2] - corners[0]) * (uOf(1) - uOf(0)) - (corners[1] - corners[0]) * (uOf(2) - uOf(0)), up);
}

/// The mean angle in degrees between the furrows on the two sides of the upright seams below `height`.
float angleOfFurrowsAtSeams(const Mesh& welds, float height) {
    std::map<std::array<float, 6>, std::pair<Vec3, Vec2>> sides;
    Vec2 sums(0);
    for (std::size_t triangle = 0; triangle < welds.triangles(); ++triangle) {
        const std::array corners = cornersOf(welds, triangle);
        const auto uvOf = [&](std::size_t corner) { return welds.vertices[welds.indices[3 * triangle + corner]].uv; };
        const Vec3 grain = furrowsOn(welds, triangle);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = corners[i];
            const Vec3& to = corners[(i + 1) % 3];
            const float length = glm::distance(from, to);
            sides[{from.x, from.y, from.z, to.x, to.y, to.z}] = {grain, uvOf(i)};
            const auto twin = sides.find({to.x, to.y, to.z, from.x, from.y, from.z});
            if (twin != sides.end() && std::abs(twin->second.second.y - uvOf((i + 1) % 3).y) > 1e-3F &&
                std::abs(to.y - from.y) > 0.7F * length && to.y > 0.3F && to.y < height) {
                sums += length * Vec2(std::acos(saturate(std::abs(glm::dot(grain, twin->second.first)))), 1);
            }
        }
    }
    return glm::degrees(sums.x / sums.y);
}

} // namespace

class ForksTest : public QObject {
    Q_OBJECT

private slots:
    void weldedWoodIsClosedAndManifoldAndOneInTheWind() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            PlantSpec plant = seed % 3 == 0 ? randomPlant(seed) : randomTree(seed);
            if (Random random(~seed); seed % 2 == 0) {
                randomise(woodSchema(), plant, random);
                plant.wood.detail = std::min(plant.wood.detail, 0.8F);
                plant.wood.diameter = std::min(plant.wood.diameter, 0.15F * plant.height);
            }
            const Mesh welds = weldsOf(built(plant).mesh->wood);
            std::map<std::array<float, 3>, const Vertex*> places;
            for (const Vertex& vertex : welds.vertices) {
                const Vertex& twin =
                    *places.try_emplace({vertex.position.x, vertex.position.y, vertex.position.z}, &vertex)
                         .first->second;
                if (!std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv)) ||
                    std::abs(glm::length(vertex.normal) - 1) > 1e-3F) {
                    return "a vertex is unsound";
                }
                if (twin.wind.sway != vertex.wind.sway || twin.wind.pivot != vertex.wind.pivot) {
                    return "wind would tear it";
                }
            }
            const std::size_t unsound = unsoundEdges(welds);
            return unsound == 0 ? "" : std::to_string(unsound) + " edges are open or shared";
        }));
    }

    void everyStoutLimbIsOneSurfaceWithItsParent_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("seed");
        for (const char* name : {"oak", "maple", "baobab", "bonsai", "ancient-oak", "lightning-pine", "mangrove"}) {
            QTest::newRow(name) << name << quickPreset(name).seed;
        }
        QTest::newRow("through a limb of its neighbour's") << "maple" << 5;
    }

    void everyStoutLimbIsOneSurfaceWithItsParent() {
        QFETCH(QString, name);
        QFETCH(int, seed);
        PlantSpec spec = quickPreset(qPrintable(name));
        spec.seed = seed;
        const PlantAsset plant = built(spec);
        const Skeleton& skeleton = plant.mesh->skeleton;
        const Mesh welds = weldsOf(plant.mesh->wood);
        const std::vector<std::uint32_t> islands = islandsOf(welds);
        std::set<std::uint32_t> joined;
        for (std::size_t i = 0; i < islands.size(); ++i) {
            if (islands[i] == islands[0]) {
                joined.insert(welds.vertices[i].branch);
            }
        }
        for (std::uint32_t branch = 0; branch < skeleton.branches.size(); ++branch) {
            const bool isStout =
                skeleton.nodes[skeleton.branches[branch].firstNode].radius > skeleton.nodes[0].radius / 5;
            QVERIFY2(!isStout || joined.contains(branch), branchId(plant.spec, skeleton, branch).c_str());
        }
        QVERIFY(joined.size() > 3);
    }

    void aThinnerLimbIsWeldedWithinReach() {
        const auto weldedPegs = [](std::initializer_list<const char*> changes) {
            PlantSpec plant = peggedPost(0.08F);
            plant.parts[1].attach.end = 0.2F;
            for (const char* change : changes) {
                plant = with(plant, {change});
            }
            return weldedOfPart(built(plant), 1);
        };
        QVERIFY(weldedPegs({"wood.welds=0.2", "wood.detail_height=5"}) >= 3);
        QCOMPARE(weldedPegs({"wood.welds=0.2", "wood.detail_height=0.2"}), 0);
        QCOMPARE(weldedPegs({"wood.welds=0.4", "wood.detail_height=5"}), 0);
    }

    void aStubThatHardlyLeavesItsParentIsWelded() {
        PlantSpec plant = peggedPost(0.2F);
        plant.parts[1].attach.count = 2;
        plant.parts[1].attach.startsAtBark = false;
        plant.parts[1].path.breakage = Varying(1);
        int barelyOut = 0;
        for (plant.seed = 0; plant.seed < 8; ++plant.seed) {
            plant.parts[1].path.length = Varying(1.6F + 0.1F * static_cast<float>(plant.seed));
            const PlantAsset asset = built(plant);
            const Skeleton& skeleton = asset.mesh->skeleton;
            const Mesh welds = weldsOf(asset.mesh->wood);
            QCOMPARE(unsoundEdges(welds), 0U);
            for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
                const Branch& stub = skeleton.branches[index];
                const float bark = sampleAxis(skeleton.nodesOf(skeleton.branches[0]), stub.onParent).radius;
                if (stub.part == 1 && stub.parent == 0 && stub.length > bark) {
                    QVERIFY(std::ranges::count(welds.vertices, index, &Vertex::branch) > 0);
                    barelyOut += stub.length < bark + 0.2F ? 1 : 0;
                }
            }
        }
        QVERIFY(barelyOut > 0);
    }

    void aLevelLimbsFurrowsSweepIntoTheTrunks() {
        const PlantAsset plant = built(peggedPost(0.16F));
        QVERIFY(weldedOfPart(plant, 1) >= 3);
        const float angle = angleOfFurrowsAtSeams(weldsOf(plant.mesh->wood), 0.4F * plant.mesh->wood.bounds.high.y);
        QVERIFY2(angle < 33, qPrintable(QString::number(static_cast<double>(angle))));
    }

    /// With this seed a limb leaves one arm of the trunk, and its rim lies partly on another.
    void barkIsUprightOnALimbInACrotch() {
        const Mesh welds = weldsOf(built(with(quickPreset("ancient-oak"), {"seed=63"})).mesh->wood);
        Vec2 areas(0);
        for (std::size_t triangle = 0; triangle < welds.triangles(); ++triangle) {
            if (const std::array corners = cornersOf(welds, triangle); corners[0].y > 2) {
                areas += areaOf(corners) * Vec2(furrowsOn(welds, triangle).y < -0.7F ? 1 : 0, 1);
            }
        }
        QVERIFY2(areas.x < 0.01F * areas.y, qPrintable(QString::number(static_cast<double>(areas.x / areas.y))));
    }

    void furrowedBarkHasAClosedRollOnItsRidge() {
        PlantSpec plant = peggedPost(0.02F);
        plant.parts.resize(1);
        const auto rollsOf = [&] {
            const PlantAsset asset = built(plant);
            const Mesh& wood = asset.mesh->wood;
            return std::pair(
                trianglesOf(wood, [&](auto corners) { return (wood.vertices[corners[0]].traits & isWelded) == 0; }),
                asset.mesh->skeleton.nodesOf(asset.mesh->skeleton.branches[1]).front());
        };
        const auto [rolls, fork] = rollsOf();
        QVERIFY(rolls.triangles() > 30);
        QCOMPARE(unsoundEdges(rolls), 0U);
        for (const Vertex& vertex : rolls.vertices) {
            QVERIFY(glm::distance(vertex.position, fork.position) < 8 * fork.radius);
        }
        plant.barks.front().bark.furrows = 0.2F;
        QCOMPARE(rollsOf().first.triangles(), 0U);
    }

    void aVineThatIsThePlantsOwnStemIsWelded() {
        const PlantAsset ivy = built(quickPreset("ivy-wall"));
        QVERIFY(weldedOfPart(ivy, 1) > 30);
        QCOMPARE(unsoundEdges(weldsOf(ivy.mesh->wood)), 0U);
    }

    void aTwigOnWeldedWoodHasACollarWhereItLeaves_data() {
        QTest::addColumn<float>("detailHeight");
        QTest::newRow("within reach") << 2.5F;
        QTest::newRow("far overhead") << 0.1F;
    }

    void aTwigOnWeldedWoodHasACollarWhereItLeaves() {
        QFETCH(const float, detailHeight);
        PlantSpec plant = peggedPost(0.02F);
        plant.wood.detailHeight = detailHeight;
        const PlantAsset asset = built(plant);
        const Skeleton& skeleton = asset.mesh->skeleton;
        std::vector<Branch> onTrunk;
        std::ranges::copy_if(skeleton.branches, std::back_inserter(onTrunk),
                             [](const Branch& branch) { return branch.part == 1 && branch.parent == 0; });
        QVERIFY(onTrunk.size() >= 3);
        for (const Branch& peg : onTrunk) {
            const Node base = skeleton.nodesOf(peg).front();
            const float bark = hitsOn(weldsOf(asset.mesh->wood), base.position, base.tangent).begin()->first;
            const auto radiusAt = [&](float beyond) {
                const Node axis = sampleAxis(skeleton.nodesOf(peg), (bark + beyond) / peg.length);
                return 0.1F -
                       hitsOn(asset.mesh->wood, axis.position + up * 0.1F + axis.side * 1e-4F, -up).begin()->first;
            };
            QVERIFY(radiusAt(0.02F) > 1.4F * radiusAt(0.3F));
        }
    }

    /// By area, less the hundredth at each extreme, where tips and slivers are.
    void barkKeepsItsSize() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            const Mesh welds = weldsOf(built(randomTree(seed)).mesh->wood);
            std::vector<std::pair<float, float>> densities;
            float whole = 0;
            for (std::size_t triangle = 0; triangle < welds.triangles(); ++triangle) {
                const auto uvOf = [&](std::size_t corner) {
                    return Vec3(welds.vertices[welds.indices[3 * triangle + corner]].uv, 0);
                };
                const std::array corners = cornersOf(welds, triangle);
                if (coatOf(welds.vertices[welds.indices[3 * triangle]]) == Coat::Bark &&
                    std::max({corners[0].y, corners[1].y, corners[2].y}) > 0) {
                    densities.emplace_back(std::sqrt(areaOf({uvOf(0), uvOf(1), uvOf(2)}) / (areaOf(corners) + 1e-20F)),
                                           areaOf(corners));
                    whole += areaOf(corners);
                }
            }
            std::ranges::sort(densities);
            const auto at = [&](float share) {
                float passed = 0;
                return std::ranges::find_if(densities,
                                            [&](const auto& each) { return (passed += each.second) >= share * whole; })
                    ->first;
            };
            const float range = densities.empty() ? 1 : at(0.99F) / at(0.01F);
            return range < 2 ? "" : "it varies " + std::to_string(range) + " times";
        }));
    }

    /// With each of these seeds a thinner limb runs through a stout one.
    void aLimbInTheWayOfAnotherKeepsItsWood_data() {
        QTest::addColumn<int>("seed");
        QTest::newRow("1") << 1;
        QTest::newRow("7") << 7;
    }

    void aLimbInTheWayOfAnotherKeepsItsWood() {
        QFETCH(int, seed);
        PlantSpec spec = steadyOak();
        spec.seed = seed;
        const PlantAsset plant = built(spec);
        const Skeleton& skeleton = plant.mesh->skeleton;
        const Mesh welds = weldsOf(plant.mesh->wood);
        for (const Branch& limb : skeleton.branches) {
            const float radius = skeleton.nodes[limb.firstNode].radius;
            for (int step = 0; limb.parent == 0 && radius > skeleton.nodes[0].radius / 4 && step < 40; ++step) {
                const float along = std::min(0.25F * radius * static_cast<float>(step) / limb.length, 0.7F);
                const Node axis = sampleAxis(skeleton.nodesOf(limb), along);
                const auto inside = std::ranges::count_if(circleSteps(6).subspan(1), [&](Vec2 turn) {
                    return isInside(welds,
                                    axis.position + turnedAbout(axis.tangent, axis.side, turn) * (0.62F * axis.radius));
                });
                QVERIFY2(inside >= 3, qPrintable(QString("%1 m up").arg(static_cast<double>(axis.position.y))));
            }
        }
    }

    /// Some are left in the narrowest crotches.
    void barkHardlyFolds() {
        for (const char* name : {"oak", "maple", "baobab"}) {
            float radii = 0;
            for (int seed = 1; seed <= 3; ++seed) {
                PlantSpec spec = quickPreset(name);
                spec.seed = seed;
                const PlantAsset plant = built(spec);
                const float trunk = plant.mesh->skeleton.nodes[0].radius;
                radii += foldsOf(weldsOf(plant.mesh->wood), std::max(0.12F * trunk, 0.06F)) / trunk / 3;
            }
            QVERIFY2(radii < 6, qPrintable(QString("%1: %2").arg(name).arg(static_cast<double>(radii))));
        }
    }
};

QTEST_GUILESS_MAIN(ForksTest)
#include "tst_forks.moc"
