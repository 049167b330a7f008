#include "core/formats/images/png.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <tiny_gltf.h>

#include "core/build/plant_model.h"
#include "core/image/plain_mips.h"
#include <cstring>

using namespace coppice;
using namespace coppice::test;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void theValidatorFindsNothing() {
        QStringList paths;
        for (const char* name : {"oak", "birch", "spruce"}) {
            paths << exported(preset(name), name + QString(".glb"))
                  << exported(quickPreset(name), name + QString(".gltf"));
        }
        const PlantSpec oak = quickPreset("oak");
        PlantSpec named = oak;
        named.name = "</script> \"木\" \\";
        paths << exported(named, "named.GLB") << exported(with(oak, {"density=0"}), "bare.glb")
              << exported(with(oak, {"density=5"}), "long-indices.glb")
              << exported(with(oak, {"parts.trunk.skin=cards"}), "one-card.glb");
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            // A random plant may be empty, or past the limit of triangles.
            if (const auto mesh = buildPlantMesh(randomPlant(seed), plainCards()); mesh && mesh->triangles() > 0) {
                PlantSpec plant = randomPlant(seed);
                plant.exporting = {.profile = seed % 3 == 0 ? Profile::Unity : Profile::Generic,
                                   .hasAllSeasons = seed != 5,
                                   .file = {}};
                paths << exported(plant, QString(seed % 3 == 0 ? "unity%1.glb" : "random%1.glb").arg(seed));
            }
        }
        QVERIFY(paths.size() >= 18);
        QCOMPARE(gltfFaults(paths), QString());
    }

    void theValidatorWouldNoticeAFault() {
        const QString path = exported(quickPreset("birch"), "damaged.gltf");
        write(path, contentsOf(path).replace("\"TANGENT\"", "\"TANGENTS\""));
        VERIFY_CONTAINS(gltfFaults({path}), "faults");
    }

    void theFileHoldsWhatTheViewportDraws() {
        const PlantAsset asset = must(PlantAssetBuilder().build(quickPreset("oak")));
        tinygltf::Model model;
        std::string problems;
        QVERIFY(tinygltf::TinyGLTF().LoadBinaryFromFile(
            &model, &problems, &problems,
            exported(with(asset.spec, {"export.back_faces=two_sided"}), "read.glb").toStdString()));
        QVERIFY(model.nodes.size() == 1 && model.nodes[0].matrix.empty() && model.nodes[0].translation.empty());
        QVERIFY(model.extensionsRequired.empty());
        QCOMPARE(model.meshes[0].primitives.size(), 3);
        const Model shipped = must(modelOf(asset, false));
        const auto woodThatIs = [&](bool isYoung) {
            return trianglesOf(asset.mesh->wood, [&](std::span<const std::uint32_t, 3> corners) {
                const Vertex& first = asset.mesh->wood.vertices[corners[0]];
                return (glm::distance(first.position, first.anchor) < asset.spec.wood.youngRadius) == isYoung;
            });
        };
        const Mesh old = woodThatIs(false);
        const Mesh young = woodThatIs(true);
        for (std::size_t index = 0; index < 3; ++index) {
            const bool foliage = index == 2;
            const tinygltf::Primitive& primitive = model.meshes[0].primitives[index];
            const Mesh& mesh = shipped.lods[0].primitives[index].mesh;
            const Mesh& drawn = foliage ? asset.mesh->foliage : (index == 0 ? old : young);
            QVERIFY(mesh.triangles() == drawn.triangles() && mesh.bounds.low == drawn.bounds.low &&
                    mesh.bounds.high == drawn.bounds.high);
            QCOMPARE(model.accessors[primitive.indices].count, mesh.indices.size());
            QCOMPARE(primitive.attributes.size(), 8);
            std::vector<Vec3> positions(mesh.vertices.size());
            const tinygltf::BufferView& view =
                model.bufferViews[model.accessors[primitive.attributes.at("POSITION")].bufferView];
            QCOMPARE(view.byteLength, positions.size() * sizeof(Vec3));
            std::memcpy(static_cast<void*>(positions.data()), &model.buffers[0].data[view.byteOffset], view.byteLength);
            QVERIFY(std::ranges::equal(positions, mesh.vertices, {}, {}, &Vertex::position));

            const tinygltf::Material& material = model.materials[primitive.material];
            QCOMPARE(material.extras.Get("role").Get<std::string>(), foliage ? "foliage" : "wood");
            QCOMPARE(material.alphaMode, foliage ? "MASK" : "OPAQUE");
            QCOMPARE(material.doubleSided, foliage);
            QCOMPARE(material.pbrMetallicRoughness.metallicFactor, 0);
            const auto pixelsOf = [&](int texture) {
                const tinygltf::Image& image = model.images[model.textures[texture].source];
                return QImage(image.image.data(), image.width, image.height, QImage::Format_RGBA8888);
            };
            const SurfaceMaps& maps =
                foliage ? twigsOf(asset)->maps : (index == 0 ? *barkOf(asset) : *barkShadingOf(asset).young);
            QCOMPARE(pixelsOf(material.pbrMetallicRoughness.baseColorTexture.index),
                     borrowedQImage(foliage ? withAlphaForPlainMips(maps.color) : maps.color));
            QCOMPARE(pixelsOf(material.normalTexture.index).convertToFormat(QImage::Format_RGB888),
                     borrowedQImage(maps.normal).convertToFormat(QImage::Format_RGB888));
        }
    }

    void aFormatWithNoCutoffHasNoHazeAroundItsTwigs() {
        const PlantSpec winter = with(quickPreset("oak"), {"season.year=0.84", "export.textures=loose"});
        const auto hazeIn = [&](const QString& extension) {
            exported(winter, extension + "." + extension);
            const QImage image(m_folder.filePath(extension + "_foliage_color.png"));
            // Faint texels that are not at the edge of a twig.
            int count = image.isNull() ? -1 : 0;
            for (int y = 2; y < image.height() - 2; ++y) {
                for (int x = 2; x < image.width() - 2; ++x) {
                    bool isFaint = true;
                    for (int i = 0; i < 25; ++i) {
                        const int alpha = qAlpha(image.pixel(x + i % 5 - 2, y + i / 5 - 2));
                        isFaint = isFaint && alpha > 64 && alpha < 128;
                    }
                    count += isFaint ? 1 : 0;
                }
            }
            return count;
        };
        QCOMPARE(hazeIn("fbx"), 0);
        QCOMPARE(hazeIn("obj"), 0);
        QVERIFY(hazeIn("gltf") > 100); // It is under the cutoff, and keeps the twigs in far mip levels.
    }

    void theSkeletonListsParentsFirst() {
        const QJsonArray branches =
            QJsonDocument::fromJson(contentsOf(exported(preset("oak"), "oak.json")))["branches"].toArray();
        QVERIFY(branches.size() > 500);
        QVERIFY(branches[0]["parent"].isNull() && branches[0]["id"] == "trunk:0");
        QSet<QString> seen{QString()};
        for (const QJsonValueConstRef entry : branches) {
            const QJsonObject branch = entry.toObject();
            QVERIFY(seen.contains(branch["parent"].toString()) && !seen.contains(branch["id"].toString()));
            QVERIFY(branch["part"] != "leaves" && branch["points"][1].toArray().size() == 4);
            seen.insert(branch["id"].toString());
        }
    }

    void aFailedOrCancelledExportLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.glb");
        write(path, "old");
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(writePlant(quickPreset("oak"), path, cancel).error().kind == Error::Kind::Cancelled);
        const auto refusal = [&](const char* setting) {
            return QString::fromStdString(writePlant(with(quickPreset("oak"), {setting}), path).error().message);
        };
        VERIFY_CONTAINS(refusal("parts.limbs.attach.count=1000000"), "kept.glb: the plant would pass the limit");
        VERIFY_CONTAINS(refusal("parts.trunk.visible=false"), "nothing to export");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"kept.glb"});
    }

private:
    QString exported(const PlantSpec& plant, const QString& name) {
        must(writePlant(plant, m_folder.filePath(name)));
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ExportTest)
#include "tst_export.moc"
