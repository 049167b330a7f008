#include "core/build/forest_asset.h"
#include "core/project/forests/forest_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/gltf_files.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>
#include <glm/gtc/quaternion.hpp>
#include <tiny_gltf.h>

#include <cstring>
#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

struct NodePose {
    Vec3 position;
    glm::vec4 rotation;
    Vec3 scale;
    int mesh;

    [[nodiscard]] Vec3 turned(const Vec3& direction) const {
        return glm::quat(rotation.w, rotation.x, rotation.y, rotation.z) * direction;
    }
};

template <class T>
std::vector<T> valuesOf(const tinygltf::Model& model, int index) {
    const tinygltf::Accessor& accessor = model.accessors.at(index);
    std::vector<T> values(accessor.count);
    std::memcpy(values.data(), &model.buffers[0].data[model.bufferViews[accessor.bufferView].byteOffset],
                values.size() * sizeof(T));
    return values;
}

const tinygltf::Node& nodeNamed(const tinygltf::Model& model, const std::string& name) {
    return model.nodes.at(std::ranges::find(model.nodes, name, &tinygltf::Node::name) - model.nodes.begin());
}

std::vector<NodePose> posesIn(const tinygltf::Model& model, const std::string& group) {
    std::vector<NodePose> poses;
    for (const int child : nodeNamed(model, group).children) {
        const tinygltf::Node& node = model.nodes[child];
        if (node.extensions.empty()) {
            const auto& [t, r, s] = std::tie(node.translation, node.rotation, node.scale);
            poses.push_back({{t.at(0), t[1], t[2]}, {r.at(0), r[1], r[2], r[3]}, {s.at(0), s[1], s[2]}, node.mesh});
            continue;
        }
        const tinygltf::Value& attributes = node.extensions.at("EXT_mesh_gpu_instancing").Get("attributes");
        const auto positions = valuesOf<Vec3>(model, attributes.Get("TRANSLATION").GetNumberAsInt());
        const auto rotations = valuesOf<glm::vec4>(model, attributes.Get("ROTATION").GetNumberAsInt());
        const auto scales = valuesOf<Vec3>(model, attributes.Get("SCALE").GetNumberAsInt());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            poses.push_back({positions[i], rotations.at(i), scales.at(i), node.mesh});
        }
    }
    return poses;
}

/// The lowest point of the first plant's wood.
double footOf(const tinygltf::Model& model) {
    const tinygltf::Primitive& wood = model.meshes.at(posesIn(model, "upright").at(0).mesh).primitives[0];
    return model.accessors[wood.attributes.at("POSITION")].minValues[1];
}

bool isNear(const Vec3& left, const Vec3& right) {
    return glm::distance(left, right) < 1e-3F;
}

ForestAsset placed(const ForestSpec& forest) {
    return must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements}));
}

std::vector<PlacedPlant> plantsOf(const ForestAsset& asset, std::size_t layer) {
    std::vector<PlacedPlant> plants;
    for (const Sector& sector : asset.placements->sectors) {
        std::ranges::copy(sector.layers[layer], std::back_inserter(plants));
    }
    return plants;
}

} // namespace

class ForestExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString shrub = m_folder.filePath("bush.tree");
        must(savePlantFile(quickPreset("shrub"), shrub));
        const Variation plain{.plant = shrub.toStdString(), .seeds = 2, .neighbourhood = 0};
        Variation leaning = plain;
        leaning.tilt = 1;
        leaning.tint = Color::fromHex(0xff0000);
        leaning.rotationPerForce = 12;
        m_forest.sectorSize = 32;
        m_forest.terrain = {.extent = 70, .high = 14, .hillSize = 50, .samples = 141};
        m_forest.cover = {.hasWater = true, .waterLevel = 1};
        m_forest.layers = {{.name = "upright", .variations = {plain}},
                           {.name = "leaning", .seed = 2, .slopeHigh = 90, .variations = {leaning}}};
        m_forest.props = {{.plant = plain.plant, .className = "quest", .x = 20, .z = 30, .yaw = 40, .scale = 2},
                          {.className = "spawn", .x = 10, .z = 12, .lift = 1, .yaw = 90}};
        m_forest.strokes = {{.brush = Brush::Hole, .radius = 6, .strength = 1, .dabs = {{50, 50}}}};
        m_plain = gltfAt(exported(m_forest, "plain.glb"));
        ForestSpec instanced = m_forest;
        instanced.exporting.usesInstancing = true;
        m_instanced = gltfAt(exported(instanced, "instanced.glb"));
        QVERIFY(m_warnings.empty());
    }

    void theValidatorFindsNothing() {
        ForestSpec bare{.terrain = {.samples = 9}, .exporting = {.hasTerrain = false}};
        const QString empty = exported(bare, "empty.glb");
        const QString model = m_folder.filePath("木 model.glb");
        must(writePlant(quickPreset("shrub"), model));
        bare.layers = {{.name = "\"mesh\": 2147483647", .density = 1, .variations = {{.plant = model.toStdString()}}}};
        QCOMPARE(gltfFaults({m_folder.filePath("plain.glb"), m_folder.filePath("instanced.glb"), empty,
                             exported(bare, "model.gltf")}),
                 QString());
        VERIFY_CONTAINS(refusalOf(bare, "木 model.glb"), "this file is one of the inputs");
    }

    void bothFormsPutEachPlantWhereItWasPlaced() {
        const ForestAsset asset = placed(m_forest);
        QVERIFY(m_instanced.nodes.size() < 20 && m_plain.nodes.size() > asset.placements->count());
        QVERIFY(
            std::ranges::any_of(plantsOf(asset, 1), [](const PlacedPlant& plant) { return plant.axis().y < 0.97F; }));
        for (const tinygltf::Model* model : {&m_plain, &m_instanced}) {
            for (std::size_t layer = 0; layer < 2; ++layer) {
                const std::vector<NodePose> poses = posesIn(*model, m_forest.layers[layer].name);
                QVERIFY(poses.size() > 10);
                QCOMPARE(poses.size(), asset.placements->count(layer));
                std::set<std::pair<int, int>> meshOfVariant;
                for (const PlacedPlant& plant : plantsOf(asset, layer)) {
                    const auto pose = std::ranges::find_if(
                        poses, [&](const NodePose& other) { return isNear(other.position, plant.position); });
                    QVERIFY(pose != poses.end() && isNear(pose->scale, Vec3(plant.scale)));
                    QVERIFY(isNear(pose->turned(up), plant.axis()));
                    // Tipping leaves its own hinge alone, so only the yaw acts on what ends up there.
                    const Vec3 hinge = levelSide(plant.axis());
                    QVERIFY(isNear(pose->turned(turnedAbout(up, hinge, onCircle(-radians(plant.yaw)))), hinge));
                    meshOfVariant.insert({plant.variant, pose->mesh});
                }
                QVERIFY(meshOfVariant.size() == 2 && meshOfVariant.begin()->second != meshOfVariant.rbegin()->second);
            }
        }
    }

    void variationsShareGeometryAndImagesButNotTheirTint() {
        std::set<int> positions;
        std::set<int> woods;
        for (const char* layer : {"upright", "leaning"}) {
            const bool isTinted = layer == std::string("leaning");
            for (const NodePose& pose : posesIn(m_plain, layer)) {
                const tinygltf::Mesh& mesh = m_plain.meshes[pose.mesh];
                QCOMPARE(mesh.extras.Get("rotation_per_force").GetNumberAsDouble(), isTinted ? 12 : 5);
                QCOMPARE(mesh.extras.Get("restitution").GetNumberAsDouble(), 0.5);
                positions.insert(mesh.primitives[0].attributes.at("POSITION"));
                woods.insert(mesh.primitives[0].material);
                for (const tinygltf::Primitive& primitive : mesh.primitives) {
                    const tinygltf::Material& material = m_plain.materials[primitive.material];
                    const bool isFoliage = material.extras.Get("role").Get<std::string>() == "foliage";
                    QCOMPARE(material.pbrMetallicRoughness.baseColorFactor[1], isTinted && isFoliage ? 0 : 1);
                }
            }
        }
        QVERIFY(positions.size() == 2 && woods.size() == 1);
        QCOMPARE(m_plain.images.size(), 1 + 3 * m_plain.meshes.back().primitives.size());
    }

    void propsCarryTheirClass() {
        const Terrain terrain = *placed(m_forest).terrain;
        const std::vector<int> nodes = nodeNamed(m_instanced, "placed").children;
        const std::vector<NodePose> poses = posesIn(m_instanced, "placed");
        QCOMPARE(poses.size(), 2);
        QCOMPARE(m_instanced.nodes[nodes[0]].extras.Get("class").Get<std::string>(), "quest");
        QCOMPARE(m_instanced.nodes[nodes[1]].extras.Get("class").Get<std::string>(), "spawn");
        QVERIFY(poses[0].mesh >= 0 && isNear(poses[0].scale, Vec3(2)) && poses[1].mesh == -1);
        QVERIFY(isNear(poses[1].position, terrain.pointAt({10, 12}) + up) &&
                isNear(poses[1].turned({0, 0, 1}), {1, 0, 0}));
    }

    void theGroundFacesUpAndIsWholeButForItsHoles() {
        const Terrain terrain = *placed(m_forest).terrain;
        QCOMPARE(nodeNamed(m_plain, "Terrain").children.size(), 4 + 1);
        float area = 0;
        for (const tinygltf::Mesh& mesh : m_plain.meshes) {
            if (!mesh.name.starts_with("Ground")) {
                continue;
            }
            const auto points = valuesOf<Vec3>(m_plain, mesh.primitives[0].attributes.at("POSITION"));
            const auto indices = valuesOf<std::uint16_t>(m_plain, mesh.primitives[0].indices);
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                const auto& [a, b, c] = std::tie(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]);
                const Vec3 middle = (a + b + c) / 3.0F;
                QVERIFY(isNear(middle, terrain.pointAt(onMap(middle))) && !terrain.isHole(onMap(middle)));
                area += glm::cross(b - a, c - a).y / 2;
            }
        }
        QVERIFY2(std::abs(70 * 70 - area - pi * 6 * 6) < 25, qPrintable(QString::number(static_cast<double>(area))));
        QCOMPARE(valuesOf<Vec3>(m_plain, m_plain.meshes[nodeNamed(m_plain, "Water").mesh].primitives[0].attributes.at(
                                             "POSITION"))[3],
                 Vec3(70, 1, 70));
    }

    void theGroundHasTheColoursOfItsSplatsAndOfSnow() {
        ForestSpec forest{.terrain = {.extent = 32, .landform = Landform::Flat, .samples = 33}};
        forest.grounds.push_back({.kind = GroundKind::Sand, .tint = Color::fromHex(0xff0000)});
        forest.strokes = {
            {.brush = Brush::Ground, .radius = 5, .strength = 1, .value = 5, .dabs = std::vector(8, Vec2(26, 6))}};
        const auto greenAt = [&](int x, int z) {
            return gltfAt(exported(forest, "ground.glb")).images.at(0).image.at(4 * (33 * z + x) + 1);
        };
        QVERIFY(greenAt(26, 6) < 30 && greenAt(6, 26) > 50 && greenAt(6, 26) < 180);
        forest.environment.snow = 1;
        QVERIFY(greenAt(26, 6) > 200);
    }

    void aBudgetHoldsAndAMissingPlantIsNamed() {
        ForestSpec forest = m_forest;
        forest.exporting = {.hasTerrain = false, .triangles = 400};
        forest.layers[0].variations[0].seeds = 1;
        forest.layers[1].variations[0].plant = m_folder.filePath("gone.tree").toStdString();
        const tinygltf::Model model = gltfAt(exported(forest, "partial.glb"));
        QCOMPARE(m_warnings.size(), 1);
        VERIFY_CONTAINS(QString::fromStdString(m_warnings[0]), "gone.tree");
        QVERIFY(posesIn(model, "leaning").empty() &&
                posesIn(model, "upright").size() == placed(forest).placements->count(0));
        std::size_t indices = 0;

        for (const tinygltf::Primitive& primitive : model.meshes.at(0).primitives) {
            indices += model.accessors[primitive.indices].count;
        }
        QVERIFY(indices > 300 && indices / 3 <= 400);
        QVERIFY2(footOf(model) < 0.6 * footOf(m_plain), "the stems no longer reach into a slope");
        QCOMPARE(gltfFaults({m_folder.filePath("partial.glb")}), QString());
    }

    void theCsvHoldsEachPlacementExactlyAndNamesAsText() {
        ForestSpec forest = m_forest;
        forest.layers[0].name = "@a, \"b\"";
        forest.layers[1].variations[0].plant = "/nowhere/=1+1.tree";
        const QByteArrayList rows = contentsOf(exported(forest, "plants.csv")).trimmed().split('\n');
        VERIFY_CONTAINS(QString::fromStdString(m_warnings.at(0)), "=1+1.tree");
        const ForestAsset asset = placed(forest);
        QCOMPARE(rows[0], "layer,plant,variant,x,y,z,yaw,scale,model,qx,qy,qz,qw,tint");
        QCOMPARE(rows.size(), 1 + static_cast<qsizetype>(asset.placements->count()));
        const std::array<QByteArray, 3> starts{"\"'@a, \"\"b\"\"\",bush,", "leaning,'=1+1,", "placed,bush,"};
        for (std::size_t layer = 0; layer < starts.size(); ++layer) {
            std::vector<std::vector<float>> read;
            for (const QByteArray& row : rows) {
                if (row.startsWith(starts[layer])) {
                    std::ranges::transform(row.mid(starts[layer].size()).split(',').first(6),
                                           std::back_inserter(read.emplace_back()),
                                           [](const QByteArray& field) { return field.toFloat(); });
                }
            }
            std::vector<std::vector<float>> expected;
            for (const PlacedPlant& p : plantsOf(asset, layer)) {
                expected.push_back(
                    {static_cast<float>(p.variant), p.position.x, p.position.y, p.position.z, p.yaw, p.scale});
            }
            QVERIFY(!read.empty() && read == expected);
        }
    }

    void refusalsNameTheWayOutAndLeaveTheOldFile() {
        ForestSpec dense{.terrain = {.extent = 600, .landform = Landform::Flat, .samples = 9}};
        dense.layers = {
            {.name = "a", .arrangement = Arrangement::Rows, .spacing = 0.5F, .variations = {{.neighbourhood = 0}}}};
        write(m_folder.filePath("old.glb"), "old");
        VERIFY_CONTAINS(refusalOf(dense, "old.glb"), "turn on GPU instancing");
        VERIFY_CONTAINS(refusalOf(m_forest, "old.obj"), "use .glb, .gltf, .usda, .props, .csv, .depfc or .forest");
        const CancelToken cancel;
        cancel.cancel();
        QVERIFY(writeForest(m_forest, m_folder.filePath("old.glb"), cancel).error().kind == Error::Kind::Cancelled);
        QCOMPARE(contentsOf(m_folder.filePath("old.glb")), "old");
    }

private:
    QString exported(const ForestSpec& forest, const QString& name) {
        ExportJob job{MissingInputs(IfMissing::UseStandIns)};
        must(exportForest(forest, m_folder.filePath(name), job));
        must(job.files.commit());
        m_warnings = job.missing.causes();
        std::ranges::copy(job.notes, std::back_inserter(m_warnings));
        return m_folder.filePath(name);
    }

    QString refusalOf(const ForestSpec& forest, const QString& name) {
        const Status written = writeForest(forest, m_folder.filePath(name));
        return written ? "no refusal" : QString::fromStdString(written.error().message);
    }

    QTemporaryDir m_folder;
    ForestSpec m_forest;
    std::vector<std::string> m_warnings;
    tinygltf::Model m_plain;
    tinygltf::Model m_instanced;
};

QTEST_GUILESS_MAIN(ForestExportTest)
#include "tst_forest_export.moc"
