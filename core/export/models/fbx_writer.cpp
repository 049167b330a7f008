#include "core/export/models/fbx_writer.h"

#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/formats/models/fbx_record.h"

namespace coppice {
namespace {

using FbxId = std::int64_t;
constexpr double centimetres = 100;

/// The primitives of one shape as one mesh.
struct FbxMesh {
    std::vector<double> positions;
    std::vector<double> normals;
    std::vector<double> colors;
    std::vector<std::vector<double>> uvSets;
    std::vector<std::int32_t> corners;
    std::vector<std::int32_t> slotOfTriangle;
    std::vector<std::size_t> materials; ///< By slot.

    void addTriangles(const Mesh& mesh) {
        const auto first = static_cast<std::int32_t>(positions.size() / 3);
        for (const Vertex& vertex : mesh.vertices) {
            // As floats, whose shorter digits compress.
            const glm::dvec3 position(vertex.position * float{centimetres});
            const glm::dvec3 normal(glm::round(vertex.normal * 4096.0F) / 4096.0F);
            positions.insert(positions.end(), {position.x, position.y, position.z});
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        }
        std::ranges::transform(mesh.indices, std::back_inserter(corners),
                               [first](std::uint32_t index) { return first + static_cast<std::int32_t>(index); });
    }

    void add(const Primitive& primitive, const Model& model) {
        addTriangles(primitive.mesh);
        std::vector<std::vector<Vec2>> sets = model.dataUvsOf(primitive);
        std::vector<Vec2>& ofImages = *sets.emplace(sets.begin());
        for (const Vertex& vertex : primitive.mesh->vertices) {
            ofImages.push_back(vertex.uv);
            colors.insert(colors.end(), {vertex.tint[0] / 255.0, vertex.tint[1] / 255.0, vertex.tint[2] / 255.0, 1.0});
        }
        uvSets.resize(sets.size());
        for (std::size_t set = 0; set < sets.size(); ++set) {
            for (const Vec2 uv : sets[set]) { // V runs up.
                uvSets[set].insert(uvSets[set].end(), {static_cast<double>(uv.x), static_cast<double>(1 - uv.y)});
            }
        }
        const auto slot = std::ranges::find(materials, primitive.materials[0]) - materials.begin();
        materials.resize(std::max(materials.size(), static_cast<std::size_t>(slot) + 1), primitive.materials[0]);
        slotOfTriangle.insert(slotOfTriangle.end(), primitive.mesh->triangles(), static_cast<std::int32_t>(slot));
    }
};

/// What a mesh has beside its triangles. Each further set of UVs takes a further layer.
class FbxLayers {
public:
    explicit FbxLayers(FbxRecord& geometry) : m_geometry(geometry) {}

    FbxRecord& add(const char* type, const std::string& name, const char* mapping, const char* reference) {
        const auto number =
            static_cast<std::int32_t>(std::ranges::count(m_elements, std::string(type), &Element::first));
        m_elements.emplace_back(type, number);
        FbxRecord& element = m_geometry.add(type, number);
        element.add("Version", std::string_view(type) == "LayerElementSmoothing" ? 102 : 101);
        element.add("Name", name);
        element.add("MappingInformationType", mapping);
        element.add("ReferenceInformationType", reference);
        return element;
    }

    void list() const {
        std::vector<FbxRecord*> layers;
        for (const auto& [type, number] : m_elements) {
            if (number == std::ssize(layers)) {
                layers.emplace_back(&m_geometry.add("Layer", number))->add("Version", 100);
            }
            FbxRecord& entry = layers[number]->add("LayerElement");
            entry.add("Type", type);
            entry.add("TypedIndex", number);
        }
    }

private:
    using Element = std::pair<std::string, std::int32_t>;

    FbxRecord& m_geometry;
    std::vector<Element> m_elements;
};

void fillGeometry(const FbxMesh& mesh, FbxRecord& geometry) {
    std::vector<std::int32_t> polygons = mesh.corners;
    for (std::size_t i = 2; i < polygons.size(); i += 3) { // Marks each one's last corner.
        polygons[i] = ~polygons[i];
    }
    geometry.add("GeometryVersion", 124);
    geometry.add("Vertices", mesh.positions);
    geometry.add("PolygonVertexIndex", polygons);
    FbxLayers layers(geometry);
    const auto addIndexed = [&](const char* type, const std::string& name, const char* values, const char* indices,
                                const std::vector<double>& data) {
        FbxRecord& element = layers.add(type, name, "ByPolygonVertex", "IndexToDirect");
        element.add(values, data);
        element.add(indices, mesh.corners);
    };
    addIndexed("LayerElementNormal", "", "Normals", "NormalsIndex", mesh.normals);
    // Without it Unreal warns at each import.
    layers.add("LayerElementSmoothing", "", "ByPolygon", "Direct")
        .add("Smoothing", std::vector<std::int32_t>(polygons.size() / 3, 1));
    if (!mesh.materials.empty()) {
        addIndexed("LayerElementColor", "Tint", "Colors", "ColorIndex", mesh.colors);
        layers.add("LayerElementMaterial", "", "ByPolygon", "IndexToDirect").add("Materials", mesh.slotOfTriangle);
    }
    for (std::size_t set = 0; set < mesh.uvSets.size(); ++set) {
        addIndexed("LayerElementUV", "UV" + std::to_string(set), "UV", "UVIndex", mesh.uvSets[set]);
    }
    layers.list();
}

class SceneFbx {
public:
    SceneFbx(const Scene& scene, const Model& model)
        : m_scene(scene), m_model(model), m_file(fbxPreamble()), m_definitions(m_file.add("Definitions")),
          m_objects(m_file.add("Objects")), m_connections(m_file.add("Connections")) {
        m_file.add("Takes").add("Current", "");
        std::vector<FbxId> nodes;
        for (const Scene::Node& node : scene.nodes) {
            nodes.push_back(addNode(node, nodes.empty() && !scene.lodDistances.empty()));
            m_connections.add("C", "OO", nodes.back(), node.parent == Scene::none ? FbxId{0} : nodes[node.parent]);
        }
        m_definitions.add("Version", 100);
        m_definitions.add("Count", static_cast<std::int32_t>(m_lastId - firstId + 1));
        m_definitions.add("ObjectType", "GlobalSettings").add("Count", 1);
        for (const auto& [type, count] : m_counts) {
            m_definitions.add("ObjectType", type).add("Count", count);
        }
    }

    [[nodiscard]] Status writeTo(const WritePiece& write) const { return m_file.writeFile(write); }

private:
    static constexpr FbxId firstId = 1000;

    struct Object {
        FbxId id;
        FbxRecord& record;
    };

    Object addObject(const char* type, const std::string& name, const char* subtype) {
        m_counts[type] += 1;
        m_lastId += 1;
        return {m_lastId, m_objects.add(type, m_lastId, fbxName(name, type), subtype)};
    }

    FbxId addNode(const Scene::Node& node, bool isLodGroup) {
        const char* const subtype = isLodGroup ? "LodGroup" : (node.shape == Scene::none ? "Null" : "Mesh");
        const auto [id, record] = addObject("Model", node.name, subtype);
        record.add("Version", 232);
        FbxRecord& properties = record.add("Properties70");
        properties.add("P", "DefaultAttributeIndex", "int", "Integer", "", 0);
        properties.add("P", "InheritType", "enum", "", "", 1);
        record.add("Shading", true);
        record.add("Culling", "CullingOff");
        if (node.shape != Scene::none) {
            addShape(m_scene.shapes[node.shape], id);
            return id;
        }
        const auto [attributeId, attribute] = addObject("NodeAttribute", node.name, subtype);
        FbxRecord& levels = attribute.add("Properties70");
        for (std::size_t i = 0; isLodGroup && i < m_scene.lodDistances.size(); ++i) {
            if (i > 0) {
                levels.add("P", "Thresholds|Level" + std::to_string(i - 1), "Distance", "", "",
                           centimetres * static_cast<double>(m_scene.lodDistances[i]), "cm");
            }
            levels.add("P", "DisplayLevels|Level" + std::to_string(i), "enum", "", "", 0);
        }
        m_connections.add("C", "OO", attributeId, id);
        return id;
    }

    void addShape(const Scene::Shape& shape, FbxId node) {
        FbxMesh mesh;
        if (shape.model == Scene::none) {
            mesh.addTriangles(shape.collider);
        } else {
            std::ranges::for_each(m_model.allLods()[shape.lod]->primitives,
                                  [&](const Primitive& primitive) { mesh.add(primitive, m_model); });
        }
        const auto [id, geometry] = addObject("Geometry", shape.name, "Mesh");
        fillGeometry(mesh, geometry);
        m_connections.add("C", "OO", id, node);
        for (const std::size_t material : mesh.materials) { // Slots follow the order of these links.
            if (!m_materials.contains(material)) {
                m_materials[material] = addMaterial(m_model.materials[material]);
            }
            m_connections.add("C", "OO", m_materials[material], node);
        }
    }

    FbxId addMaterial(const Material& material) {
        const auto [id, record] = addObject("Material", material.label, "");
        record.add("Version", 102);
        record.add("ShadingModel", "Phong");
        record.add("MultiLayer", 0);
        FbxRecord& properties = record.add("Properties70");
        const auto addColor = [&](const char* name, const glm::dvec3& color) {
            properties.add("P", name, "Color", "", "A", color.r, color.g, color.b);
        };
        const auto addNumber = [&](const char* name, double number) {
            properties.add("P", name, "Number", "", "A", number);
        };
        addColor("DiffuseColor", glm::dvec3(1));
        addNumber("DiffuseFactor", 1);
        addColor("AmbientColor", glm::dvec3(0));
        addColor("EmissiveColor", material.emission);
        addNumber("EmissiveFactor", 1);
        addColor("SpecularColor", glm::dvec3(0.2));
        addNumber("SpecularFactor", 0.15);
        addNumber("Shininess", 6);
        addNumber("ShininessExponent", 6);
        addNumber("ReflectionFactor", 0);
        addColor("TransparentColor", glm::dvec3(1));
        addNumber("TransparencyFactor", 1 - static_cast<double>(material.opacity));
        addNumber("Opacity", static_cast<double>(material.opacity));
        for (const auto& [kind, property] : {std::pair{MapKind::Color, "DiffuseColor"},
                                             {MapKind::Normal, "NormalMap"},
                                             {MapKind::Emission, "EmissiveColor"}}) {
            if (material.files.contains(kind)) {
                m_connections.add("C", "OP", textureOf(material.files.at(kind), material.tiles), id, property);
            }
        }
        if (material.isCutOut && material.opacity > 0) {
            m_connections.add("C", "OP", textureOf(material.files.at(MapKind::Color), material.tiles), id,
                              "TransparentColor");
        }
        return id;
    }

    FbxId textureOf(const MapFile& file, bool tiles) {
        if (m_textures.contains(file.name)) {
            return m_textures[file.name];
        }
        const std::string name = file.name.substr(0, file.name.rfind('.'));
        const auto [videoId, video] = addObject("Video", name, "Clip");
        video.add("Type", "Clip");
        video.add("Properties70").add("P", "Path", "KString", "XRefUrl", "", file.name);
        video.add("UseMipMap", 0);
        video.add("Filename", file.name);
        video.add("RelativeFilename", file.name);
        if (file.bytes) {
            video.add("Content", FbxRecord::Bytes{*file.bytes});
        }
        const auto [id, texture] = addObject("Texture", name, "");
        texture.add("Type", "TextureVideoClip");
        texture.add("Version", 202);
        texture.add("TextureName", fbxName(name, "Texture"));
        FbxRecord& properties = texture.add("Properties70");
        properties.add("P", "UVSet", "KString", "", "", "UV0");
        properties.add("P", "UseMaterial", "bool", "", "", 1);
        properties.add("P", "WrapModeU", "enum", "", "", tiles ? 0 : 1);
        properties.add("P", "WrapModeV", "enum", "", "", tiles ? 0 : 1);
        texture.add("Media", fbxName(name, "Video"));
        texture.add("FileName", file.name);
        texture.add("RelativeFilename", file.name);
        m_connections.add("C", "OO", videoId, id);
        return m_textures[file.name] = id;
    }

    const Scene& m_scene;
    const Model& m_model;
    FbxRecord m_file;
    FbxRecord& m_definitions;
    FbxRecord& m_objects;
    FbxRecord& m_connections;
    FbxId m_lastId = firstId;
    std::map<std::string, std::int32_t> m_counts;
    std::map<std::size_t, FbxId> m_materials;
    std::map<std::string, FbxId> m_textures;
};

} // namespace

Status exportFbx(const Scene& scene, const QString& path, ExportJob& job) {
    const Result<std::shared_ptr<const Model>> model = scene.models[0]();
    TRY(model);
    return job.files.add(path, [&](const WritePiece& write) {
        return blaming(shownPath(path), SceneFbx(scene, **model).writeTo(write));
    });
}

} // namespace coppice
