#include "core/build/plant_model.h"
#include "core/image/image_filters.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/heightmaps.h"
#include "tests/support/image_files.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset imported(const QString& path, std::initializer_list<std::string_view> settings = {}) {
    return must(PlantAssetBuilder().build(with(must(loadPlantFile(path)), settings)));
}

std::size_t trianglesNamed(const Model& model, const std::string& name) {
    return std::ranges::find_if(model.lods[0].primitives,
                                [&](const Primitive& primitive) { return model.materialOf(primitive).name == name; })
        ->triangles();
}

/// One triangle, 300 cm along Z.
QByteArray zUpFbx(const QByteArray& tga) {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
 FBXHeaderVersion: 1003
 FBXVersion: 7400
}
GlobalSettings: {
 Properties70: {
  P: "UpAxis", "int", "Integer", "",2
  P: "UpAxisSign", "int", "Integer", "",1
  P: "FrontAxis", "int", "Integer", "",1
  P: "FrontAxisSign", "int", "Integer", "",-1
  P: "UnitScaleFactor", "double", "Number", "",1
 }
}
Objects: {
 Geometry: 1, "Geometry::post", "Mesh" {
  Vertices: *9 {
   a: 0,0,0,100,50,0,0,0,300
  }
  PolygonVertexIndex: *3 {
   a: 0,1,-3
  }
  LayerElementMaterial: 0 {
   MappingInformationType: "AllSame"
   ReferenceInformationType: "IndexToDirect"
   Materials: *1 {
    a: 0
   }
  }
  Layer: 0 {
   LayerElement: {
    Type: "LayerElementMaterial"
    TypedIndex: 0
   }
  }
 }
 Model: 2, "Model::post", "Mesh" {
  Version: 232
 }
 Material: 3, "Material::bark", "" {
  ShadingModel: "lambert"
 }
 Texture: 4, "Texture::bark", "" {
  RelativeFilename: "bark.tga"
 }
 Video: 5, "Video::bark", "Clip" {
  RelativeFilename: "bark.tga"
  Content: ,")" +
           tga.toBase64() + R"("
 }
}
Connections: {
 C: "OO",2,0
 C: "OO",1,2
 C: "OO",3,2
 C: "OP",4,3, "DiffuseColor"
 C: "OO",5,4
}
)";
}

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_oak = must(PlantAssetBuilder().build(with(quickPreset("oak"), {"export.back_faces=two_sided"})));
        for (const char* name : {"oak.glb", "oak.gltf", "chêne vert.obj"}) {
            must(writePlant(m_oak.spec, path(name)));
        }
    }

    void eachFormatComesBackAsItWent() {
        for (const char* name : {"oak.glb", "oak.gltf", "chêne vert.obj"}) {
            const PlantAsset asset = imported(path(name), {"model.pivot=origin"});
            QVERIFY2(asset.warnings.empty(), name);
            QCOMPARE(asset.mesh->foliage.triangles(), m_oak.mesh->foliage.triangles());
            QCOMPARE(asset.mesh->wood.triangles(), m_oak.mesh->wood.triangles());
            QVERIFY(glm::distance(asset.mesh->bounds().high, m_oak.mesh->bounds().high) < 1e-3F);
            // A flipped image, or a lost alpha, would change what the cut-outs cover.
            QVERIFY(std::abs(must(modelOf(asset, false)).fullArea / must(modelOf(m_oak, false)).fullArea - 1) < 0.02F);
        }
    }

    void unitAxisPivotAndCollisionAreHonoured() {
        write(path("post.obj"),
              "o post\nv 500 0 100\nv 520 0 100\nv 510 20 100\nv 510 10 400\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
              "o UCX_post\nv 490 0 100\nv 530 0 100\nv 510 0 200\nf 5 6 7\n");
        const PlantAsset post = imported(path("post.obj"), {"model.unit=cm", "model.up=z"});
        QCOMPARE(post.mesh->triangles(), 3);
        QVERIFY(glm::distance(post.mesh->bounds().low, Vec3(-0.1F, 0, -0.1F)) < 1e-4F &&
                std::abs(post.mesh->height() - 3) < 1e-4F);
        QVERIFY(post.model->colliders.proxies.size() == 1 &&
                std::abs(post.model->colliders.proxies[0].bounds.high.y - 1) < 1e-4F);
    }

    void aFacetedModelKeepsItsShapeInEveryLod() {
        // A cone whose every face has its own normal, so that every edge is a seam.
        QByteArray cone = "v 0 3 0\n";
        for (int i = 0; i < 120; ++i) {
            const Vec2 rim = onCircle(fullTurn * static_cast<float>(i) / 120);
            cone += QString("v %1 0 %2\nvn %1 0.3 %2\n")
                        .arg(static_cast<double>(rim.y))
                        .arg(static_cast<double>(rim.x))
                        .toUtf8();
        }
        for (int i = 0; i < 120; ++i) {
            cone += QString("f 1//%1 %2//%1 %3//%1\n").arg(i + 1).arg(i + 2).arg((i + 1) % 120 + 2).toUtf8();
        }
        write(path("cone.obj"), cone);
        const std::vector<LodFigures> lods = figuresOf(must(modelOf(imported(path("cone.obj")), true)));
        QVERIFY(lods[1].triangles <= 54 && lods[2].triangles <= 32);
        QVERIFY(std::ranges::all_of(lods, [](const LodFigures& lod) { return std::abs(lod.silhouetteChange) < 0.1F; }));
    }

    void anEnginesFileGivesItsFinestLodAndItsColliders() {
        must(writePlant(with(m_oak.spec, {"export.profile=godot"}), path("godot.glb")));
        const PlantAsset asset = imported(path("godot.glb"));
        QCOMPARE(asset.mesh->triangles(), m_oak.mesh->triangles());
        QCOMPARE(asset.model->colliders.proxies.size(), 1);
        must(writePlant(with(m_oak.spec, {"export.profile=unreal", "export.limb_radius=5"}), path("unreal.glb")));
        QCOMPARE(imported(path("unreal.glb")).model->colliders.proxies.size(), 4);
    }

    void aModelIsReducedAndGetsLodsAndAProxy() {
        const PlantAsset whole = imported(path("oak.glb"));
        QCOMPARE(whole.spec.model.materialShares, "Oak wood=1; Oak young_wood=1");
        const PlantAsset asset =
            imported(path("oak.glb"), {"model.material_shares=Oak wood=0.3", "model.leaf_share=0.4"});
        QVERIFY(trianglesNamed(*asset.model, "Oak wood") * 10 <= trianglesNamed(*whole.model, "Oak wood") * 3);
        QCOMPARE(trianglesNamed(*asset.model, "Oak young_wood"), trianglesNamed(*whole.model, "Oak young_wood"));
        QVERIFY(asset.mesh->foliage.triangles() * 10 <= whole.mesh->foliage.triangles() * 4);
        QVERIFY(std::abs(must(modelOf(asset, false)).fullArea / must(modelOf(whole, false)).fullArea - 1) < 0.15F);

        const Model model = must(modelOf(whole, true));
        const std::vector<LodFigures> lods = figuresOf(model);
        QVERIFY(100 * lods[1].triangles <= 45 * lods[0].triangles && 100 * lods[2].triangles <= 15 * lods[0].triangles);
        QVERIFY(std::ranges::all_of(lods, [](const LodFigures& lod) { return std::abs(lod.silhouetteChange) < 0.1F; }));
        QCOMPARE(model.colliders.proxies.at(0).triangles(), 22);
        must(writePlant(with(asset.spec, {"export.profile=unity"}), path("unity.glb")));
        QCOMPARE(gltfFaults({path("unity.glb")}), QString());
    }

    void aTreeFileNamesItsModelAndSurvivesItsLoss() {
        QVERIFY(QFile::copy(path("oak.glb"), path("lost.glb")));
        const PlantSpec plant = must(loadPlantFile(path("lost.glb")));
        must(savePlantFile(plant, path("a.tree")));
        VERIFY_CONTAINS(contentsOf(path("a.tree")), "file: lost.glb");
        QVERIFY(must(loadPlantFile(path("a.tree"))) == plant);
        VERIFY_CONTAINS(QString::fromStdString(writePlant(plant, path("lost.glb")).error().message),
                        "this file is one of the inputs");
        QVERIFY(QFile::remove(path("lost.glb")));
        const PlantAsset stand = imported(path("a.tree"));
        QVERIFY(stand.mesh->triangles() > 0);
        VERIFY_CONTAINS(QString::fromStdString(stand.warnings.at(0)), "lost.glb");
        QVERIFY(!writePlant(plant, path("never.glb")));
    }

    void anObjsMapsAreFoundAndUnderstood() {
        QVERIFY(QDir(path("")).mkpath("bush/Textures"));
        QImage opacity = filledImage(8, 8, qRgb(0, 0, 0));
        std::fill_n(reinterpret_cast<QRgb*>(opacity.bits()), 16, qRgb(255, 255, 255));
        QVERIFY(opacity.save(path("bush/cut.png")) &&
                filledImage(8, 8, qRgb(30, 160, 20)).save(path("bush/Textures/leaf.png")) &&
                filledImage(8, 8, qRgb(170, 128, 248)).save(path("bush/n.png")) &&
                filledImage(8, 8, qRgb(70, 70, 70)).save(path("bush/r.png")));
        write(path("bush/bush.MTL"),
              "newmtl a\nmap_Kd D:\\art\\Leaf.PNG\nmap_d Cut.png\nmap_Bump -bm 1.0 n.png\nmap_Ns r.png\nmap_Ks r.png\n"
              "newmtl b\nmap_Bump cut.png\n");
        write(path("bush/a.obj"), "mtllib Bush.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\nusemtl b\nf 3 2 1\n");
        const PlantAsset bush = imported(path("bush/a.obj"));
        QCOMPARE(join(bush.warnings), "");
        const SurfaceMaps& leaf = *bush.model->materials.at(0).maps;
        QVERIFY(bush.model->materials[0].isCutOut && alphaCoverage(leaf.color) == 0.25F);
        QCOMPARE(leaf.color(0, 0)[1], 160);
        QCOMPARE(leaf.normal(0, 0)[0], 170);
        QCOMPARE(leaf.normal(0, 0)[3], 70);
        const Image& bumps =
            bush.model->materials.at(1).maps->normal; // Grey is a height: the ground falls down the image.
        QVERIFY(bumps(4, 2)[1] < 125 && bumps(4, 4)[1] == 128);
        std::vector<std::string> notes;
        must(loadPlantFile(path("bush/a.obj"), {}, &notes));
        VERIFY_CONTAINS(notes.at(0).c_str(), "specular or metal map 'r.png'");
    }

    void anFbxStandsUpAndBringsItsImage() {
        write(path("post.fbx"), zUpFbx(tgaOf(filledImage(8192, 2, qRgb(200, 90, 10)))));
        const PlantAsset post = imported(path("post.fbx"));
        QCOMPARE(join(post.warnings), "");
        QCOMPARE(post.mesh->height(), 3.0F);
        const Image& color = post.model->materials.at(0).maps->color;
        QCOMPARE(color.width(), 4096);
        QCOMPARE(color(9, 1)[0], 200);
        QCOMPARE(imported(path("post.fbx"), {"model.up=z"}).mesh->height(), 3.0F);

        // In format 1 it lay on its side, and what was grown around it must keep its branches.
        write(path("old.tree"), "format: 1\nmodel: {file: post.fbx}\nparts: {}\nshapers: [{kind: obstacle, shape: "
                                "model, model: post.fbx}]\n");
        const PlantSpec old = must(loadPlantFile(path("old.tree")));
        QVERIFY(old.model.upAxis == UpAxis::Y && old.model.pivot == Pivot::Foot &&
                old.shapers.at(0).upAxis == UpAxis::Y);
        QVERIFY(imported(path("old.tree")).mesh->height() < 0.6F);
    }

    void aBlendFileGetsAdvice() {
        VERIFY_CONTAINS(loadPlantFile(path("oak.blend")).error().message.c_str(), "Export > glTF");
    }

    void damageIsNamed() {
        const QByteArray whole = contentsOf(path("oak.glb"));
        for (const qsizetype size : {qsizetype{0}, qsizetype{11}, qsizetype{900}, whole.size() / 2}) {
            write(path("cut.glb"), whole.left(size));
            const Error error = loadPlantFile(path("cut.glb")).error();
            QVERIFY(error.kind == Error::Kind::BadInput);
            VERIFY_CONTAINS(QString::fromStdString(error.message), "cut.glb: ");
        }
        for (const char* text :
             {"v 0 0 0\nf 1 2 3\n", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "v 0 0 0\nv 1 0 0\nl 1 2\n"}) {
            write(path("bad.obj"), text);
            QVERIFY2(!loadPlantFile(path("bad.obj")), text);
        }
        const Result<PlantAsset> misspelt = PlantAssetBuilder().build(
            with(must(loadPlantFile(path("oak.glb"))), {"model.material_shares=Oak wod=0.5"}));
        VERIFY_CONTAINS(QString::fromStdString(misspelt.error().message), "did you mean 'Oak wood'?");
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
    PlantAsset m_oak;
};

QTEST_GUILESS_MAIN(ModelImportTest)
#include "tst_model_import.moc"
