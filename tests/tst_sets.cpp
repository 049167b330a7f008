#include "core/base/random.h"
#include "core/build/plant_model.h"
#include "core/export/rigging/lightmap_uvs.h"
#include "core/export/sets/set_plan.h"
#include "core/image/sheet_layout.h"
#include "tests/support/cancelling.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QDirIterator>
#include <QImage>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>
#include <tiny_gltf.h>

#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantSpec shrubWith(std::initializer_list<std::string_view> settings) {
    return with(with(quickPreset("shrub"), {"export.triangles=1500"}), settings);
}

std::set<std::string> imagesOf(const QString& path) {
    std::set<std::string> links;
    for (const tinygltf::Image& image : gltfAt(path).images) {
        links.insert(image.uri);
    }
    return links;
}

QMap<QString, QByteArray> allIn(const QTemporaryDir& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[path] = contentsOf(path);
    }
    return files;
}

QString plannedFor(std::initializer_list<std::string_view> settings) {
    const Result<std::vector<SetTarget>> targets = planSet(shrubWith(settings), "a.glb");
    if (!targets) {
        return QString::fromStdString(targets.error().message);
    }
    QStringList paths;
    for (const SetTarget& target : *targets) {
        std::ranges::transform(target.members, std::back_inserter(paths), &SetMember::path);
    }
    return paths.join(' ');
}

} // namespace

class SetsTest : public QObject {
    Q_OBJECT

private slots:
    void membersAreNamedByWhatDiffers() {
        QCOMPARE(plannedFor({}), "a.glb");
        QCOMPARE(plannedFor({"export.ages=0.5, 1", "export.variants=2"}),
                 "a_age50_1.glb a_age50_2.glb a_age100_1.glb a_age100_2.glb");
        QCOMPARE(plannedFor({"export.seasons=summer,winter", "export.states=standing,stump"}),
                 "a_summer_standing.glb a_summer_stump.glb a_winter_standing.glb a_winter_stump.glb");
        QCOMPARE(plannedFor({"export.targets=godot,unreal.fbx,nanite"}), "godot/a.glb unreal/a.fbx nanite/a.usda");
        QCOMPARE(plannedFor({"export.targets=blender,generic"}), "blender/a.glb generic/a.glb");
        QCOMPARE(plannedFor({"export.variants=2", "seed=7", "export.file_name=SM_{name}_{letter}{seed}"}),
                 "SM_a_A7.glb SM_a_B8.glb");
    }

    void aSetThatCannotBeWrittenIsRefusedWithItsCause() {
        VERIFY_CONTAINS(plannedFor({"export.variants=2", "export.file_name=tree"}), "must tell apart");
        VERIFY_CONTAINS(plannedFor({"export.file_name={colour}"}), "colour");
        VERIFY_CONTAINS(plannedFor({"export.file_name=../a"}), "export.file_name");
        VERIFY_CONTAINS(plannedFor({"export.ages=old"}), "export.ages");
        VERIFY_CONTAINS(plannedFor({"export.targets=unity.png"}), "names no format");
        VERIFY_CONTAINS(plannedFor({"export.library=nowhere.tree"}), "nowhere.tree");
        VERIFY_CONTAINS(
            plannedFor({"export.variants=9", "export.ages=0.2,0.4,0.6,1", "export.seasons=0.1,0.2,0.3,0.4"}), "128");
    }

    void membersShareImagesUnderTheStudiosNames() {
        const QTemporaryDir folder;
        must(writePlant(
            shrubWith({"export.profile=godot", "export.ages=0.6,1", "export.variants=2", "export.node_name=SM_{file}",
                       "export.material_name=M_{material}", "export.texture_name=T_{material}_{map}"}),
            folder.filePath("a.glb")));
        const QString first = folder.filePath("a_age60_1.glb");
        const QString last = folder.filePath("a_age100_2.glb");
        QVERIFY(imagesOf(first) == imagesOf(last) && imagesOf(first).size() >= 6);
        for (const std::string& image : imagesOf(first)) {
            QVERIFY2(image.starts_with("T_") && QFile::exists(folder.filePath(image.c_str())), image.c_str());
        }
        const tinygltf::Model model = gltfAt(last);
        QVERIFY(model.nodes[0].name == "SM_a_age100_2");
        QVERIFY(std::ranges::all_of(model.materials, [](const auto& each) { return each.name.starts_with("M_"); }));
    }

    void plantsOfALibraryShareAnAtlas() {
        const QTemporaryDir folder;
        must(savePlantFile(quickPreset("birch"), folder.filePath("birch.tree")));
        PlantSpec plant = shrubWith({});
        plant.exporting.library = folder.filePath("birch.tree").toStdString();
        must(writePlant(plant, folder.filePath("a.glb")));
        std::set<std::string> atlases;
        const QStringList files = QDir(folder.path()).entryList({"*.glb"});
        for (const QString& file : files) {
            const tinygltf::Model model = gltfAt(folder.filePath(file));
            const int texture = model.materials.back().pbrMetallicRoughness.baseColorTexture.index;
            atlases.insert(model.images[model.textures[texture].source].uri);
        }
        QVERIFY(files.size() == 2 && atlases.size() == 1 && !atlases.begin()->empty());
    }

    void onlyWhatChangedIsWrittenAgain() {
        const QTemporaryDir folder;
        const PlantSpec plant = shrubWith({"export.variants=2", "export.textures=loose"});
        must(writePlant(plant, folder.filePath("a.glb")));
        const auto replacedBy = [&](const PlantSpec& other) {
            ExportJob job;
            must(exportPlant(other, folder.filePath("a.glb"), job));
            return job.files.replaced();
        };
        QCOMPARE(replacedBy(plant), QStringList());
        PlantSpec reseeded = plant;
        reseeded.seed += 10;
        QCOMPARE(replacedBy(reseeded).filter(".glb").size(), 2);
        QCOMPARE(replacedBy(reseeded).filter("bark"), QStringList());
    }

    void aFailedOrCancelledSetLeavesTheOldOneWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.glb");
        must(writePlant(shrubWith({"export.variants=2", "export.targets=generic,web"}), path));
        const QMap<QString, QByteArray> old = allIn(folder);
        const PlantSpec next = shrubWith({"export.variants=3", "export.targets=generic,web", "seed=40"});
        QVERIFY(QDir(folder.path()).mkdir("web/a_3.glb"));
        QVERIFY(!writePlant(next, path));
        QVERIFY(QDir(folder.path()).rmdir("web/a_3.glb"));
        for (const float share : {0.0F, 0.5F}) { // Half way, the first target's files are written.
            const CancelToken cancel;
            const std::jthread user = cancelAt(share, cancel);
            const Status written = writePlant(next, path, cancel);
            QVERIFY(!written && written.error().kind == Error::Kind::Cancelled);
            QVERIFY(allIn(folder) == old);
        }
    }

    void plainMaterialsGetABackForEachCardWithinTheBudget() {
        const QTemporaryDir folder;
        must(writePlant(shrubWith({}), folder.filePath("a.glb")));
        const tinygltf::Model file = gltfAt(folder.filePath("a.glb"));
        std::size_t triangles = 0;
        for (const tinygltf::Primitive& primitive : file.meshes[0].primitives) {
            triangles += file.accessors[primitive.indices].count / 3;
            QVERIFY(!file.materials[primitive.material].doubleSided);
        }
        QVERIFY(triangles <= 1500 && triangles > 1200);
        QVERIFY(file.materials.back().extensions.contains("KHR_materials_diffuse_transmission"));

        const Model model = must(modelOf(must(PlantAssetBuilder().build(shrubWith({}))), false, {}, Mips::Plain));
        const Mesh& cards = model.lods[0].primitives.back().mesh;
        Vec3 facing(0);
        for (std::size_t i = 0; i < cards.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) { return cards.vertices[cards.indices[i + corner]].position; };
            facing += glm::cross(at(1) - at(0), at(2) - at(0));
        }
        QVERIFY(glm::length(facing) < 1e-3F);
    }

    void fbxReadsBackWithItsSizeAndTriangles() {
        const QTemporaryDir folder;
        const PlantSpec plant = shrubWith({"export.texture_format=tga"});
        must(writePlant(plant, folder.filePath("a.fbx")));
        QVERIFY(contentsOf(folder.filePath("a.fbx")).startsWith("Kaydara FBX Binary"));
        QVERIFY(!QDir(folder.path()).entryList({"*.tga"}).empty());
        const Model written = must(modelOf(must(PlantAssetBuilder().build(plant)), false, {}, Mips::Plain));
        const PlantSpec read = must(loadPlantFile(folder.filePath("a.fbx")));
        const Lod lod = must(modelOf(must(PlantAssetBuilder().build(read)), false)).lods[0];
        QCOMPARE(lod.triangles(), written.lods[0].triangles());
        QVERIFY(glm::distance(lod.bounds().size(), written.lods[0].bounds().size()) < 1e-3F);
    }

    void bonesOneDrawAndLightmapsAreValidGltf() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("bones.glb"), folder.filePath("one.glb")};
        must(writePlant(shrubWith({"export.bones=20"}), paths[0]));
        must(writePlant(shrubWith({"export.one_draw=true", "export.lightmap_uvs=true"}), paths[1]));
        QCOMPARE(gltfFaults(paths), QString());
        QCOMPARE(gltfAt(paths[0]).skins.at(0).joints.size(), 20);
        QCOMPARE(gltfAt(paths[1]).meshes[0].primitives.size(), 1);
    }

    void lightmapTrianglesDoNotOverlap() {
        Lod lod = must(modelOf(must(PlantAssetBuilder().build(shrubWith({}))), false)).lods[0];
        addLightmapUvs(lod);
        std::vector<std::array<Vec2, 3>> triangles;
        for (const Primitive& primitive : lod.primitives) {
            const std::vector<std::uint32_t>& indices = primitive.mesh->indices;
            const std::vector<Vec2>& uvs = primitive.lightmapUvs;
            QVERIFY(std::ranges::all_of(uvs, [](Vec2 uv) { return uv == glm::clamp(uv, 0.0F, 1.0F); }));
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                triangles.push_back({uvs[indices[i]], uvs[indices[i + 1]], uvs[indices[i + 2]]});
            }
        }
        Random random(1);
        std::ptrdiff_t covered = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec2 point = 0.5F + 0.5F * Vec2(random.inCube());
            const auto side = [&](Vec2 a, Vec2 b) {
                return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
            };
            const std::ptrdiff_t layers = std::ranges::count_if(triangles, [&](const std::array<Vec2, 3>& t) {
                return side(t[0], t[1]) == side(t[1], t[2]) && side(t[1], t[2]) == side(t[2], t[0]);
            });
            QVERIFY(layers <= 1);
            covered += layers;
        }
        QVERIFY(covered > 300);
    }

    void unrealGetsItsPivotsAndNaniteItsTwigs() {
        const QTemporaryDir folder;
        must(writePlant(shrubWith({"export.profile=unreal", "export.pivot_painter=true"}), folder.filePath("a.fbx")));
        QVERIFY(QFile::exists(folder.filePath("a_pivots.exr")) && QFile::exists(folder.filePath("a_directions.tga")));
        must(writePlant(shrubWith({"export.profile=nanite"}), folder.filePath("b.usda")));
        const QByteArray stage = contentsOf(folder.filePath("b.usda"));
        QVERIFY(stage.startsWith("#usda 1.0") && stage.contains("def PointInstancer") &&
                stage.contains("def Skeleton") && stage.contains("UsdPreviewSurface"));
        VERIFY_CONTAINS(contentsOf(folder.filePath("b.wind.json")), "Bone_1");
    }

    void blenderGetsSingleCardsAndItsAddOn() {
        const QTemporaryDir folder;
        const auto exported = [&](const char* profile, const QString& name) {
            must(
                writePlant(shrubWith({profile, "foliage.edge_fade=0.7", "export.triangles=0"}), folder.filePath(name)));
            return QJsonDocument::fromJson(contentsOf(folder.filePath(name))).object();
        };
        const auto leavesOf = [](const QJsonObject& file) {
            const QJsonValue primitive = file["meshes"][0]["primitives"].toArray().last();
            return std::pair(file["materials"][primitive["material"].toInt()],
                             file["accessors"][primitive["indices"].toInt()]["count"].toInt());
        };
        const QJsonObject generic = exported("export.profile=generic", "a.gltf");
        exported("export.profile=blender", "b.fbx");
        QVERIFY(!QFile::exists(folder.filePath("coppice_leaves.py")));

        const QJsonObject file = exported("export.profile=blender", "c.gltf");
        const auto [material, corners] = leavesOf(file);
        QCOMPARE(2 * corners, leavesOf(generic).second);
        QVERIFY(material["doubleSided"].toBool());
        QCOMPARE(material["extras"]["edgeFade"].toDouble(), 0.7);
        QCOMPARE(file["nodes"], generic["nodes"]);
        QCOMPARE(file["materials"].toArray().size(), generic["materials"].toArray().size());
        VERIFY_CONTAINS(contentsOf(folder.filePath("coppice_leaves.py")), "class glTF2ImportUserExtension");
        QVERIFY(!QFile::exists(folder.filePath("c.tree.json")));
    }

    void packingPutsEachMapInItsChannel() {
        const QTemporaryDir folder;
        const auto imageOf = [&](const QString& name, const char* packing, const QString& map) {
            must(
                writePlant(shrubWith({packing, "export.textures=loose", "export.texture_name={name}_{material}_{map}"}),
                           folder.filePath(name + ".glb")));
            return QImage(folder.filePath(QDir(folder.path()).entryList({name + "_*_" + map + ".png"}).value(0)));
        };
        const QImage mask = imageOf("a", "export.packing=unity", "mask");
        const QImage orm = imageOf("b", "export.packing=unreal", "orm");
        QVERIFY(!mask.isNull() && mask.size() == orm.size());
        for (int i = 0; i < std::min(mask.width(), mask.height()); ++i) {
            QCOMPARE(qAlpha(mask.pixel(i, i)), 255 - qGreen(orm.pixel(i, i)));
            QCOMPARE(qGreen(mask.pixel(i, i)), qRed(orm.pixel(i, i)));
            QVERIFY(qRed(mask.pixel(i, i)) == 0 && qBlue(orm.pixel(i, i)) == 0);
        }
    }

    void anyImagesFillTheirSheetWithoutOverlap() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            std::vector<glm::ivec2> images(1 + seed % 9);
            std::ranges::generate(images, [&] { return glm::ivec2(600.0F + 550.0F * Vec2(random.inCube())); });
            const int longest = 256 << (seed % 5);
            const SheetLayout sheet = sheetFor(images, longest);
            int area = 0;
            for (const SheetLayout::Tile& tile : sheet.tiles) {
                area += tile.size.x * tile.size.y;
                const auto meets = [&](const SheetLayout::Tile& other) {
                    const glm::ivec2 shared = glm::min(tile.origin + tile.size, other.origin + other.size) -
                                              glm::max(tile.origin, other.origin);
                    return shared.x > 0 && shared.y > 0;
                };
                if (std::ranges::count_if(sheet.tiles, meets) != 1 ||
                    glm::max(tile.origin + tile.size, sheet.size) != sheet.size) {
                    return "a tile is misplaced";
                }
            }
            return area == sheet.size.x * sheet.size.y && std::max(sheet.size.x, sheet.size.y) <= longest
                       ? ""
                       : "the sheet has room left, or is too large";
        }));
    }
};

QTEST_GUILESS_MAIN(SetsTest)
#include "tst_sets.moc"
