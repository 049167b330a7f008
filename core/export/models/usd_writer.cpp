#include "core/export/models/usd_writer.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/models/usd_prims.h"

#include <numeric>

namespace coppice {
namespace {

constexpr const char* perVertex = "interpolation = \"vertex\"";

Vec3 shortened(const Vec3& unit) {
    return glm::round(unit * 1000.0F) / 1000.0F;
}

Vec3 tintOfVertex(const Vertex& vertex) {
    return Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) / 255.0F;
}

std::string usdUv(Vec2 uv) { // V runs up.
    return usdTuple({uv.x, 1 - uv.y});
}

std::string usdShift(const Vec3& by) {
    return fill("((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), %1)", {usdTuple({by.x, by.y, by.z, 1})});
}

class SceneUsd {
public:
    SceneUsd(const Scene& scene, const Model& model, const WritePiece& write)
        : m_scene(scene), m_model(model), m_name(usdIdentifier(scene.nodes[0].name)), m_text(write, m_name) {
        for (const Material& material : model.materials) {
            std::string name = usdIdentifier(material.label);
            while (std::ranges::count(m_materialNames, name) > 0) {
                name += '_';
            }
            m_materialNames.push_back(name);
        }
    }

    void write() {
        std::vector<std::string> metadata{"kind = \"component\""};
        if (!m_scene.lodDistances.empty()) {
            metadata.insert(metadata.end(), {"variants = { string LOD = \"LOD0\" }", "prepend variantSets = \"LOD\""});
        }
        m_text.open("Xform", m_name,
                    m_scene.isAssembly ? std::vector<std::string>{"NaniteAssemblyRootAPI"} : std::vector<std::string>(),
                    metadata);
        if (m_scene.isAssembly) {
            m_text.line("uniform token unreal:naniteAssembly:meshType = \"skeletalMesh\"");
            m_text.line(fill("rel unreal:naniteAssembly:skeleton = </%1/Wood/Skeleton>", {m_name}));
        }
        if (m_scene.lodDistances.empty()) {
            writeLod(*m_model.allLods()[m_scene.shapes[0].lod]);
        } else {
            m_text.openBlock("variantSet \"LOD\" =");
            for (std::size_t i = 0; i < m_scene.lodDistances.size(); ++i) {
                m_text.openBlock(usdString("LOD" + std::to_string(i)));
                writeLod(*m_model.allLods()[m_scene.shapes[i].lod]);
                m_text.close();
            }
            m_text.close();
        }
        for (const Scene::Shape& shape : m_scene.shapes) {
            if (shape.model == Scene::none) {
                writeCollider(shape);
            }
        }
        m_text.open("Scope", "Materials");
        for (const auto& [material, tints] : m_tints) {
            writeUsdMaterial(m_model.materials[material], shortened(Vec3(tints / tints.w)), materialPath(material),
                             m_text);
        }
        m_text.close();
        m_text.close();
        m_text.finish();
    }

private:
    [[nodiscard]] std::string materialPath(std::size_t material) const {
        return fill("/%1/Materials/%2", {m_name, m_materialNames[material]});
    }

    void writeCollider(const Scene::Shape& shape) {
        m_text.open("Mesh", usdIdentifier(shape.name), {"PhysicsCollisionAPI", "PhysicsMeshCollisionAPI"});
        m_text.line("uniform token purpose = \"guide\"");
        m_text.line("uniform token physics:approximation = \"convexHull\"");
        writeUsdTriangles(shape.collider, m_text);
        m_text.close();
    }

    /// `skeleton` is the path of the one that `bindings` are to, if there are any.
    void writeMesh(const Primitive& primitive, std::size_t number, const std::string& skeleton,
                   std::span<const Binding> bindings) {
        const Mesh& mesh = primitive.mesh;
        const Material& material = m_model.materialOf(primitive);
        std::vector<std::string> schemas{"MaterialBindingAPI"};
        schemas.resize(bindings.empty() ? 1 : 2, "SkelBindingAPI");
        m_text.open("Mesh", usdIdentifier(material.name + "_" + std::to_string(number)), schemas);
        m_text.line(fill("rel material:binding = <%1>", {materialPath(primitive.materials[0])}));
        m_text.line(fill("uniform bool doubleSided = %1", {material.isDrawnFromBehind() ? "1" : "0"}));
        writeUsdTriangles(mesh, m_text);
        m_text.array(
            "normal3f[] normals", mesh.vertices,
            [](const Vertex& vertex) { return usdVector(shortened(vertex.normal)); }, perVertex);
        m_text.array(
            "color3f[] primvars:displayColor", mesh.vertices,
            [](const Vertex& vertex) { return usdVector(shortened(tintOfVertex(vertex))); }, perVertex);
        m_text.array(
            "texCoord2f[] primvars:st", mesh.vertices, [](const Vertex& vertex) { return usdUv(vertex.uv); },
            perVertex);
        int set = 0;
        for (const std::vector<Vec2>& uvs :
             m_scene.isAssembly ? std::vector<std::vector<Vec2>>() : m_model.dataUvsOf(primitive)) {
            m_text.array("texCoord2f[] primvars:st" + std::to_string(++set), uvs, usdUv, perVertex);
        }
        if (!bindings.empty()) {
            const std::string pairs = std::string("elementSize = 2; ") + perVertex;
            m_text.line(fill("rel skel:skeleton = <%1>", {skeleton}));
            m_text.line("matrix4d primvars:skel:geomBindTransform = " + usdShift(Vec3(0)));
            m_text.array(
                "int[] primvars:skel:jointIndices", bindings,
                [](const Binding& binding) {
                    return std::to_string(binding.bone) + ", " + std::to_string(binding.parent);
                },
                pairs);
            m_text.array(
                "float[] primvars:skel:jointWeights", bindings,
                [](const Binding& binding) {
                    return formatNumber(binding.weight) + ", " + formatNumber(1 - binding.weight);
                },
                pairs);
        }
        m_text.close();
        glm::dvec4& tints = m_tints.try_emplace(primitive.materials[0], 0.0).first->second;
        std::ranges::for_each(mesh.vertices,
                              [&](const Vertex& vertex) { tints += glm::dvec4(tintOfVertex(vertex), 1); });
    }

    /// In the open prim, which is the one at `root`.
    void writeSkeleton(std::span<const Bone> bones, const std::string& root) {
        std::vector<std::string> paths;
        std::vector<std::size_t> numbers(bones.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        for (const Bone& bone : bones) {
            paths.push_back((bone.parent == Bone::none ? "" : paths[bone.parent] + "/") + boneName(paths.size()));
        }
        const auto offsetOf = [&](const Bone& bone) {
            return bone.head - (bone.parent == Bone::none ? Vec3(0) : bones[bone.parent].head);
        };
        m_text.open("Skeleton", "Skeleton", {"SkelBindingAPI"});
        m_text.line(fill("rel skel:animationSource = <%1/Skeleton/Rest>", {root}));
        m_text.array("uniform token[] joints", paths, usdString);
        m_text.array("uniform token[] jointNames", numbers,
                     [](std::size_t number) { return usdString(boneName(number)); });
        m_text.array("uniform matrix4d[] bindTransforms", bones, [](const Bone& bone) { return usdShift(bone.head); });
        m_text.array("uniform matrix4d[] restTransforms", bones,
                     [&](const Bone& bone) { return usdShift(offsetOf(bone)); });
        m_text.open("SkelAnimation", "Rest");
        m_text.array("uniform token[] joints", paths, usdString);
        m_text.array("float3[] translations", bones, [&](const Bone& bone) { return usdVector(offsetOf(bone)); });
        m_text.array("quatf[] rotations", bones, [](const Bone&) { return "(1, 0, 0, 0)"; });
        m_text.array("half3[] scales", bones, [](const Bone&) { return "(1, 1, 1)"; });
        m_text.close();
        m_text.close();
    }

    void writeLod(const Lod& lod) {
        const std::string root = "/" + m_name + "/Wood";
        if (!m_model.bones.empty()) {
            m_text.open("SkelRoot", "Wood");
            writeSkeleton(m_model.bones, root);
        }
        std::vector<std::vector<const Primitive*>> prototypes; // Those that share their copies make one.
        for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
            const Primitive& primitive = lod.primitives[i];
            if (!primitive.instances) {
                writeMesh(primitive, i, root + "/Skeleton", primitive.bindings);
            } else if (!prototypes.empty() && prototypes.back()[0]->instances == primitive.instances) {
                prototypes.back().push_back(&primitive);
            } else {
                prototypes.push_back({&primitive});
            }
        }
        if (!m_model.bones.empty()) {
            m_text.close();
        }
        if (!prototypes.empty()) {
            writeInstancer(prototypes);
        }
    }

    void writeInstancer(const std::vector<std::vector<const Primitive*>>& prototypes) {
        struct Copy {
            std::size_t prototype;
            Pose pose;
            std::uint16_t bone;
        };
        std::vector<Copy> copies;
        std::vector<std::string> paths;
        for (const std::vector<const Primitive*>& parts : prototypes) {
            for (std::size_t i = 0; i < parts[0]->instances->size(); ++i) {
                copies.push_back({paths.size(), (*parts[0]->instances)[i].pose, parts[0]->bindings[i].bone});
            }
            paths.push_back(fill("/%1/Twigs/Prototypes/Twig_%2", {m_name, std::to_string(paths.size())}));
        }
        m_text.open("PointInstancer", "Twigs", {"NaniteAssemblySkelBindingAPI"});
        m_text.array("rel prototypes", paths, [](const std::string& path) { return '<' + path + '>'; });
        m_text.array("int[] protoIndices", copies, [](const Copy& copy) { return std::to_string(copy.prototype); });
        m_text.array("point3f[] positions", copies, [](const Copy& copy) { return usdVector(copy.pose.position); });
        m_text.array("quath[] orientations", copies, [](const Copy& copy) {
            const Rotation& turn = copy.pose.rotation;
            return usdTuple({turn.w, turn.x, turn.y, turn.z});
        });
        m_text.array("float3[] scales", copies, [](const Copy& copy) { return usdVector(copy.pose.scale); });
        m_text.array(
            "uniform token[] primvars:unreal:naniteAssembly:bindJoints", copies,
            [](const Copy& copy) { return usdString(boneName(copy.bone)); }, "elementSize = 1");
        m_text.array(
            "uniform float[] primvars:unreal:naniteAssembly:bindJointWeights", copies, [](const Copy&) { return "1"; },
            "elementSize = 1");
        m_text.open("Scope", "Prototypes");
        for (std::size_t i = 0; i < prototypes.size(); ++i) { // Unreal takes each only with a skeleton of its own.
            m_text.open("SkelRoot", "Twig_" + std::to_string(i));
            writeSkeleton(std::array{Bone{Vec3(0)}}, paths[i]);
            for (std::size_t part = 0; part < prototypes[i].size(); ++part) {
                writeMesh(*prototypes[i][part], part, paths[i] + "/Skeleton",
                          std::vector<Binding>(prototypes[i][part]->mesh->vertices.size()));
            }
            m_text.close();
        }
        m_text.close();
        m_text.close();
    }

    const Scene& m_scene;
    const Model& m_model;
    std::string m_name;
    UsdText m_text;
    std::vector<std::string> m_materialNames;
    std::map<std::size_t, glm::dvec4> m_tints; // The sum and the count, for each material that is used.
};

} // namespace

Status exportUsd(const Scene& scene, const QString& path, ExportJob& job) {
    const Result<std::shared_ptr<const Model>> model = scene.models[0]();
    TRY(model);
    return job.files.add(path, [&](const WritePiece& write) {
        SceneUsd(scene, **model, write).write();
        return Status();
    });
}

} // namespace coppice
