#include "core/formats/models/gltf_meshes.h"

#include "core/base/text.h"
#include "core/base/try.h"

#include <draco/compression/decode.h>

#include <numeric>

namespace coppice {
namespace {

constexpr int triangleList = 4;
constexpr int triangleStrip = 5;
constexpr int triangleFan = 6;

/// Past this the facets of a mesh without normals are too small to see, and its vertices stay shared.
constexpr std::size_t mostFlatTriangles = 200'000;

Error damagedMesh() {
    return Error::badInput(translate("coppice", "its vertices or indices are damaged; export the model again"));
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfSource& source, const QJsonValue& primitive)
        : m_source(source), m_primitive(primitive), m_packing(primitive["extensions"]["KHR_draco_mesh_compression"]) {}

    Result<Mesh> read(const UvSource& uvs, const MeshPose& pose) {
        TRY(unpackDraco());
        const Result<Numbers> positions = attribute("POSITION");
        TRY(positions);
        TRY(m_source.claim(static_cast<double>(positions->size() * sizeof(Vertex)) / 4));
        m_mesh.vertices.resize(positions->size());
        for (std::size_t i = 0; i < positions->size(); ++i) {
            m_mesh.vertices[i] = plainVertex(Vec3(positions->at(i)));
        }
        TRY(readIndices());
        TRY(apply("NORMAL", [](Vertex& vertex, glm::vec4 normal) { vertex.normal = Vec3(normal); }));
        TRY(apply("TANGENT", [](Vertex& vertex, glm::vec4 tangent) {
            vertex.tangent = Vec3(tangent);
            vertex.traits = tangent.w < 0 ? mirrorsImage : 0;
        }));
        TRY(apply("TEXCOORD_" + QString::number(uvs.set),
                  [&](Vertex& vertex, glm::vec4 uv) { vertex.uv = Vec2(uvs.transform * Vec3(Vec2(uv), 1)); }));
        TRY(apply("COLOR_0", [](Vertex& vertex, glm::vec4 color) {
            color = glm::mix(color, glm::vec4(1), glm::isnan(color));
            vertex.tint = {toByte(color.r), toByte(color.g), toByte(color.b)};
        }));
        TRY(morph(pose.morphWeights));
        TRY(skin(pose.joints));
        if (!has("NORMAL") && m_mesh.triangles() <= mostFlatTriangles) { // glTF shades it flat.
            std::vector<Vertex> corners;
            corners.reserve(m_mesh.indices.size());
            for (std::uint32_t& index : m_mesh.indices) {
                corners.push_back(m_mesh.vertices[std::exchange(index, corners.size())]);
            }
            m_mesh.vertices = std::move(corners);
        }
        m_mesh = trianglesOf(m_mesh, [](auto) { return true; });
        completeVertices(m_mesh, {has("NORMAL"), has("TANGENT")});
        return std::move(m_mesh);
    }

private:
    [[nodiscard]] bool has(const QString& name) const { return !m_primitive["attributes"][name].isUndefined(); }

    Status unpackDraco() {
        if (!m_packing.isObject()) {
            return {};
        }
        const Result<QByteArray> bytes = m_source.viewBytes(m_packing["bufferView"]);
        TRY(bytes);
        draco::DecoderBuffer buffer;
        buffer.Init(bytes->constData(), static_cast<std::size_t>(bytes->size()));
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        // What the JSON promised has been counted against the limit.
        if (!decoded.ok() || decoded.value()->num_faces() > 2 * trianglesIn(m_source, m_primitive)) {
            return damagedMesh();
        }
        m_draco = std::move(decoded).value();
        return {};
    }

    Result<Numbers> attribute(const QString& name) {
        const QJsonValue accessor = m_primitive["attributes"][name];
        const QJsonValue id = m_packing["attributes"][name];
        if (!m_draco || id.isUndefined()) {
            return m_source.numbers(accessor);
        }
        const draco::PointAttribute* const packed =
            m_draco->GetAttributeByUniqueId(static_cast<std::uint32_t>(id.toInt()));
        if (packed == nullptr || packed->num_components() < 1) {
            return damagedMesh();
        }
        const std::size_t width = packed->num_components();
        Numbers numbers{std::vector<double>(m_draco->num_points() * width), width};
        for (draco::PointIndex point(0); point < m_draco->num_points(); ++point) {
            packed->ConvertValue(packed->mapped_index(point), &numbers.values[point.value() * width]);
        }
        if (m_source.item("accessors", accessor)["normalized"].toBool() && !packed->normalized() &&
            draco::IsDataTypeIntegral(packed->data_type())) {
            const bool isSigned = packed->data_type() == draco::DT_INT8 || packed->data_type() == draco::DT_INT16;
            const double fullScale =
                std::ldexp(1.0, 8 * draco::DataTypeLength(packed->data_type()) - (isSigned ? 1 : 0)) - 1;
            std::ranges::for_each(numbers.values, [&](double& value) { value /= fullScale; });
        }
        return numbers;
    }

    Status applyNumbers(const Result<Numbers>& numbers, const std::function<void(Vertex&, glm::vec4)>& change) {
        TRY(numbers);
        if (numbers->size() < m_mesh.vertices.size()) {
            return damagedMesh();
        }
        for (std::size_t i = 0; i < m_mesh.vertices.size(); ++i) {
            change(m_mesh.vertices[i], numbers->at(i));
        }
        return {};
    }

    Status apply(const QString& name, const std::function<void(Vertex&, glm::vec4)>& change) {
        return has(name) ? applyNumbers(attribute(name), change) : Status();
    }

    Status readIndices() {
        Result<Numbers> order = Numbers();
        if (m_draco) {
            for (draco::FaceIndex face(0); face < m_draco->num_faces(); ++face) {
                std::ranges::for_each(m_draco->face(face),
                                      [&](draco::PointIndex point) { order->values.push_back(point.value()); });
            }
        } else if (m_primitive["indices"].isUndefined()) {
            order->values.resize(m_mesh.vertices.size());
            std::iota(order->values.begin(), order->values.end(), 0);
        } else {
            order = m_source.numbers(m_primitive["indices"]);
        }
        TRY(order);
        const std::vector<double>& corners = order->values;
        const auto count = static_cast<double>(m_mesh.vertices.size());
        if (order->width != 1 ||
            !std::ranges::all_of(corners, [count](double index) { return index >= 0 && index < count; })) {
            return damagedMesh();
        }
        const int mode = m_draco ? triangleList : m_primitive["mode"].toInt(triangleList);
        for (std::size_t i = 0; i + 2 < corners.size(); i += mode == triangleList ? 3 : 1) {
            const std::size_t odd = mode == triangleStrip ? i % 2 : 0;
            for (const std::size_t corner : {mode == triangleFan ? 0 : i, i + 1 + odd, i + 2 - odd}) {
                m_mesh.indices.push_back(static_cast<std::uint32_t>(corners[corner]));
            }
        }
        return {};
    }

    Status morph(const QJsonArray& weights) {
        for (qsizetype i = 0; i < weights.size(); ++i) {
            const float weight = numberIn(weights[i], 0);
            for (const auto& [name, member] : {std::pair{"POSITION", &Vertex::position}, {"NORMAL", &Vertex::normal}}) {
                if (const QJsonValue target = m_primitive["targets"][i][name]; weight != 0 && !target.isUndefined()) {
                    TRY(applyNumbers(m_source.numbers(target),
                                     [weight, moved = member](Vertex& vertex, glm::vec4 shift) {
                                         vertex.*moved += Vec3(shift) * weight;
                                     }));
                }
            }
        }
        return {};
    }

    Status skin(const std::vector<glm::mat4>& joints) {
        if (joints.empty() || !has("JOINTS_0")) {
            return {};
        }
        const Result<Numbers> numbers = attribute("JOINTS_0");
        TRY(numbers);
        std::size_t next = 0;
        return applyNumbers(attribute("WEIGHTS_0"), [&](Vertex& vertex, glm::vec4 weights) {
            const glm::vec4 own = numbers->at(next++);
            glm::mat4 blend(0);
            for (int i = 0; i < 4; ++i) {
                if (own[i] >= 0 && own[i] < static_cast<float>(joints.size())) {
                    blend += joints[static_cast<std::size_t>(own[i])] * weights[i];
                }
            }
            if (blend[3][3] > 0) {
                vertex.position = Vec3(blend * glm::vec4(vertex.position, 1)) / blend[3][3];
                vertex.normal = glm::transpose(glm::inverse(glm::mat3(blend))) * vertex.normal;
                vertex.tangent = glm::mat3(blend) * vertex.tangent;
            }
        });
    }

    GltfSource& m_source;
    const QJsonValue m_primitive;
    const QJsonValue m_packing;
    std::unique_ptr<draco::Mesh> m_draco;
    Mesh m_mesh;
};

} // namespace

double trianglesIn(const GltfSource& source, const QJsonValue& primitive) {
    const int mode = primitive["mode"].toInt(triangleList);
    const QJsonValue positions = primitive["attributes"]["POSITION"];
    if (mode < triangleList || mode > triangleFan || positions.isUndefined()) {
        return 0;
    }
    const QJsonValue counted = primitive["indices"].isUndefined() ? positions : primitive["indices"];
    const double corners = std::max(source.item("accessors", counted)["count"].toDouble(), 3.0);
    return mode == triangleList ? corners / 3 : corners - 2;
}

Result<Mesh> readGltfPrimitive(GltfSource& source, const QJsonValue& primitive, const UvSource& uvs,
                               const MeshPose& pose) {
    return PrimitiveReader(source, primitive).read(uvs, pose);
}

} // namespace coppice
