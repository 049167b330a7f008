#include "core/base/random.h"
#include "core/build/plant_model.h"
#include "core/formats/models/model_reader.h"
#include "core/image/image_filters.h"
#include "render/renderer.h"
#include "tests/support/exports.h"
#include "tests/support/gltf_maker.h"
#include "tests/support/heightmaps.h"
#include "tests/support/image_files.h"

#include <QQuaternion>
#include <QTemporaryDir>
#include <QTest>
#include <QVector2D>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

using namespace coppice;
using namespace coppice::test;

namespace {

struct Corner {
    QVector3D position;
    QVector2D uv;
};

enum Packing { Plain, Quantised, Meshopt, Draco };

QJsonObject dracoPrimitive(GltfMaker& file, const std::vector<Corner>& corners, const QString& uvSet) {
    draco::TriangleSoupMeshBuilder builder;
    const int count = static_cast<int>(corners.size());
    builder.Start(count / 3);
    const int places = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const int uvs = builder.AddAttribute(draco::GeometryAttribute::TEX_COORD, 2, draco::DT_FLOAT32);
    for (int i = 0; i < count; i += 3) {
        const draco::FaceIndex face(i / 3);
        builder.SetAttributeValuesForFace(places, face, &corners[i].position, &corners[i + 1].position,
                                          &corners[i + 2].position);
        builder.SetAttributeValuesForFace(uvs, face, &corners[i].uv, &corners[i + 1].uv, &corners[i + 2].uv);
    }
    draco::EncoderBuffer packed;
    if (!draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok()) {
        throw std::runtime_error("Draco could not encode");
    }
    const auto bare = [&](const char* type) {
        return file.add("accessors", QJsonObject{{"count", count}, {"type", type}, {"componentType", 5126}});
    };
    const QJsonObject packing{{"bufferView", file.view({packed.data(), static_cast<qsizetype>(packed.size())})},
                              {"attributes", QJsonObject{{"POSITION", places}, {uvSet, uvs}}}};
    return {{"attributes", QJsonObject{{"POSITION", bare("VEC3")}, {uvSet, bare("VEC2")}}},
            {"indices", bare("SCALAR")},
            {"extensions", QJsonObject{{"KHR_draco_mesh_compression", packing}}}};
}

/// Its vertices are interleaved. Places are within a metre of the origin.
QJsonObject primitiveOf(GltfMaker& file, const std::vector<Corner>& corners, Packing packing, const QString& uvSet) {
    if (packing == Draco) {
        return dracoPrimitive(file, corners, uvSet);
    }
    const int count = static_cast<int>(corners.size());
    std::vector<qint16> shorts;
    for (const auto& [at, uv] : corners) {
        for (const float number : {at.x(), at.y(), at.z(), 0.0F, uv.x(), uv.y()}) {
            shorts.push_back(static_cast<qint16>(qRound(number * 32767)));
        }
    }
    const QByteArray bytes = packing == Plain ? bytesIn(corners) : bytesIn(shorts);
    const qsizetype stride = bytes.size() / count;
    QJsonObject view =
        packing == Meshopt ? QJsonObject{{"buffer", 1}, {"byteLength", bytes.size()}} : file.store(bytes);
    if (packing == Meshopt) {
        std::vector<uchar> packed(meshopt_encodeVertexBufferBound(count, stride));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), bytes.data(), count, stride));
        QJsonObject range = file.store(bytesIn(packed));
        range["byteStride"] = stride;
        range["count"] = count;
        range["mode"] = "ATTRIBUTES";
        view["extensions"] = QJsonObject{{"EXT_meshopt_compression", range}};
    }
    view["byteStride"] = stride;
    const int index = file.add("bufferViews", view);
    const auto accessor = [&](const char* type, int offset) {
        return file.add("accessors", QJsonObject{{"bufferView", index},
                                                 {"byteOffset", offset},
                                                 {"count", count},
                                                 {"type", type},
                                                 {"componentType", packing == Plain ? 5126 : 5122},
                                                 {"normalized", packing != Plain}});
    };
    return {{"attributes",
             QJsonObject{{"POSITION", accessor("VEC3", 0)}, {uvSet, accessor("VEC2", packing == Plain ? 12 : 8)}}}};
}

QJsonArray arrayOf(std::initializer_list<float> numbers) {
    QJsonArray array;
    std::ranges::for_each(numbers, [&](float number) { array.append(static_cast<double>(number)); });
    return array;
}

QVector3D randomVector(Random& random) {
    return {random.signedUnit(), random.signedUnit(), random.signedUnit()};
}

/// Adds a mesh with a random mix of features, and returns its corners as they should arrive.
std::vector<Corner> addRandomMesh(GltfMaker& file, Random& random) {
    std::vector<Corner> corners(std::size_t{3} * (1 + random.bits() % 4));
    std::ranges::generate(corners, [&] { return Corner{randomVector(random), {random.unit(), random.unit()}}; });
    const int set = static_cast<int>(random.bits() % 2);
    const QVector3D moved = randomVector(random); // The image's offset, and its turn.
    const QJsonObject transform{{"offset", arrayOf({moved.x(), moved.y()})},
                                {"rotation", static_cast<double>(moved.z())},
                                {"scale", QJsonArray{2, -0.5}}};
    const QJsonObject texture{
        {"index", 0}, {"texCoord", set}, {"extensions", QJsonObject{{"KHR_texture_transform", transform}}}};
    QJsonObject primitive =
        primitiveOf(file, corners, static_cast<Packing>(random.bits() % 4), "TEXCOORD_" + QString::number(set));
    primitive["material"] =
        file.add("materials", QJsonObject{{"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", texture}}}});
    const QVector3D shift = 3 * randomVector(random);
    const QQuaternion turn = QQuaternion::fromEulerAngles(180 * randomVector(random));
    const float width = random.bits() % 2 == 0 ? 2 : -0.5F;
    QJsonObject node{{"mesh", file.add("meshes", QJsonObject{{"primitives", QJsonArray{primitive}}})},
                     {"rotation", arrayOf({turn.x(), turn.y(), turn.z(), turn.scalar()})},
                     {"scale", arrayOf({width, 1, 1})}};
    const bool isRepeated = random.bits() % 2 == 0;
    if (isRepeated) {
        node["extensions"] = json(QString("{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': %1}}}")
                                      .arg(file.accessor({0, 0, 0, 5, 0, 0}, 3)));
    }
    file.add("nodes", QJsonObject{{"children", QJsonArray{file.add("nodes", node)}},
                                  {"translation", arrayOf({shift.x(), shift.y(), shift.z()})}});
    std::vector<Corner> wanted;
    for (int copy = 0; copy < (isRepeated ? 2 : 1); ++copy) {
        for (const auto& [at, uv] : corners) {
            const QVector2D scaled = uv * QVector2D(2, -0.5F);
            const QVector2D turned(std::cos(moved.z()) * scaled.x() + std::sin(moved.z()) * scaled.y(),
                                   std::cos(moved.z()) * scaled.y() - std::sin(moved.z()) * scaled.x());
            wanted.push_back(
                {shift + turn * ((at + QVector3D(5, 0, 0) * static_cast<float>(copy)) * QVector3D(width, 1, 1)),
                 turned + moved.toVector2D()});
        }
    }
    // Its front is where its corners run counter-clockwise, and a reflection must keep that the same side.
    for (std::size_t i = 0; width < 0 && i < wanted.size(); i += 3) {
        std::swap(wanted[i + 1], wanted[i + 2]);
    }
    return wanted;
}

bool hasTriangle(const Mesh& mesh, const Corner* wanted) {
    for (std::size_t first = 0; first < mesh.indices.size(); ++first) {
        const auto isSame = [&](std::size_t i) {
            const Vertex& vertex = mesh.vertices[mesh.indices[first / 3 * 3 + (first + i) % 3]];
            const auto& [at, uv] = wanted[i];
            return glm::distance(vertex.position, Vec3(at.x(), at.y(), at.z())) < 1e-3F &&
                   glm::distance(vertex.uv, Vec2(uv.x(), uv.y())) < 1e-3F;
        };
        if (isSame(0) && isSame(1) && isSame(2)) {
            return true;
        }
    }
    return false;
}

/// Green, with an alpha that rises from left to right.
QImage fadingImage() {
    QImage image(256, 4, QImage::Format_ARGB32);
    for (int i = 0; i < 256 * 4; ++i) {
        image.setPixel(i % 256, i / 256, qRgba(20, 200, 30, i % 256));
    }
    return image;
}

GltfMaker oneSquare(const QString& material) {
    GltfMaker file;
    file.texture(fadingImage());
    file.add("materials", json(material));
    file.add("nodes", QJsonObject{{"mesh", file.square()}});
    return file;
}

} // namespace

class GltfImportTest : public QObject {
    Q_OBJECT

private slots:
    void whatWentInComesBack() {
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            Random random(seed);
            GltfMaker file;
            file.texture(filledImage(4, 4, qRgb(9, 99, 9)));
            std::vector<std::vector<Corner>> wanted(1 + random.bits() % 3);
            std::ranges::generate(wanted, [&] { return addRandomMesh(file, random); });
            const Model model = read(file, seed % 2 == 0 ? "glb" : "gltf");
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                const Mesh& mesh = model.lods[0].primitives.at(i).mesh;
                for (std::size_t first = 0; first < wanted[i].size(); first += 3) {
                    if (mesh.indices.size() != wanted[i].size() || !hasTriangle(mesh, &wanted[i][first])) {
                        return "a triangle is not as it was";
                    }
                }
            }
            return {};
        }));
    }

    void alphaIsReadAsTheMaterialSays_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<float>("coverage");
        QTest::newRow("unstated") << "'name': ''" << 1.0F;
        QTest::newRow("mask") << "'alphaMode': 'MASK'" << 0.5F;
        QTest::newRow("low cutoff") << "'alphaMode': 'MASK', 'alphaCutoff': 0.2" << 0.8F;
        QTest::newRow("high cutoff") << "'alphaMode': 'MASK', 'alphaCutoff': 0.9" << 0.1F;
        QTest::newRow("blend") << "'alphaMode': 'BLEND', 'alphaCutoff': 0.9" << 0.5F;
    }

    void alphaIsReadAsTheMaterialSays() {
        QFETCH(QString, mode);
        QFETCH(float, coverage);
        const Material material =
            read(oneSquare("{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, " + mode + "}"))
                .materials.at(0);
        QVERIFY(std::abs(alphaCoverage(material.maps->color) - coverage) < 0.01F);
        QCOMPARE(material.isCutOut, coverage < 1);
        QCOMPARE(material.maps->color(0, 0)[1], 200);
    }

    void imagesAreFoundAndMayBeWebp() {
        write(path("oak leaf ä.webp"), webpOf(fadingImage()));
        for (const char* uri : {"oak%20leaf%20%C3%A4.webp", "oak leaf ä.webp", "C:/art/Oak%20Leaf%20%C3%A4.WEBP"}) {
            GltfMaker file =
                oneSquare("{'pbrMetallicRoughness': {'baseColorTexture': {'index': 1}}, 'alphaMode': 'MASK'}");
            file.add("textures", json(QString("{'extensions': {'EXT_texture_webp': {'source': %1}}}")
                                          .arg(file.add("images", QJsonObject{{"uri", uri}}))));
            file.add("extensionsRequired", "EXT_texture_webp");
            QCOMPARE(alphaCoverage(read(file).materials[0].maps->color), 0.5F);
        }
    }

    void mapsGlowAndSidesReachTheExport() {
        GltfMaker file = oneSquare(
            "{'pbrMetallicRoughness': {'metallicRoughnessTexture': {'index': 1}, 'roughnessFactor': 0.5}, "
            "'occlusionTexture': {'index': 1}, 'emissiveTexture': {'index': 0}, 'emissiveFactor': [1, 0.5, 0], "
            "'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 3}}, 'doubleSided': true}");
        file.texture(filledImage(8, 8, qRgb(60, 200, 0)));
        const PlantSpec plant = must(loadPlantFile(file.save(path("in.glb"))));
        QVERIFY(must(PlantAssetBuilder().build(plant)).model->materials[0].role == Role::Foliage);
        must(writePlant(plant, path("out.glb")));
        QCOMPARE(gltfFaults({path("out.glb")}), "");
        const Material again = readPath(path("out.glb")).materials.at(0);
        QCOMPARE(again.maps->normal(1, 1)[3], 100);
        QCOMPARE(again.maps->occlusion(1, 1), 60);
        QCOMPARE(again.maps->emission(1, 1)[1], 200);
        QVERIFY(again.emission == Vec3(3, 1.5F, 0) && again.isTwoSided);
    }

    void aTwoSidedTrunkStaysWood() {
        GltfMaker file;
        file.add("materials", json("{'doubleSided': true}"));
        const int square = file.square();
        for (const char* place : {"[0,0,0], 'rotation': [0,0,0,1]", "[1,0,0], 'rotation': [0,0.70710678,0,0.70710678]",
                                  "[1,0,-1], 'rotation': [0,1,0,0]"}) {
            QJsonObject node = json(QString("{'translation': %1}").arg(place));
            node["mesh"] = square;
            file.add("nodes", node);
        }
        file.add("nodes",
                 json("{'mesh': 0, 'translation': [0,0,0], 'matrix': [0,0,1,0, 0,1,0,0, -1,0,0,0, 0,0,-1,1]}"));
        const Material material =
            must(PlantAssetBuilder().build(must(loadPlantFile(file.save(path("trunk.glb")))))).model->materials[0];
        QVERIFY(material.role == Role::Wood && material.isTwoSided && !material.isCutOut);
    }

    void theViewDrawsTheBackOfATwoSidedSolid() {
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        for (const bool isTwoSided : {false, true}) {
            GltfMaker file;
            file.add("materials", json("{}"));
            file.add("nodes", QJsonObject{{"mesh", file.square()}});
            PlantAsset asset = must(PlantAssetBuilder().build(must(loadPlantFile(file.save(path("sign.glb"))))));
            Model model = *asset.model;
            QVERIFY(!model.materials[0].isCutOut);
            model.materials[0].isTwoSided = isTwoSided;
            asset.model = std::make_shared<const Model>(std::move(model));
            const auto isSeenFrom = [&](float azimuth) {
                const Pixel middle =
                    must(renderer->render(asset, {.width = 32,
                                                  .height = 32,
                                                  .camera = {asset.model->lods[0].bounds().centre(), azimuth, 0, 3},
                                                  .mode = ViewMode::Normals}))(14, 14);
                return std::max({middle[0], middle[1], middle[2]}) > 45;
            };
            QCOMPARE(int{isSeenFrom(0)} + int{isSeenFrom(180)}, isTwoSided ? 2 : 1);
        }
    }

    void theTangentsSignFollowsTheImage() {
        for (const int set : {0, 1}) {
            for (const int scale : {1, -1}) {
                GltfMaker file = oneSquare(QString("{'normalTexture': {'index': 0, 'texCoord': %1}}").arg(set));
                file.root["nodes"] = QJsonArray{json(QString("{'mesh': 0, 'scale': [%1, 1, 1]}").arg(scale))};
                must(writePlant(must(loadPlantFile(file.save(path(QString("sign%1%2.glb").arg(set).arg(scale))))),
                                path(QString("signed%1%2.glb").arg(set).arg(scale))));
                const Model model = readPath(path(QString("signed%1%2.glb").arg(set).arg(scale)));
                for (const Vertex& vertex : model.lods[0].primitives[0].mesh->vertices) {
                    QCOMPARE(vertex.tangent.x, set == 0 ? scale : -scale);
                    QVERIFY(glm::cross(vertex.normal, vertex.tangent) * handednessOf(vertex) == up);
                }
            }
        }
    }

    void authoredLodsAreKept_data() {
        QTest::addColumn<QStringList>("names");
        for (const char* names : {"tree_lod0 tree_lod1", "Tree_LOD_0 Tree_LOD_1", "TreeLod00 TreeLod01",
                                  "tree.LOD0.001 tree.LOD1.001", "Clod1 Clod1-lod1", "LOD1 LOD2"}) {
            QTest::newRow(names) << QString(names).split(' ');
        }
    }

    void authoredLodsAreKept() {
        QFETCH(QStringList, names);
        GltfMaker file = oneSquare("{}");
        file.root["nodes"] = QJsonArray{json("{'mesh': 0, 'translation': [1, 0, 0]}"),
                                        json("{'mesh': 0, 'children': [0], 'name': '" + names[0] + "'}"),
                                        json("{'mesh': 0, 'scale': [1.75, 1, 1], 'name': '" + names[1] + "'}")};
        const Model model = must(
            modelOf(must(PlantAssetBuilder().build(must(loadPlantFile(file.save(path(names[0] + ".glb")))))), true));
        QVERIFY(model.lods.size() == 3 && !model.hasImpostor()); // That would have more triangles.
        QCOMPARE(model.lods[0].triangles(), 4U);
        QVERIFY(model.lods[1].triangles() == 2 && model.lods[1].bounds().high.x == 1.75F);
    }

    void aPivotIsKeptUnlessItIsFar() {
        for (const auto& [place, low] :
             {std::pair{"[-0.2, -0.3, 0]", Vec3(-0.2F, -0.3F, 0)}, {"[40, 3, 0]", Vec3(-0.5F, 0, 0)}}) {
            GltfMaker file = oneSquare("{}");
            file.root["nodes"] = QJsonArray{json(QString("{'mesh': 0, 'translation': %1}").arg(place))};
            const PlantSpec plant = must(loadPlantFile(file.save(path(QString(place) + ".glb"))));
            QVERIFY(glm::distance(must(PlantAssetBuilder().build(plant)).mesh->bounds().low, low) < 1e-5F);
        }
    }

    void whatIsLeftOutIsListed() {
        GltfMaker file = oneSquare("{'name': 'tin', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, "
                                   "'occlusionTexture': {'index': 0, 'texCoord': 1}}");
        file.add("animations", QJsonObject());
        file.add("extensionsUsed", "KHR_materials_sheen");
        file.add("nodes",
                 QJsonObject{{"mesh", file.add("meshes",
                                               json("{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 1}]}"))}});
        std::vector<std::string> notes;
        must(loadPlantFile(file.save(path("rich.glb")), {}, &notes));
        for (const char* what : {"animation", "KHR_materials_sheen", "points and lines", "metal of the material 'tin'",
                                 "coordinates of its own"}) {
            VERIFY_CONTAINS(QString::fromStdString(join(notes, "\n")), what);
        }
    }

    void aFaultIsNamed_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("KTX2") << "{'extensionsRequired': ['KHR_texture_basisu']}"
                              << "KHR_texture_basisu";
        QTest::newRow("a ring") << "{'scenes': [{'nodes': [0]}], 'nodes': [{'children': [0]}]}"
                                << "nodes[0]";
        QTest::newRow("no mesh") << "{'nodes': [{'mesh': 7}]}"
                                 << "meshes[7]";
        QTest::newRow("past its view")
            << "{'accessors': [{'bufferView': 1, 'type': 'VEC3', 'componentType': 5126, 'count': 5}]}"
            << "accessors[0]";
        QTest::newRow("too many") << "{'accessors': [{'type': 'VEC3', 'componentType': 5126, 'count': 900000000}]}"
                                  << "limit of 20000000";
        QTest::newRow("glTF 1") << "{'asset': {'version': '1.0'}}"
                                << "not glTF 2";
    }

    void aFaultIsNamed() {
        QFETCH(QString, change);
        QFETCH(QString, cause);
        GltfMaker file = oneSquare("{}");
        for (const QString& key : json(change).keys()) {
            file.root[key] = json(change)[key];
        }
        const QString message = QString::fromStdString(loadPlantFile(file.save(path("bad.glb"))).error().message);
        VERIFY_CONTAINS(message, "bad.glb: ");
        VERIFY_CONTAINS(message, cause);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    static Model readPath(const QString& path) {
        std::vector<std::string> warnings;
        Model model = must(readModel(path, warnings));
        return warnings.empty() ? std::move(model) : throw std::runtime_error(warnings.front());
    }

    Model read(const GltfMaker& file, const char* extension = "glb") {
        return readPath(file.save(path(QString("%1.%2").arg(++m_files).arg(extension))));
    }

    QTemporaryDir m_folder;
    int m_files = 0;
};

QTEST_GUILESS_MAIN(GltfImportTest)
#include "tst_gltf_import.moc"
