#include "core/base/random.h"
#include "core/base/text.h"
#include "core/build/plant_model.h"
#include "core/image/image_filters.h"
#include "core/lod/framebuffer.h"
#include "core/lod/mesh_tools.h"
#include "core/model/mesh_cutting.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/plant/spec/plant_schema.h"
#include "core/plant/wood/scars.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/plants.h"
#include "tests/support/wood.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset built(const PlantSpec& plant, TextureQuality quality = TextureQuality::Full) {
    return must(PlantAssetBuilder().build(plant, {}, quality));
}

PlantSpec scarred(ScarKind kind) {
    PlantSpec plant = post();
    plant.edits.push_back({.tool = HandTool::Scar, .branch = "trunk:0", .at = 0.1F, .turn = 30, .scar = kind});
    return plant;
}

float areaIn(
    const Mesh& mesh, Coat coat,
    const std::function<bool(const Vertex&)>& counts = [](const Vertex&) { return true; }) {
    float area = 0;
    for (std::size_t triangle = 0; triangle < mesh.triangles(); ++triangle) {
        const Vertex& first = mesh.vertices[mesh.indices[3 * triangle]];
        area += coatOf(first) == coat && counts(first) ? areaOf(cornersOf(mesh, triangle)) : 0;
    }
    return area;
}

/// The mean over all directions, `height` above the ground.
float girthAt(const PlantAsset& plant, float height) {
    const Mesh stem =
        trianglesOf(plant.mesh->wood, [&](auto corners) { return plant.mesh->wood.vertices[corners[0]].branch == 0; });
    const Vec3 centre = sliceOf(stem, height, [](std::uint32_t) { return true; }).value_or(Disc{}).centre;
    float sum = 0;
    for (const Vec2 way : circleSteps(24).subspan(1)) {
        const std::map<float, bool> hits = hitsOn(stem, centre, {way.x, 0, way.y});
        sum += hits.empty() ? never : hits.begin()->first;
    }
    return sum / 12;
}

} // namespace

class WoodTest : public QObject {
    Q_OBJECT

private slots:
    void theDiameterIsWhatATapeWouldMeasure() {
        for (const auto& [name, diameter, height] :
             {std::tuple("oak", 0.6F, 1.3F), std::tuple("oak", 2.2F, 1.3F), std::tuple("spruce", 0.45F, 1.3F),
              std::tuple("redwood", 5.0F, 1.3F)}) {
            PlantSpec plant = quickPreset(name);
            plant.wood.diameter = diameter;
            plant.wood.detail = 2.5F; // A polygon of few sides lies well inside its circle.
            for (const float density : {0.3F, 1.5F}) {
                plant.density = density;
                const float measured = girthAt(built(plant), height);
                QVERIFY2(std::abs(measured / diameter - 1) < 0.03F,
                         qPrintable(QString("%1: %2").arg(name).arg(static_cast<double>(measured))));
            }
        }
        const PlantSpec small = with(post(), {"height=2", "wood.diameter=0.2", "wood.detail=2.5"});
        QVERIFY(std::abs(girthAt(built(small), 0.5F) - 0.2F) < 0.01F);
    }

    void aPartKeepsAFixedRadius() {
        for (const char* density : {"density=0.3", "density=2"}) {
            const Skeleton skeleton =
                must(growWithModels(with(preset("oak"), {"parts.limbs.path.radius=0.07", density})));
            for (const Branch& limb : skeleton.branches) {
                if (limb.part == 1 && !limb.isFork) {
                    QCOMPARE(
                        skeleton.nodes[limb.firstNode].radius,
                        std::min(0.07F,
                                 sampleAxis(skeleton.nodesOf(skeleton.branches[limb.parent]), limb.onParent).radius));
                }
            }
        }
    }

    void aStumpThatIsLowerThanItIsWideIsStillWelded() {
        for (const char* ending : {"parts.trunk.path.breakage=0", "parts.trunk.path.breakage=1"}) {
            const PlantSpec stump =
                with(quickPreset("old-stump"), {"parts.trunk.path.length=0.3", "parts.trunk.path.radius=0.3", ending});
            const PlantAsset asset = built(stump);
            QVERIFY(asset.mesh->skeleton.branches[0].length < 1.5F * asset.mesh->skeleton.nodes[0].radius);
            QVERIFY(weldsOf(asset.mesh->wood).triangles() > 1000);
            VERIFY_NO_FAULT(join(meshFaults(asset.spec, *asset.mesh)));
        }
    }

    void aLowFlareDoesNotSpreadUnderTheGround() {
        const PlantAsset stump =
            built(with(quickPreset("old-stump"), {"wood.flare=1", "wood.flare_height=0.3", "parts.roots.visible=false",
                                                  "parts.trunk.attach.angle=0"}));
        float above = 0;
        float below = 0;
        for (const Vertex& vertex : stump.mesh->wood.vertices) {
            float& reach = vertex.position.y >= 0 ? above : below;
            reach = std::max(reach, std::hypot(vertex.position.x, vertex.position.z));
        }
        QVERIFY2(below > above && below < 2 * above, qPrintable(QString::number(static_cast<double>(below / above))));
    }

    void theStyleOfTheCardsLeavesTheWoodAlone() {
        const Skeleton single = must(growWithModels(preset("oak")));
        for (const char* style : {"parts.leaves.cards.style=star", "parts.leaves.cards.style=tuft"}) {
            const Skeleton other = must(growWithModels(with(preset("oak"), {style})));
            QVERIFY(other.cards.size() >= 3 * single.cards.size());
            QVERIFY(std::ranges::equal(single.nodes, other.nodes, [](const Node& one, const Node& two) {
                return std::abs(one.radius / two.radius - 1) < 1e-3F;
            }));
        }
    }

    void aChildThatStartsAtTheBarkShowsItsWholeLength() {
        PlantSpec plant = post();
        Part& pegs = plant.parts.emplace_back(Part{.name = "pegs", .parent = "trunk"});
        pegs.attach = {.count = 5, .start = 0.05F, .end = 0.2F, .angle = Varying(90), .startsAtBark = true};
        pegs.path = {.basis = LengthBasis::Metres, .length = Varying(0.2F), .crownLimit = 0, .gnarl = 0};
        const Skeleton skeleton = must(growWithModels(plant));
        QCOMPARE(skeleton.branches.size(), 6U);
        for (const Branch& peg : std::span(skeleton.branches).subspan(1)) {
            const Node joint = sampleAxis(skeleton.nodesOf(skeleton.branches[0]), peg.onParent);
            QVERIFY(glm::distance(skeleton.nodesOf(peg).front().position, joint.position) < 1e-4F);
            QVERIFY(std::abs(glm::distance(skeleton.nodesOf(peg).back().position, joint.position) - joint.radius -
                             0.2F) < 0.005F);
        }
    }

    void cardsOnShortChildrenAtTheBarkStayOutOfTheTrunk() {
        PlantSpec plant = post();
        Part& pegs = plant.parts.emplace_back(Part{.name = "pegs", .parent = "trunk"});
        pegs.attach = {.count = 20, .start = 0.05F, .end = 0.2F, .angle = Varying(90), .startsAtBark = true};
        pegs.path = {.basis = LengthBasis::Metres, .length = Varying(0.05F), .crownLimit = 0, .gnarl = 0};
        plant.parts.emplace_back(Part{.name = "leaves", .parent = "pegs", .skin = Skin::Cards}).attach = {
            .count = 6, .angle = Varying(130)};
        const Skeleton skeleton = must(growWithModels(plant));
        QVERIFY(skeleton.cards.size() > 50);
        for (const Card& card : skeleton.cards) {
            const Node joint =
                sampleAxis(skeleton.nodesOf(skeleton.branches[0]), skeleton.branches[card.branch].onParent);
            for (const float metres : {0.1F, 0.2F, 0.4F}) {
                const Vec3 offset = card.anchor + card.direction * (metres * card.scale) - joint.position;
                QVERIFY(glm::length(glm::cross(offset, joint.tangent)) > 0.97F * joint.radius);
            }
        }
    }

    void displacementShowsInTheOutlineWhereThePlayerStands() {
        const auto roughnessAt = [](const PlantAsset& plant, float height) {
            float least = never;
            float most = 0;
            const Vec3 centre = sampleAxis(plant.mesh->skeleton.nodesOf(plant.mesh->skeleton.branches[0]),
                                           height / plant.mesh->skeleton.branches[0].length)
                                    .position;
            for (const Vec2 way : circleSteps(47)) {
                const float radius = hitsOn(plant.mesh->wood, centre, {way.x, 0, way.y}).begin()->first;
                std::tie(least, most) = std::pair(std::min(least, radius), std::max(most, radius));
            }
            return most - least;
        };
        const PlantAsset rough = built(with(post(), {"wood.relief=2"}));
        QVERIFY(roughnessAt(rough, 1.4F) > 2 * roughnessAt(built(post()), 1.4F));
        QVERIFY(roughnessAt(built(with(post(), {"wood.flutes=1"})), 1.4F) > 0.08F);
        const auto countBetween = [&](float low, float high) {
            return std::ranges::count_if(rough.mesh->wood.vertices, [&](const Vertex& vertex) {
                return vertex.position.y > low && vertex.position.y < high;
            });
        };
        QVERIFY(countBetween(0.5F, 2) > 10 * countBetween(7, 8.5F));
    }

    void aSharpBendNearTheGroundIsRounded() {
        const auto sharpestOf = [](const std::map<float, Vec3>& byAlong) {
            std::vector<Vec3> line;
            for (const auto& [along, point] : byAlong) {
                line.insert(line.end(), point.y > 1 && point.y < 5 ? 1 : 0, point);
            }
            float cosine = 1;
            for (std::size_t i = 2; i < line.size(); ++i) {
                cosine = std::min(
                    cosine, glm::dot(glm::normalize(line[i] - line[i - 1]), glm::normalize(line[i - 1] - line[i - 2])));
            }
            return std::acos(cosine);
        };
        const PlantAsset plant = built(
            with(post(), {"wood.diameter=0.4", "parts.trunk.path.zigzag=35", "parts.trunk.path.segment_length=0.8"}));
        std::map<float, Vec3> grown;
        for (const Node& node : plant.mesh->skeleton.nodesOf(plant.mesh->skeleton.branches[0])) {
            grown[static_cast<float>(grown.size())] = node.position;
        }
        std::map<float, Vec3> drawn;
        for (const Vertex& vertex : plant.mesh->wood.vertices) {
            drawn[vertex.along] = vertex.anchor;
        }
        QVERIFY(sharpestOf(grown) > radians(30));
        QVERIFY2(sharpestOf(drawn) > 0 && sharpestOf(drawn) < 0.65F * sharpestOf(grown),
                 qPrintable(QString::number(static_cast<double>(sharpestOf(drawn) / sharpestOf(grown)))));
    }

    void eachScarShapesTheWoodItsOwnWay() {
        using enum ScarKind;
        const PlantAsset plain = built(post());
        const WoodSurface::Point place = barkPointOf(plain.spec, plain.mesh->skeleton, 0, 0.1F, radians(30));
        for (const auto& [kind, least, most, coat] :
             {std::tuple(Knot, 0.03F, 0.12F, Coat::EndGrain), std::tuple(Eye, 0.002F, 0.05F, Coat::Bark),
              std::tuple(Burl, 0.1F, 0.3F, Coat::Bark), std::tuple(Split, -0.12F, -0.005F, Coat::Bare),
              std::tuple(Peel, -0.05F, -0.01F, Coat::Bare), std::tuple(Hollow, -0.9F, -0.6F, Coat::Bare)}) {
            const Mesh wood = built(scarred(kind)).mesh->wood;
            const float rise =
                1 - hitsOn(wood, place.position + place.normal + up * 1e-3F, -place.normal).begin()->first;
            QVERIFY2(rise > least && rise < most,
                     qPrintable(QString("%1: %2").arg(static_cast<int>(kind)).arg(static_cast<double>(rise))));
            QVERIFY(areaIn(wood, coat) > 0.005F);
        }
        const Mesh hollow = built(scarred(Hollow)).mesh->wood;
        const Vec3 inside = place.position - place.normal * 0.45F;
        const auto [wall, isFront] = *hitsOn(hollow, inside, glm::cross(up, place.normal)).begin();
        QVERIFY(isFront);
        QVERIFY(wall > 0.28F); // Wider than its opening.
        QVERIFY(areaIn(built(scarred(Fungus)).mesh->wood, Coat::Fungus) > 0.05F);
    }

    void slidersScatterScarsLowOnTheTree() {
        const Mesh wood =
            built(with(quickPreset("oak"), {"scars.knots=5", "scars.fungi=2", "scars.hollows=1", "scars.reach=0.25"}))
                .mesh->wood;
        for (const Coat coat : {Coat::EndGrain, Coat::Fungus, Coat::Bare}) {
            QVERIFY(areaIn(wood, coat) > 0.02F);
            QCOMPARE(areaIn(wood, coat, [](const Vertex& vertex) { return vertex.position.y > 6; }), 0.0F);
        }
    }

    void theCutOfDeadWoodHasWeathered() {
        const auto colorOfCut = [](const char* substance) {
            const Model model = must(modelOf(built(with(preset("old-stump"), {substance})), false));
            return meanColor(std::ranges::find(model.materials, "cut_ends", &Material::name)->maps->color);
        };
        QVERIFY(colorOfCut("substance=dead_wood").r < 0.6F * colorOfCut("substance=plant").r);
    }

    void noEndWearsBark() {
        for (const char* branch : {"trunk:0/:0", "trunk:0/:0/limbs:0"}) {
            for (const bool isSnapped : {false, true}) {
                PlantSpec plant = quickPreset("oak");
                plant.edits.push_back({.tool = HandTool::Prune, .branch = branch, .at = 0.3F, .isSnapped = isSnapped});
                const PlantAsset asset = built(plant);
                const Skeleton& skeleton = asset.mesh->skeleton;
                const Node end = skeleton.nodesOf(skeleton.branches[findBranch(plant, skeleton, branch)]).back();
                QVERIFY(areaIn(asset.mesh->wood, isSnapped ? Coat::Bare : Coat::EndGrain) >
                        (isSnapped ? 1.2F : 0.6F) * pi * square(end.radius));
                QCOMPARE(std::ranges::count(must(modelOf(asset, false)).materials, isSnapped ? "bare_wood" : "cut_ends",
                                            &Material::name),
                         1);
            }
        }
    }

    void mossKeepsToTheDampSideAndGrowsOnScansToo() {
        const QTemporaryDir folder;
        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(QColor(150, 120, 110));
        QVERIFY(photo.save(folder.filePath("bark.png")));
        for (const bool isScanned : {false, true}) {
            PlantSpec plant = with(post(), {"weathering.moss=0.4", "weathering.by_compass=1", "weathering.bearing=90"});
            plant.barks[0].bark.scan.color = isScanned ? folder.filePath("bark.png").toStdString() : "";
            const PlantAsset asset = built(plant);
            const auto mossWhere = [&](const std::function<bool(const Vertex&)>& counts) {
                return areaIn(asset.mesh->wood, Coat::Moss, counts);
            };
            const float damp = mossWhere([](const Vertex& vertex) { return vertex.normal.x > 0; });
            QVERIFY(damp > 1);
            QVERIFY(damp > 8 * mossWhere([](const Vertex& vertex) { return vertex.normal.x < 0; }));
            QVERIFY(damp > 4 * mossWhere([](const Vertex& vertex) { return vertex.position.y > 4; }));
            const Vec3 color = asset.materials.coats[static_cast<std::size_t>(Coat::Moss)].oldMean;
            QVERIFY(color.g > color.r && color.g > 2 * color.b);
        }
    }

    void lichenKeepsToFineWood() {
        for (const float height : {1.0F, 2.0F}) {
            PlantSpec plant = with(post(), {"weathering.lichen=0.7"});
            plant.wood.detailHeight = height;
            const Mesh wood = built(plant).mesh->wood;
            QVERIFY(areaIn(wood, Coat::Lichen, [&](const Vertex& vertex) { return vertex.position.y > height; }) >
                    0.3F);
            QCOMPARE(areaIn(wood, Coat::Lichen, [&](const Vertex& vertex) { return vertex.position.y > 3 * height; }),
                     0.0F);
        }
    }

    void paintAddsMossAndTakesItAway() {
        PlantSpec plant = post();
        plant.edits.push_back(
            {.tool = HandTool::Paint, .branch = "trunk:0", .stroke = {{0.1F, 0, 0.2F}, {0.11F, 0, 0.2F}}});
        QVERIFY(must(parseTree(formatTree(plant), "t")) == plant);
        const float painted = areaIn(built(plant).mesh->wood, Coat::Moss);
        QVERIFY(painted > 0.08F && painted < 0.35F);
        plant.edits.push_back({.tool = HandTool::Paint,
                               .branch = "trunk:0",
                               .factor = 2,
                               .paint = WoodPaint::Clean,
                               .stroke = plant.edits[0].stroke});
        QCOMPARE(areaIn(built(plant).mesh->wood, Coat::Moss), 0.0F);
    }

    void stainsAndAWetFootDarkenOnlyTheirPlaces() {
        // The faintest stain gives it the same triangles.
        const PlantSpec oak = with(quickPreset("oak"), {"weathering.stains=0.001"});
        const Mesh clean = built(oak).mesh->wood;
        for (const auto& [setting, low, high] :
             {std::tuple("weathering.wet_foot=1", -1.0F, 1.5F), std::tuple("weathering.stains=1", -1.0F, 19.0F)}) {
            const Mesh dirty = built(with(oak, {setting})).mesh->wood;
            QCOMPARE(dirty.vertices.size(), clean.vertices.size());
            std::size_t darkened = 0;
            for (std::size_t i = 0; i < clean.vertices.size(); ++i) {
                const bool isDarker = dirty.vertices[i].tint[1] + 20 < clean.vertices[i].tint[1];
                QVERIFY(!isDarker || (clean.vertices[i].position.y > low && clean.vertices[i].position.y < high));
                darkened += isDarker ? 1 : 0;
            }
            QVERIFY(darkened > 50 && darkened < clean.vertices.size() / 4);
        }
    }

    void aDraftIsFollowedByTheSameWoodAsAnyBuild() {
        PlantAssetBuilder builder;
        PlantSpec plant = quickPreset("ancient-oak");
        const PlantAsset draft = must(builder.build(plant, {}, TextureQuality::Draft));
        const PlantAsset fine = must(builder.build(plant));
        QVERIFY(draft.isDraft && !fine.isDraft);
        QVERIFY(2 * draft.mesh->wood.triangles() < fine.mesh->wood.triangles());
        QVERIFY(sameMesh(fine.mesh->wood, built(plant).mesh->wood));
    }

    void aBudgetKeepsTheForksAndTheHollowWhileItCan() {
        PlantAsset plant = built(with(quickPreset("ancient-oak"), {"export.triangles=40000", "export.profile=godot"}));
        const Model model = must(modelOf(plant, false));
        Mesh wood;
        for (const Primitive& primitive : model.lods[0].primitives) {
            append(wood, weldsOf(primitive.mesh));
        }
        QVERIFY(wood.triangles() > 5000);
        QVERIFY(areaIn(wood, Coat::Bare) > 0.8F * areaIn(weldsOf(plant.mesh->wood), Coat::Bare,
                                                         [](const Vertex& vertex) { return vertex.position.y < 3; }));
        QVERIFY(100 * unsoundEdges(wood) < wood.triangles());
    }

    void aTubeWearsTheScarsAndTheMossThatItHasLost() {
        PlantSpec plant = with(scarred(ScarKind::Burl), {"weathering.moss=0.4", "weathering.by_compass=1",
                                                         "weathering.bearing=270", "export.triangles=120"});
        const PlantAsset asset = built(plant);
        const Model model = must(modelOf(asset, false));
        const Lod& lod = model.lods[0];
        QVERIFY(lod.triangles() <= 120);
        plant.exporting.triangles = 0;
        const Model full = must(modelOf(built(plant), false));
        const WoodSurface::Point burl = barkPointOf(asset.spec, asset.mesh->skeleton, 0, 0.1F, radians(30));
        // The means of a square of 8 cm, as it is seen from `toward`.
        const auto seen = [](const Model& shown, const Vec3& centre, const Vec3& toward) {
            Framebuffer picture({centre, glm::cross(up, toward), up, Vec2(0.08F)}, {16, 16});
            for (const Primitive& primitive : shown.lods[0].primitives) {
                picture.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(shown.materialOf(primitive)));
            }
            Framebuffer::Texel mean;
            for (int i = 0; i < 256; ++i) {
                mean.normal += picture.sampleAt(i % 16, i / 16).normal / 256.0F;
                mean.color += picture.sampleAt(i % 16, i / 16).color / 256.0F;
            }
            return mean;
        };
        const Vec3 toward = perpendicular(burl.normal, up);
        for (const float way : {-1.0F, 1.0F}) {
            const Vec3 slope = burl.position + up * (0.2F * way);
            QVERIFY(way * seen(model, slope, toward).normal.y > 0.25F);
            QVERIFY(glm::distance(seen(model, slope, toward).normal, seen(full, slope, toward).normal) < 0.3F);
        }
        const Vec3 moss = seen(model, {0, 0.7F, 0}, {-1, 0, 0}).color;
        QVERIFY(moss.g > moss.r && moss.g > 2 * moss.b);
        QVERIFY(std::abs(measureSilhouette(model, lod).area / model.fullArea - 1) < 0.05F);
    }

    void logsAreClosedWhereLimbsWereLopped() {
        const Model logs = must(modelOf(built(with(quickPreset("oak"), {"export.state=logs"})), false));
        Mesh all;
        std::ranges::for_each(logs.lods[0].primitives,
                              [&](const Primitive& primitive) { append(all, primitive.mesh); });
        Random random(1);
        int met = 0;
        int insides = 0;
        for (int i = 0; i < 1500; ++i) {
            const Vec3 target = all.vertices[random.bits() % all.vertices.size()].position + random.inCube() * 0.2F;
            const Vec3 way = glm::normalize(random.inCube() - up * 0.5F);
            const std::map<float, bool> hits = hitsOn(all, target - way * 40.0F, way);
            met += hits.empty() ? 0 : 1;
            insides += !hits.empty() && !hits.begin()->second ? 1 : 0;
        }
        QVERIFY2(met > 800 && 200 * insides < met, qPrintable(QString("%1 of %2").arg(insides).arg(met)));
    }
};

QTEST_MAIN(WoodTest)
#include "tst_wood.moc"
