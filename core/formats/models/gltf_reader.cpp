#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/models/format_readers.h"
#include "core/formats/models/gltf_materials.h"

#include <glm/gtc/quaternion.hpp>

#include <set>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

glm::mat4 placement(glm::vec4 translation, glm::vec4 rotation, glm::vec4 scale) {
    glm::mat4 matrix = glm::mat4_cast(glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z)));
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= scale[axis];
    }
    matrix[3] = glm::vec4(Vec3(translation), 1);
    return matrix;
}

glm::mat4 placementOf(const QJsonValue& node) {
    glm::mat4 matrix = placement(vectorIn(node["translation"], glm::vec4(0)), vectorIn(node["rotation"], {0, 0, 0, 1}),
                                 vectorIn(node["scale"], glm::vec4(1)));
    for (int i = 0; i < 16; ++i) {
        matrix[i / 4][i % 4] = numberIn(node["matrix"][i], matrix[i / 4][i % 4]);
    }
    return matrix;
}

bool saysCollision(const QJsonValue& node) {
    const QJsonObject extras = node["extras"].toObject();
    return std::ranges::any_of(extras.keys(), [&](const QString& key) {
        return key.contains(u"collision", Qt::CaseInsensitive) && extras[key].toBool();
    });
}

class GltfReader {
public:
    GltfReader(GltfSource source, ModelReading& reading) : m_source(std::move(source)), m_assembler(reading) {}

    Result<Model> read() {
        TRY(checkExtensions());
        TRY(placeNodes());
        for (const auto& [index, node] : m_nodes) {
            TRY(countTriangles(m_source.item("nodes", index)));
        }
        for (const auto& [index, node] : m_nodes) {
            TRY(addMeshOf(m_source.item("nodes", index), node));
        }
        if (!m_source["animations"].toArray().empty()) {
            m_assembler.leaveOut(translate("coppice", "animation"));
        }
        if (!m_source["cameras"].toArray().empty()) {
            m_assembler.leaveOut(translate("coppice", "cameras"));
        }
        if (m_source["scenes"].toArray().size() > 1) {
            m_assembler.leaveOut(translate("coppice", "all scenes but the one that the file opens with"));
        }
        GltfMaterials materials(m_source, m_assembler);
        return m_assembler.finish([&](int material) { return materials.read(material); });
    }

private:
    struct PlacedNode {
        glm::mat4 transform{1};
        NodeRole role;
    };

    Status checkExtensions() {
        static const QStringList known{"KHR_mesh_quantization",
                                       "EXT_meshopt_compression",
                                       "KHR_draco_mesh_compression",
                                       "EXT_mesh_gpu_instancing",
                                       "EXT_texture_webp",
                                       "KHR_texture_transform",
                                       "KHR_materials_emissive_strength",
                                       "KHR_materials_pbrSpecularGlossiness",
                                       "MSFT_lod"};
        for (const char* const list : {"extensionsRequired", "extensionsUsed"}) {
            for (const QJsonValue& entry : m_source[list].toArray()) {
                const QString name = entry.toString();
                // An export gives leaves both of these again.
                const bool isOfLeaves =
                    name == u"KHR_materials_specular" || name == u"KHR_materials_diffuse_transmission";
                if (known.contains(name) || (isOfLeaves && m_source["asset"]["generator"] == u"Coppice"_s)) {
                    continue;
                }
                // Without these, a model is only lit more plainly.
                const bool isOfLight = name.startsWith(u"KHR_materials_") || name == u"KHR_lights_punctual";
                if (!isOfLight && list == std::string_view("extensionsRequired")) {
                    return Error::badInput(fill(
                        name == u"KHR_texture_basisu"
                            ? translate(
                                  "coppice",
                                  "it needs the extension %1 for its KTX2 images; export it with PNG, JPEG or WebP")
                            : translate("coppice",
                                        "it needs the extension %1, which Coppice lacks; export it without that"),
                        {inQuotes(name.toStdString())}));
                }
                m_assembler.leaveOut(fill(translate("coppice", "the extension %1"), {inQuotes(name.toStdString())}));
            }
        }
        return {};
    }

    /// Those of the scene, or in a file without scenes all that have no parent.
    [[nodiscard]] QJsonArray rootNodes() const {
        if (const QJsonValue scene = m_source.item("scenes", m_source["scene"].toInt(0)); scene.isObject()) {
            return scene["nodes"].toArray();
        }
        const QJsonArray nodes = m_source["nodes"].toArray();
        std::set<int> children;
        for (const QJsonValue& node : nodes) {
            for (const QJsonValue& list : {node["children"], node["extensions"]["MSFT_lod"]["ids"]}) {
                std::ranges::for_each(list.toArray(), [&](const QJsonValue& child) { children.insert(child.toInt()); });
            }
        }
        QJsonArray roots;
        for (int i = 0; i < nodes.size(); ++i) {
            if (!children.contains(i)) {
                roots.append(i);
            }
        }
        return roots;
    }

    Status placeNodes() {
        std::vector<std::pair<QJsonValue, PlacedNode>> waiting; // Each with its parent.
        for (const QJsonValue& root : rootNodes()) {
            waiting.emplace_back(root, PlacedNode());
        }
        while (!waiting.empty()) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const QJsonValue node = m_source.item("nodes", index);
            if (!node.isObject() || m_nodes.contains(index.toInt())) {
                return GltfSource::damaged("nodes", index);
            }
            PlacedNode& placed = m_nodes[index.toInt()] = {parent.transform * placementOf(node),
                                                           parent.role.under(node["name"].toString())};
            placed.role.collides = placed.role.collides || saysCollision(node);
            int lod = 0;
            for (const QJsonValue& coarser : node["extensions"]["MSFT_lod"]["ids"].toArray()) {
                placed.role.lod = 0;
                waiting.emplace_back(coarser, PlacedNode{parent.transform, {++lod, parent.role.collides}});
            }
            for (const QJsonValue& child : node["children"].toArray()) {
                waiting.emplace_back(child, placed);
            }
        }
        return {};
    }

    static QJsonObject instancingOf(const QJsonValue& node) {
        return node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].toObject();
    }

    [[nodiscard]] double copiesOf(const QJsonValue& node) const {
        const QJsonObject instancing = instancingOf(node);
        return instancing.empty()
                   ? 1
                   : std::max(m_source.item("accessors", instancing.begin().value())["count"].toDouble(), 0.0);
    }

    Status countTriangles(const QJsonValue& node) {
        for (const QJsonValue& primitive : m_source.item("meshes", node["mesh"])["primitives"].toArray()) {
            TRY(m_assembler.expect(std::max(copiesOf(node), 1.0) * std::max(trianglesIn(m_source, primitive), 1.0)));
        }
        return {};
    }

    Result<std::vector<glm::mat4>> jointsOf(const QJsonValue& skin) {
        const Result<Numbers> binding =
            skin["inverseBindMatrices"].isUndefined() ? Numbers() : m_source.numbers(skin["inverseBindMatrices"]);
        TRY(binding);
        std::vector<glm::mat4> joints;
        for (const QJsonValue& joint : skin["joints"].toArray()) {
            glm::mat4 inverse(1);
            for (int i = 0; i < 16 && 16 * (joints.size() + 1) <= binding->values.size(); ++i) {
                inverse[i / 4][i % 4] =
                    static_cast<float>(binding->values[16 * joints.size() + static_cast<std::size_t>(i)]);
            }
            const auto placed = m_nodes.find(joint.toInt(-1));
            joints.push_back(placed == m_nodes.end() ? glm::mat4(1) : placed->second.transform * inverse);
        }
        return joints;
    }

    /// A mesh that many nodes show is read once.
    Result<std::vector<std::pair<Mesh, int>>*> meshesOf(const QJsonValue& node) {
        const QJsonValue mesh = m_source.item("meshes", node["mesh"]);
        const bool isPosed = !node["skin"].isUndefined() || node["weights"].isArray();
        const auto [known, isNew] = m_meshes.try_emplace(isPosed ? -1 : node["mesh"].toInt());
        if (!isNew && !isPosed) {
            return &known->second;
        }
        const Result<std::vector<glm::mat4>> joints = jointsOf(m_source.item("skins", node["skin"]));
        TRY(joints);
        const MeshPose pose{node["weights"].toArray(mesh["weights"].toArray()), *joints};
        known->second.clear();
        for (const QJsonValue& primitive : mesh["primitives"].toArray()) {
            if (trianglesIn(m_source, primitive) == 0) {
                m_assembler.leaveOut(translate("coppice", "points and lines"));
                continue;
            }
            Result<Mesh> read = blaming(
                "meshes[" + std::to_string(node["mesh"].toInt()) + "]",
                readGltfPrimitive(m_source, primitive,
                                  uvSourceOf(m_source, m_source.item("materials", primitive["material"])), pose));
            TRY(read);
            known->second.emplace_back(std::move(*read), primitive["material"].toInt(std::numeric_limits<int>::max()));
        }
        return &known->second;
    }

    Status addMeshOf(const QJsonValue& node, const PlacedNode& placed) {
        const QJsonValue mesh = m_source.item("meshes", node["mesh"]);
        if (mesh["primitives"].toArray().empty()) {
            return node["mesh"].isUndefined() || mesh.isObject() ? Status()
                                                                 : GltfSource::damaged("meshes", node["mesh"]);
        }
        const auto meshes = meshesOf(node);
        TRY(meshes);
        const QJsonObject instancing = instancingOf(node);
        std::array<Numbers, 3> copies;
        for (std::size_t i = 0; i < copies.size(); ++i) {
            const QJsonValue accessor = instancing[std::array{"TRANSLATION", "ROTATION", "SCALE"}[i]];
            Result<Numbers> numbers = accessor.isUndefined() ? Numbers() : m_source.numbers(accessor);
            TRY(numbers);
            copies[i] = std::move(*numbers);
        }
        const NodeRole role{placed.role.under(mesh["name"].toString()).lod, placed.role.collides};
        // A skin's joints alone place its mesh.
        const glm::mat4 transform = node["skin"].isUndefined() ? placed.transform : glm::mat4(1);
        for (std::size_t i = 0, count = static_cast<std::size_t>(copiesOf(node)); i < count; ++i) {
            const glm::mat4 own =
                transform * placement(copies[0].at(i), copies[1].at(i), copies[2].at(i, glm::vec4(1)));
            for (const auto& [piece, material] : **meshes) {
                m_assembler.add(piece, own, role, material);
            }
        }
        return {};
    }

    GltfSource m_source;
    ModelAssembler m_assembler;
    std::map<int, PlacedNode> m_nodes;
    std::map<int, std::vector<std::pair<Mesh, int>>> m_meshes; ///< Each primitive with its material.
};

} // namespace

Result<Model> readGltf(const QString& path, ModelReading& reading) {
    Result<GltfSource> source = GltfSource::open(path, reading.parts);
    TRY(source);
    return GltfReader(std::move(*source), reading).read();
}

} // namespace coppice
