#include "core/build/plant_model.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/spec/fine_wood_spec.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <set>
#include <tiny_gltf.h>

using namespace coppice;
using namespace coppice::test;

namespace {

QString nodesOf(const tinygltf::Model& model) {
    QStringList names;
    for (const tinygltf::Node& node : model.nodes) {
        names << QString::fromStdString(node.name);
    }
    return names.join(' ');
}

QString filesIn(const QTemporaryDir& folder, const QString& pattern = "*") {
    return QDir(folder.path()).entryList({pattern}, QDir::Files).join(' ');
}

} // namespace

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPresetInEveryProfilePassesTheValidator() {
        const QTemporaryDir folder;
        QStringList paths;
        qsizetype expected = 0;
        for (const Preset& each : sampledPresets()) {
            PlantAsset asset = must(PlantAssetBuilder().build(quickPreset(qPrintable(each.name))));
            Model model = must(modelOf(asset, false));
            for (const Profile profile :
                 {Profile::Generic, Profile::Godot, Profile::Unity, Profile::Unreal, Profile::Web}) {
                asset.spec.exporting.profile = profile;
                if (profile == Profile::Godot) { // The engines share their LODs.
                    model = must(modelOf(asset, true));
                    const bool isOrdinary = std::ranges::all_of(asset.spec.foliages, [](const auto& foliage) {
                        return foliage.blossom.count == 0 && foliage.fruit.count == 0;
                    });
                    const std::size_t ofMeshes = asset.mesh->instanced ? asset.mesh->instanced->batches.size() : 0;
                    std::set<Coat> coats{Coat::Bark};
                    std::ranges::for_each(asset.mesh->wood.vertices,
                                          [&](const Vertex& vertex) { coats.insert(coatOf(vertex)); });
                    const std::size_t ofTrunk = hasFineWood(asset.spec) ? 1 : 0;
                    const std::size_t furtherBarks = asset.spec.barks.size() - 1 + asset.spec.surfaces.size();
                    const std::size_t others = ofMeshes + ofTrunk + furtherBarks +
                                               (asset.mesh->solids ? asset.mesh->solids->materials.size() : 0);
                    constexpr std::size_t foliageAndImpostor = 2;
                    QVERIFY2(!isOrdinary || model.materials.size() <= foliageAndImpostor + coats.size() + others,
                             qPrintable(each.name));
                }
                ExportJob job;
                must(exportBuilt(model, asset.spec,
                                 folder.filePath(QString(profile == Profile::Unity ? "%1%2unity.glb" : "%1%2.glb")
                                                     .arg(each.name)
                                                     .arg(static_cast<int>(profile))),
                                 job));
                must(job.files.commit());
                paths << job.files.paths().filter(QRegularExpression("\\.glb$"));
            }
            expected += 3 + 2 * std::ssize(model.lods); // Unreal and the web have a file for each LOD.
        }
        QCOMPARE(paths.size(), expected);
        QCOMPARE(gltfFaults(paths), QString());
    }

    void eachEngineGetsItsOwnLayout() {
        const auto layoutOf = [](const char* profile, const QTemporaryDir& folder) {
            PlantSpec plant = with(quickPreset("birch"), {profile, "export.limb_radius=1"});
            plant.name = "oak_col"; // Godot would give a node of this name a collider.
            must(writePlant(plant, folder.filePath("a.glb")));
            return nodesOf(gltfAt(folder.filePath("a.glb")));
        };
        const std::array<QTemporaryDir, 5> folders;
        QCOMPARE(layoutOf("export.profile=generic", folders[0]), "oak_col");
        QCOMPARE(filesIn(folders[0]), "a.glb");
        const QString lods = "OakCol OakCol_LOD0 OakCol_LOD1 OakCol_LOD2 OakCol_LOD3 ";
        QCOMPARE(layoutOf("export.profile=godot", folders[1]), lods + "OakCol_Trunk-convcolonly");
        QCOMPARE(layoutOf("export.profile=unity", folders[2]), lods + "OakCol_Collider");
        QCOMPARE(layoutOf("export.profile=unreal", folders[3]),
                 "OakCol_Root OakCol UCX_OakCol_00 UCP_OakCol_01 UCP_OakCol_02 UCP_OakCol_03");
        QCOMPARE(layoutOf("export.profile=web", folders[4]), "OakCol");
        QCOMPARE(filesIn(folders[1], "*.tscn"), "a.tscn");
        QVERIFY(!filesIn(folders[1], "*.gdshader").isEmpty() && !filesIn(folders[2], "*.cs").isEmpty() &&
                !filesIn(folders[3], "*.py").isEmpty());
        QCOMPARE(filesIn(folders[4]), "a.glb a.tree.json a_LOD1.glb a_LOD2.glb a_LOD3.glb coppice-tree.js");
        const QJsonDocument facts = QJsonDocument::fromJson(contentsOf(folders[4].filePath("a.tree.json")));
        QCOMPARE(facts["levels"][3]["file"], "a_LOD3.glb");
        QCOMPARE(facts["colliders"]["capsules"].toArray().size(), 3);
    }

    void optionsChooseTheLods() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("all.glb"), folder.filePath("far.glb"), folder.filePath("unity.glb")};
        must(writePlant(with(quickPreset("birch"), {"export.msft_lod=true"}), paths[0]));
        const tinygltf::Model all = gltfAt(paths[0]);
        QVERIFY(all.scenes[0].nodes.size() == 1 && all.nodes[0].children.empty());
        QCOMPARE(all.nodes[0].extensions.at("MSFT_lod").Get("ids").ArrayLen(), 3);
        QCOMPARE(all.nodes[0].extras.Get("MSFT_screencoverage").ArrayLen(), 4);
        must(writePlant(with(quickPreset("birch"), {"export.lod=impostor"}), paths[1]));
        const tinygltf::Model far = gltfAt(paths[1]);
        QVERIFY(far.nodes.size() == 1 && far.materials.size() == 1 &&
                far.materials[0].extras.Get("role").Get<std::string>() == "impostor");
        must(writePlant(
            with(quickPreset("cherry"), {"export.profile=unity", "export.all_seasons=true", "export.triangles=3000"}),
            paths[2]));
        QCOMPARE(gltfFaults(paths), QString());
    }

    void variantsAreTheNextSeeds() {
        const QTemporaryDir folder;
        must(writePlant(with(quickPreset("shrub"), {"seed=7", "export.variants=3"}), folder.filePath("a.b.glb")));
        QCOMPARE(filesIn(folder), "a.b_1.glb a.b_2.glb a.b_3.glb");
        must(writePlant(with(quickPreset("shrub"), {"seed=9"}), folder.filePath("nine.glb")));
        QVERIFY(contentsOf(folder.filePath("a.b_3.glb")) == contentsOf(folder.filePath("nine.glb")));
    }

    void ifOneFileCannotBeWrittenNoneIsReplaced() {
        const QTemporaryDir folder;
        write(folder.filePath("a.glb"), "old");
        QVERIFY(QDir(folder.path()).mkdir("a_LOD2.glb"));
        const Status failed = writePlant(with(quickPreset("shrub"), {"export.profile=web"}), folder.filePath("a.glb"));
        VERIFY_CONTAINS(QString::fromStdString(failed.error().message), "a_LOD2.glb: this is a folder");
        QVERIFY(contentsOf(folder.filePath("a.glb")) == "old" && filesIn(folder) == "a.glb");
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "tst_profiles.moc"
