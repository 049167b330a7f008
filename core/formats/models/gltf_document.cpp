#include "core/formats/models/gltf_document.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/base64_stream.h"
#include "core/formats/byte_writer.h"
#include "core/formats/models/material_maps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <sstream>

namespace coppice {
namespace {

using Joints = std::array<std::uint16_t, 4>;

Pixel colorOf(const Vertex& vertex) {
    return {vertex.tint[0], vertex.tint[1], vertex.tint[2], 255};
}

void addExtension(const char* name, const QJsonObject& members, tinygltf::Material& material, GltfDocument& document) {
    material.extensions[name] = gltfValueOf(members);
    document.useExtension(name);
}

/// The member that describes it, still open. glTF forbids an empty buffer, which therefore has none.
std::string openMemberOf(const GltfBuffer& buffer) {
    return ",\n\"buffers\":[{\"byteLength\":" + std::to_string(buffer.size());
}

void writeBinary(std::string json, const GltfBuffer& buffer, const WritePiece& write) {
    constexpr std::int64_t fileHeader = 12;
    constexpr std::int64_t chunkHeader = 8;
    const auto bufferBytes = static_cast<std::int64_t>(buffer.size());
    json += bufferBytes == 0 ? "}" : openMemberOf(buffer) + "}]}";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    ByteWriter head{"glTF"};
    head.integer(2, 4);
    head.integer(fileHeader + chunkHeader + std::ssize(json) + (bufferBytes == 0 ? 0 : chunkHeader + bufferBytes), 4);
    head.integer(std::ssize(json), 4);
    write(head.bytes + "JSON");
    write(json);
    if (bufferBytes > 0) {
        ByteWriter chunk;
        chunk.integer(bufferBytes, 4);
        write(chunk.bytes + "BIN" + '\0');
        buffer.writeTo(write);
    }
}

void writeText(const std::string& json, const GltfBuffer& buffer, const WritePiece& write) {
    write(json);
    if (buffer.size() > 0) {
        write(openMemberOf(buffer) + ",\"uri\":\"data:application/octet-stream;base64,");
        const auto bytes = [&buffer](const WritePiece& encode) {
            buffer.writeTo(encode);
            return Status();
        };
        static_cast<void>(writeBase64(bytes, write)); // A failed write is the batch's to report.
        write("\"}]");
    }
    write("\n}\n");
}

} // namespace

tinygltf::Value gltfValueOf(const QJsonValue& value) {
    if (value.isObject()) {
        tinygltf::Value::Object object;
        for (const QString& key : value.toObject().keys()) {
            object[key.toStdString()] = gltfValueOf(value[key]);
        }
        return tinygltf::Value(object);
    }
    if (value.isArray()) {
        tinygltf::Value::Array array;
        std::ranges::transform(value.toArray().toVariantList(), std::back_inserter(array),
                               [](const QVariant& item) { return gltfValueOf(QJsonValue::fromVariant(item)); });
        return tinygltf::Value(array);
    }
    if (value.isDouble() && value.toDouble() == value.toInt()) { // An index must not be written with a point.
        return tinygltf::Value(value.toInt());
    }
    return value.isBool() ? tinygltf::Value(value.toBool())
                          : (value.isString() ? tinygltf::Value(value.toString().toStdString())
                                              : tinygltf::Value(value.toDouble()));
}

GltfDocument::GltfDocument() {
    m_gltf.asset.generator = "Coppice";
    m_gltf.scenes.emplace_back().nodes = {0};
    m_gltf.defaultScene = 0;
}

void GltfDocument::useExtension(const std::string& name) {
    if (std::ranges::count(m_gltf.extensionsUsed, name) == 0) {
        m_gltf.extensionsUsed.push_back(name);
    }
}

template <class T>
int GltfDocument::addView(std::span<const T> items, int target) {
    tinygltf::BufferView& view = m_gltf.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = m_buffer.append(std::as_bytes(items));
    view.byteLength = items.size_bytes();
    view.target = target;
    return lastIndex(m_gltf.bufferViews);
}

template <class T>
int GltfDocument::addAccessor(std::span<const T> items, int target) {
    tinygltf::Accessor& accessor = m_gltf.accessors.emplace_back();
    accessor.bufferView = addView(items, target);
    accessor.count = items.size();
    if constexpr (std::is_same_v<T, Pixel>) {
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
        accessor.normalized = true;
        accessor.type = TINYGLTF_TYPE_VEC4;
    } else if constexpr (std::is_same_v<T, Joints>) {
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
        accessor.type = TINYGLTF_TYPE_VEC4;
    } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, glm::mat4>) {
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = std::is_same_v<T, float> ? TINYGLTF_TYPE_SCALAR : TINYGLTF_TYPE_MAT4;
    } else if constexpr (std::is_integral_v<T>) {
        accessor.componentType =
            sizeof(T) == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.type = TINYGLTF_TYPE_SCALAR;
    } else {
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = T::length(); // VECn is n.
    }
    return lastIndex(m_gltf.accessors);
}

template <class Read>
int GltfDocument::addAttribute(const Mesh& mesh, const Read& read) {
    using T = std::remove_cvref_t<std::invoke_result_t<Read, const Vertex&>>;
    std::vector<T> values(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, values.begin(), read);
    return addAccessor<T>(values, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfDocument::addIndices(const Mesh& mesh) {
    constexpr std::size_t restartIndex = 0xFFFF;
    if (mesh.vertices.size() > restartIndex) {
        return addAccessor<std::uint32_t>(mesh.indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    }
    return addAccessor<std::uint16_t>(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()),
                                      TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
}

int GltfDocument::addVectors(std::span<const Vec3> values) {
    return addAccessor(values, 0);
}

int GltfDocument::addVectors(std::span<const glm::vec4> values) {
    return addAccessor(values, 0);
}

int GltfDocument::addTimes(std::span<const float> seconds) {
    const int accessor = addAccessor(seconds, 0);
    m_gltf.accessors.back().minValues = {static_cast<double>(seconds.front())};
    m_gltf.accessors.back().maxValues = {static_cast<double>(seconds.back())};
    return accessor;
}

int GltfDocument::addMatrices(std::span<const glm::mat4> values) {
    return addAccessor(values, 0);
}

void GltfDocument::bindToJoints(const Mesh& mesh, tinygltf::Primitive& primitive) {
    primitive.attributes["JOINTS_0"] =
        addAttribute(mesh, [](const Vertex& v) { return Joints{static_cast<std::uint16_t>(v.branch)}; });
    primitive.attributes["WEIGHTS_0"] = addAttribute(mesh, [](const Vertex&) { return glm::vec4(1, 0, 0, 0); });
}

void GltfDocument::bindToBones(std::span<const Binding> bindings, tinygltf::Primitive& primitive) {
    std::vector<Joints> joints;
    std::vector<glm::vec4> weights;
    for (const Binding& binding : bindings) { // A joint without weight must be 0.
        const bool isWhole = binding.weight == 1 || binding.weight == 0;
        joints.push_back(
            {binding.weight == 0 ? binding.parent : binding.bone, isWhole ? std::uint16_t{0} : binding.parent});
        weights.emplace_back(isWhole ? 1 : binding.weight, isWhole ? 0 : 1 - binding.weight, 0, 0);
    }
    primitive.attributes["JOINTS_0"] = addAccessor<Joints>(joints, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["WEIGHTS_0"] = addAccessor<glm::vec4>(weights, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfDocument::addBones(std::span<const Bone> bones) {
    tinygltf::Skin skin;
    std::vector<glm::mat4> inverses;
    for (const Bone& bone : bones) {
        const bool isRoot = bone.parent == Bone::none;
        skin.joints.push_back(addNode(isRoot ? -1 : skin.joints[bone.parent], boneName(skin.joints.size())));
        const glm::dvec3 offset = bone.head - (isRoot ? Vec3(0) : bones[bone.parent].head);
        m_gltf.nodes.back().translation = {offset.x, offset.y, offset.z};
        inverses.emplace_back(1.0F)[3] = glm::vec4(-bone.head, 1);
    }
    skin.skeleton = skin.joints[0];
    skin.inverseBindMatrices = addMatrices(inverses);
    m_gltf.scenes[0].nodes.push_back(skin.skeleton);
    m_gltf.skins.push_back(std::move(skin));
    return lastIndex(m_gltf.skins);
}

tinygltf::Primitive GltfDocument::lines(const Mesh& mesh) {
    tinygltf::Primitive primitive = bareTriangles(mesh);
    primitive.mode = TINYGLTF_MODE_LINE;
    primitive.attributes["COLOR_0"] = addAttribute(mesh, [](const Vertex& v) {
        return Pixel{v.tint[0], v.tint[1], v.tint[2], v.sky};
    });
    const char* const unlit = "KHR_materials_unlit";
    tinygltf::Material& material = addPlainMaterial("lines", Role::Other);
    material.extensions[unlit] = tinygltf::Value(tinygltf::Value::Object());
    if (std::ranges::any_of(mesh.vertices, [](const Vertex& v) { return v.sky < 255; })) {
        material.alphaMode = "BLEND";
    }
    useExtension(unlit);
    primitive.material = lastIndex(m_gltf.materials);
    return primitive;
}

tinygltf::Primitive GltfDocument::bareTriangles(const Mesh& mesh) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = addAttribute(mesh, &Vertex::position);
    for (int axis = 0; axis < 3; ++axis) {
        m_gltf.accessors.back().minValues.push_back(static_cast<double>(mesh.bounds.low[axis]));
        m_gltf.accessors.back().maxValues.push_back(static_cast<double>(mesh.bounds.high[axis]));
    }
    primitive.indices = addIndices(mesh);
    return primitive;
}

tinygltf::Primitive GltfDocument::surface(const Mesh& mesh) {
    tinygltf::Primitive primitive = bareTriangles(mesh);
    primitive.attributes["NORMAL"] = addAttribute(mesh, &Vertex::normal);
    primitive.attributes["TEXCOORD_0"] = addAttribute(mesh, &Vertex::uv);
    return primitive;
}

tinygltf::Primitive GltfDocument::plantSurface(const Primitive& source, const Model& model, bool withTangents) {
    const Mesh& mesh = source.mesh;
    tinygltf::Primitive primitive = surface(mesh);
    if (withTangents) {
        primitive.attributes["TANGENT"] =
            addAttribute(mesh, [](const Vertex& v) { return glm::vec4(v.tangent, handednessOf(v)); });
    }
    int set = 0;
    for (const std::vector<Vec2>& uvs : model.dataUvsOf(source)) {
        primitive.attributes["TEXCOORD_" + std::to_string(++set)] =
            addAccessor<Vec2>(uvs, TINYGLTF_TARGET_ARRAY_BUFFER);
    }
    primitive.attributes["COLOR_0"] = addAttribute(mesh, colorOf);
    return primitive;
}

tinygltf::Primitive GltfDocument::transientSurface(const Mesh& mesh, std::function<Mesh()> remake) {
    tinygltf::Primitive primitive;
    const auto bufferAlone = [make = std::move(remake)] {
        GltfDocument alone;
        alone.surface(make());
        return std::move(alone.m_buffer);
    };
    m_buffer.appendTransient([&] { primitive = surface(mesh); }, bufferAlone);
    return primitive;
}

int GltfDocument::addTexture(const Image& pixels, PngAlpha alpha, const std::string& name, bool tiles) {
    MapImage image{pixels, alpha};
    const auto [known, isNew] = m_textures.try_emplace({image.digest(), tiles});
    if (isNew) {
        m_waiting.push_back({std::move(image.pixels), alpha, m_gltf.images.size()});
        known->second = addBlankTexture(name, tiles);
    }
    return known->second;
}

int GltfDocument::addMap(const Material& source, MapKind kind) {
    if (!hasMap(source, kind)) {
        return -1;
    }
    const std::string name = source.name + "_" + nameOf(kind);
    if (!source.files.contains(kind)) {
        const MapImage image = imageOf(source, kind);
        return addTexture(image.pixels, image.alpha, name, source.tiles);
    }
    const MapFile& file = source.files.at(kind);
    const auto [known, isNew] = m_textures.try_emplace({QByteArray::fromStdString(file.name), source.tiles});
    if (isNew) {
        known->second = addBlankTexture(name, source.tiles);
        if (file.bytes) {
            m_gltf.images.back().bufferView = addView<char>(*file.bytes, 0);
        } else {
            m_gltf.images.back().uri = QUrl::toPercentEncoding(QString::fromStdString(file.name)).toStdString();
        }
    }
    return known->second;
}

int GltfDocument::addBlankTexture(const std::string& name, bool tiles) {
    tinygltf::Sampler& sampler = m_gltf.samplers.emplace_back();
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.wrapS = sampler.wrapT = tiles ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    tinygltf::Image& image = m_gltf.images.emplace_back();
    image.name = name;
    image.mimeType = "image/png";
    tinygltf::Texture& texture = m_gltf.textures.emplace_back();
    texture.source = lastIndex(m_gltf.images);
    texture.sampler = lastIndex(m_gltf.samplers);
    return lastIndex(m_gltf.textures);
}

void GltfDocument::encodeImages(const CancelToken& cancel) {
    forEachChunk(m_waiting.size(), 1, [&](Chunk chunk) {
        WaitingImage& image = m_waiting[chunk.index];
        image.png = cancel.isCancelled() ? "" : encodePng(image.pixels, image.alpha);
    });
    for (const WaitingImage& image : std::exchange(m_waiting, {})) {
        m_gltf.images[image.index].bufferView = addView<char>(image.png, 0);
    }
}

tinygltf::Material& GltfDocument::addPlainMaterial(const std::string& name, Role role) {
    tinygltf::Material& material = m_gltf.materials.emplace_back();
    material.name = name;
    material.extras = gltfValueOf(QJsonObject{{"role", nameOf(role)}});
    material.emissiveFactor = {0, 0, 0};
    material.pbrMetallicRoughness.metallicFactor = 0;
    return material;
}

int GltfDocument::addMaterial(const Material& source, const std::string& name, const Vec3& factor) {
    std::array<int, 5> textures{};
    std::ranges::transform(std::span(ownMaps).first<5>(), textures.begin(),
                           [&](MapKind kind) { return addMap(source, kind); });
    const auto [known, isNew] =
        m_materials.try_emplace({name,
                                 textures,
                                 {factor.r, factor.g, factor.b, source.emission.r, source.emission.g, source.emission.b,
                                  source.opacity, source.translucency}},
                                lastIndex(m_gltf.materials) + 1);
    if (!isNew) {
        return known->second;
    }
    tinygltf::Material& material = addPlainMaterial(name, source.role);
    if (source.edgeFade > 0) {
        const double fade = std::round(100 * static_cast<double>(source.edgeFade)) / 100;
        material.extras = gltfValueOf(QJsonObject{{"role", nameOf(source.role)}, {"edgeFade", fade}});
    }
    const glm::dvec3 color(factor);
    material.pbrMetallicRoughness.baseColorFactor = {color.r, color.g, color.b, static_cast<double>(source.opacity)};
    const float strength = std::max({source.emission.r, source.emission.g, source.emission.b, 1.0F});
    if (strength > 1) {
        addExtension("KHR_materials_emissive_strength", {{"emissiveStrength", static_cast<double>(strength)}}, material,
                     *this);
    }
    const glm::dvec3 emission(source.emission / strength);
    material.emissiveFactor = {emission.r, emission.g, emission.b};
    material.pbrMetallicRoughness.baseColorTexture.index = textures[0];
    material.normalTexture.index = textures[1];
    material.pbrMetallicRoughness.metallicRoughnessTexture.index = textures[2];
    material.occlusionTexture.index = textures[3];
    material.emissiveTexture.index = textures[4];
    material.doubleSided = source.isDrawnFromBehind();
    if (source.opacity > 0 && source.opacity < 1) {
        material.alphaMode = "BLEND";
    } else if (source.isCutOut || source.opacity == 0) {
        material.alphaMode = "MASK";
        material.alphaCutoff = static_cast<double>(alphaCutoff);
    }
    if (source.isCutOut) { // A card's bent normals often graze the view, where full reflectance would turn the crown
                           // grey.
        addExtension("KHR_materials_specular", {{"specularFactor", 0.35}}, material, *this);
    }
    if (source.maps->translucency.width() > 0 && source.translucency > 0) {
        // What passes through is taken from what is reflected, so less than half may.
        addExtension("KHR_materials_diffuse_transmission",
                     {{"diffuseTransmissionFactor",
                       std::round(40 * static_cast<double>(std::min(source.translucency, 1.0F))) / 100},
                      {"diffuseTransmissionTexture", QJsonObject{{"index", textures[2]}}},
                      {"diffuseTransmissionColorTexture", QJsonObject{{"index", textures[0]}}}},
                     material, *this);
    }
    return known->second;
}

int GltfDocument::addNode(int parent, std::string name, int mesh) {
    tinygltf::Node& node = m_gltf.nodes.emplace_back();
    node.name = std::move(name);
    node.mesh = mesh;
    if (parent >= 0) {
        m_gltf.nodes[parent].children.push_back(lastIndex(m_gltf.nodes));
    }
    return lastIndex(m_gltf.nodes);
}

int GltfDocument::addWrittenNode(std::string_view members) {
    m_writtenNodes.append(",\n{").append(members).append("}");
    return lastIndex(m_gltf.nodes) + ++m_writtenCount;
}

Result<std::string> GltfDocument::openJson(GltfForm form) {
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // The images are already in buffer views.
    if (!writer.WriteGltfSceneToStream(&m_gltf, stream, false, false)) {
        return Error::failure(translate("coppice", "the glTF library could not encode the file"));
    }
    QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(std::move(stream).str())).object();
    const QJsonArray nodes = root.take("nodes").toArray();
    const auto format = form == GltfForm::Text ? QJsonDocument::Indented : QJsonDocument::Compact;
    const auto unclosed = [format](const QJsonDocument& value) {
        return value.toJson(format).trimmed().chopped(1).trimmed().toStdString();
    };
    std::string json = unclosed(QJsonDocument(root)) + ",\n\"nodes\":" + unclosed(QJsonDocument(nodes));
    json += std::exchange(m_writtenNodes, {});
    json += ']';
    return json;
}

bool GltfDocument::hasRoomFor(std::size_t moreBytes, GltfForm form) const {
    // Both forms count their bytes in 32 bits, and text takes a third more.
    return m_buffer.size() + m_writtenNodes.size() + moreBytes <=
           (form == GltfForm::Binary ? 4'000'000'000U : 3'000'000'000U);
}

Error GltfDocument::tooLarge(const std::string& wayOut) {
    return Error::badInput(fill(translate("coppice", "the file would pass glTF's limit of 4 GB; %1"), {wayOut}));
}

Status GltfDocument::writeTo(const WritePiece& write, GltfForm form, const std::string& wayOut,
                             const CancelToken& cancel) {
    encodeImages(cancel);
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    if (!hasRoomFor(0, form)) {
        return tooLarge(wayOut);
    }
    Result<std::string> json = openJson(form);
    TRY(json);
    const WritePiece unlessCancelled = [&](std::string_view piece) { return !cancel.isCancelled() && write(piece); };
    if (form == GltfForm::Binary) {
        writeBinary(std::move(*json), m_buffer, unlessCancelled);
    } else {
        writeText(*json, m_buffer, unlessCancelled);
    }
    return cancel.isCancelled() ? Error::cancelled() : Status();
}

} // namespace coppice
