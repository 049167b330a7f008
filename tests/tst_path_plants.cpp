#include "core/base/carry_random.h"
#include "core/base/text.h"
#include "core/plant/grow/grow.h"
#include "core/plant/instancer/instanced.h"
#include "core/project/plants/path_plant_import.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/gltf_maker.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

QByteArray lanternText() {
    return contentsOf(sourcePath("tests/fixtures/lantern.txt"));
}

Result<PlantSpec> imported(const QByteArray& text, std::vector<std::string>&& notes = {}) {
    return importPathPlant(text.toStdString(), "a.txt", {}, notes);
}

std::vector<Vec3> verticesOf(const PlantSpec& plant) {
    const Skeleton skeleton = must(growSkeleton(plant));
    std::vector<Vec3> vertices(skeleton.nodes.size());
    std::ranges::transform(skeleton.nodes, vertices.begin(), &Node::position);
    return vertices;
}

/// A trunk of many vertices, and 400 paths on it.
PlantSpec bottleBrush() {
    PlantSpec plant;
    plant.parts = {{.name = "trunk", .skin = Skin::None, .style = PathStyle::Zigzag},
                   {.name = "hairs", .parent = "trunk", .skin = Skin::None, .style = PathStyle::Zigzag}};
    return with(
        plant, {"parts.trunk.zigzag.vertices=9", "parts.trunk.zigzag.least_segment=0", "parts.hairs.zigzag.total=400"});
}

} // namespace

class PathPlantsTest : public QObject {
    Q_OBJECT

private slots:
    void theRandomStreamIsMarsagliasWithSignedShifts() {
        CarryRandom random{844493727, 558874225};
        for (const double expected : {0.556831889, 0.753326274, 0.474267480}) {
            QVERIFY(std::abs(random.unit() - expected) < 1e-9);
        }
        for (int draw = 3; draw < 1000; ++draw) {
            random.unit();
        }
        QCOMPARE(random.text(), "1687088525 972722730");
    }

    // The file uses gravity, tilt, both kinds of offset, relative azimuth, tip, follow, and a stream that runs on
    // through a script. The figures come from a separate program that follows the tool's rules in doubles.
    void anImportedPlantHasTheToolsVertices() {
        struct Expected {
            std::size_t paths;
            std::size_t segments;
            Vec3 mean;
            Vec3 last;
            Vec3 front; ///< Of the last instance.
        };
        const std::array<Expected, 4> lods{
            {{1, 9, {0.36529F, 1.68838F, -0.23844F}, {0.84498F, 3.45573F, -0.47376F}, {0.018F, -0.27443F, 0.96144F}},
             {7, 37, {0.71395F, 2.28245F, -0.59004F}, {2.0283F, 2.94553F, -1.45875F}, {}},
             {40,
              40,
              {0.78721F, 2.13623F, -0.73997F},
              {-0.44505F, 1.53736F, -1.54748F},
              {-0.86993F, 0.22437F, -0.43918F}},
             {3,
              6,
              {0.74082F, 3.54923F, -0.36249F},
              {0.67702F, 3.54109F, -0.03748F},
              {-0.02266F, 0.99749F, 0.06708F}}}};
        const PlantAsset asset = must(PlantAssetBuilder().build(must(imported(lanternText()))));
        QCOMPARE(asset.spec.name, "Lantern 'tree'");
        const Skeleton& skeleton = asset.mesh->skeleton;
        const std::vector<PartFigures> figures = figuresOfParts(asset.spec, *asset.mesh);
        for (std::uint32_t part = 0; part < lods.size(); ++part) {
            Vec3 sum(0);
            Vec3 last(0);
            for (const Branch& branch : skeleton.branches) {
                for (const Node& node : branch.part == part ? skeleton.nodesOf(branch) : std::span<const Node>()) {
                    sum += last = node.position;
                }
            }
            const Expected& lod = lods[part];
            QCOMPARE(figures[part].paths, lod.paths);
            QCOMPARE(figures[part].segments, lod.segments);
            QVERIFY(glm::distance(sum / static_cast<float>(lod.paths + lod.segments), lod.mean) < 1e-4F);
            QVERIFY(glm::distance(last, lod.last) < 1e-4F);
        }
        QCOMPARE(asset.mesh->instanced->batches.size(), 4);
        for (const Batch& batch : std::span(asset.mesh->instanced->batches).first(3)) {
            const Pose& pose = batch.instances.back().pose;
            QVERIFY(glm::distance(pose.rotation * Vec3(0, 0, 1), lods[batch.part].front) < 1e-4F);
        }
        QCOMPARE(figures[3].petals, 6 * (18 - 6 - 2));
        QCOMPARE(asset.mesh->instanced->batches[0].instances.back().pose.scale.x, 0.34F);
    }

    void savingKeepsTheLookOrLeavesChanceOut() {
        const PlantSpec plant = must(imported(lanternText()));
        QVERIFY(must(parseTree(formatTree(plant), "")) == plant);
        const std::string loose = formatTreeWithoutChance(plant);
        QVERIFY(verticesOf(must(parseTree(loose, ""))) != verticesOf(must(parseTree(loose, ""))));
        QVERIFY(verticesOf(with(plant, {"seed=2"})) != verticesOf(plant));
    }

    void offsetsChooseTheParentsVertices() {
        const auto sitesWith = [](std::initializer_list<std::string_view> settings) {
            std::set<int> sites;
            const Skeleton skeleton = must(growSkeleton(with(bottleBrush(), settings)));
            for (const Branch& hair : std::span(skeleton.branches).subspan(1)) {
                sites.insert(roundToInt(9 * hair.onParent));
            }
            return sites;
        };
        QCOMPARE(sitesWith({"parts.hairs.zigzag.start_offset=5", "parts.hairs.zigzag.end_offset=2"}),
                 (std::set{5, 6, 7}));
        QCOMPARE(sitesWith({"parts.hairs.zigzag.start_offset=-1", "parts.hairs.zigzag.end_offset=-2"}),
                 (std::set{0, 1, 8, 9}));
        QCOMPARE(sitesWith({"parts.hairs.zigzag.start_offset=3", "parts.hairs.zigzag.end_offset=-1"}), std::set{9});
        QCOMPARE(sitesWith({"parts.hairs.zigzag.tip=true"}), std::set{9});
        QVERIFY(sitesWith({"parts.hairs.zigzag.start_offset=50"}).empty());
    }

    void whatIsLeftOutIsListed() {
        std::vector<std::string> notes;
        const QByteArray text = lanternText().replace("new THREE.SphereGeometry", "new THREE.TeapotGeometry");
        const PlantSpec plant = must(importPathPlant(text.toStdString(), "a.txt", {}, notes));
        for (const char* note : {"the animation is switched off", "'leaf.png' is not fetched",
                                 "'moss' is the library's 'cypress-spray'", "parts.level2.mesh.script:1:"}) {
            VERIFY_CONTAINS(QString::fromStdString(join(notes, "\n")), note);
        }
        QVERIFY(plant.parts[3].mesh.shape == BodyShape::Cylinder && !plant.parts[3].mesh.script.empty());
    }

    void animationsRunAndAModelIsFoundBesideIt() {
        const QTemporaryDir folder;
        GltfMaker model;
        model.add("nodes", QJsonObject{{"mesh", model.square()}});
        QVERIFY(!model.save(folder.filePath("bud.glb")).isEmpty());
        write(folder.filePath("a.txt"),
              lanternText()
                  .replace("'tween()'", "'setImesh(0, {pos: {y: frame}})'")
                  .replace("new THREE.CylinderGeometry(.1,.1,1,6)", "GLTF.bud.scene.children[0].geometry")
                  .replace("max_lev:3", "gltf:'{bud:_SQ_https://example.org/m/bud.glb_SQ_}',max_lev:3")
                  .replace("trunk_w:{value:", "trunk_w:{value:0,was:")
                  .replace("trunk_xbias:{value:", "trunk_xbias:{value:0,was:")
                  .replace("trunk_zbias:{value:", "trunk_zbias:{value:0,was:")
                  .replace("trunk_grv:{value:", "trunk_grv:{value:9,was:"));
        std::vector<std::string> notes;
        const PlantAsset plant =
            must(PlantAssetBuilder().build(must(loadPlantFile(folder.filePath("a.txt"), {}, &notes))));
        const std::vector<Batch>& batches = plant.mesh->instanced->batches;
        QCOMPARE(batches[0].body->shape.triangles(), 2U);
        const Clip& clip = *std::ranges::find(batches, 2U, &Batch::part)->clip;
        QCOMPARE(clip.poses[5 * clip.instances].position.y, clip.poses[0].position.y + 5);
        VERIFY_CONTAINS(QString::fromStdString(join(notes, "\n")), "trunk: gravity leaves an exactly vertical segment");
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("empty") << QByteArray() << "a.txt:1: ";
        QTest::newRow("another object") << QByteArray("{a:1}") << "a.txt:1: this is not a saved path plant";
        QTest::newRow("code") << lanternText().replace("br_0tot:{value:7}", "br_0tot:{value:run()}") << "a.txt:5: ";
        QTest::newRow("negative") << lanternText().replace("br_0h:{value:2}", "br_0h:{value:-2}") << "a.txt:5: br_0h: ";
        QTest::newRow("short list") << lanternText().replace("'40,70'", "'40'") << "a.txt:5: 'br_0ybias' needs 2";
        QTest::newRow("missing") << lanternText().replace("max_lev:3", "max_lev:4") << "a.txt:2: the field 'br_3h'";
        QTest::newRow("deep") << QByteArray(100000, '[') << "a.txt:1: ";
    }

    void aFaultIsNamedWithItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        const Result<PlantSpec> plant = imported(text);
        QVERIFY(!plant);
        QCOMPARE(QString::fromStdString(plant.error().message).left(start.size()), start);
    }

    void aFileCutAnywhereIsRefused() {
        const QByteArray text = lanternText().trimmed();
        for (qsizetype length = 0; length < text.size(); length += 7) {
            QVERIFY(!imported(text.left(length)));
        }
    }

    void theFileMayComeFromAnyEditor() {
        const QTemporaryDir folder;
        write(folder.filePath("A.TXT"), "\xEF\xBB\xBF" + lanternText().replace("\n", "\r\n"));
        QVERIFY(verticesOf(must(loadPlantFile(folder.filePath("A.TXT")))) == verticesOf(must(imported(lanternText()))));
    }

    void pathsAreExportedAsColouredLines() {
        const QTemporaryDir folder;
        const PlantSpec lines = with(bottleBrush(), {"parts.trunk.lines.shown=true"});
        must(writePlant(lines, folder.filePath("lines.gltf")));
        must(writePlant(must(imported(lanternText())), folder.filePath("lantern.glb")));
        QCOMPARE(gltfFaults({folder.filePath("lines.gltf"), folder.filePath("lantern.glb")}), QString());
        const QByteArray gltf = contentsOf(folder.filePath("lines.gltf")).simplified().replace(" ", "");
        QVERIFY(gltf.contains("\"mode\":1") && gltf.contains("COLOR_0"));
    }
};

QTEST_GUILESS_MAIN(PathPlantsTest)
#include "tst_path_plants.moc"
