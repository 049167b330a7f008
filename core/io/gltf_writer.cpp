#include "core/io/gltf_writer.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/png.h"
#include "core/mesh/wind_weights.h"

#include <glm/vec4.hpp>
#include <tiny_gltf.h>

#include <QJsonArray>
#include <cstring>
#include <map>
#include <sstream>

namespace coppice {
namespace {

/// glTF reads roughness from green and metalness from blue, which leaves red for translucency. They vary slowly, so
/// half the size is enough.
Image roughnessImage(const SurfaceMaps& maps) {
    const Image& normal = maps.normal;
    Image image(normal.width() / 2, normal.height() / 2);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int sum = normal(2 * x, 2 * y)[3] + normal(2 * x + 1, 2 * y)[3] + normal(2 * x, 2 * y + 1)[3] +
                            normal(2 * x + 1, 2 * y + 1)[3];
            image(x, y) = {maps.translucency.cells().empty() ? std::uint8_t{0} : maps.translucency(2 * x, 2 * y),
                           static_cast<std::uint8_t>(sum / 4), 0, 255};
        }
    }
    return image;
}

/// Each different image once, however many materials share it.
struct ImageSet {
    struct Entry {
        Image pixels;
        PngAlpha alpha;
        std::string name;
        bool tiles;

        std::string png = {};
    };

    std::vector<Entry> entries;
    std::map<std::size_t, std::array<int, 3>> ofMaterial; ///< Colour, normal and roughness.

    int add(Entry entry) {
        const auto same = std::ranges::find_if(entries, [&](const Entry& other) {
            return other.alpha == entry.alpha && other.tiles == entry.tiles && other.pixels == entry.pixels;
        });
        const auto index = static_cast<int>(same - entries.begin());
        if (same == entries.end()) {
            entries.push_back(std::move(entry));
        }
        return index;
    }
};

ImageSet encodeImages(const Model& model, const GltfLayout& layout, const CancelToken& cancel) {
    ImageSet images;
    for (const GltfNode& node : layout.nodes) {
        for (const Piece& piece : node.level == nullptr ? std::span<const Piece>() : node.level->pieces) {
            std::ranges::for_each(piece.materials, [&](std::size_t material) { images.ofMaterial[material] = {}; });
        }
    }
    for (auto& [index, textures] : images.ofMaterial) {
        const Material& material = model.materials[index];
        const SurfaceMaps& maps = *material.maps;

        textures = {images.add({maps.color, material.isCutOut ? PngAlpha::Keep : PngAlpha::Drop,
                                material.name + "_color", material.tiles}),
                    images.add({maps.normal, PngAlpha::Drop, material.name + "_normal", material.tiles}),
                    images.add({roughnessImage(maps), PngAlpha::Drop, material.name + "_roughness", material.tiles})};
    }
    forEachChunk(images.entries.size(), 1, [&](Chunk chunk) {
        ImageSet::Entry& entry = images.entries[chunk.index];
        entry.png = cancel.isCancelled() ? "" : encodePng(entry.pixels, entry.alpha);
    });
    return images;
}

using Json = tinygltf::Value;
constexpr const char* variantsExtension = "KHR_materials_variants";

Json jsonOf(const QJsonValue& value) {
    if (value.isObject()) {
        Json::Object object;
        for (const QString& key : value.toObject().keys()) {
            object[key.toStdString()] = jsonOf(value[key]);
        }
        return Json(object);
    }
    if (value.isArray()) {
        Json::Array array;
        std::ranges::transform(value.toArray().toVariantList(), std::back_inserter(array),
                               [](const QVariant& item) { return jsonOf(QJsonValue::fromVariant(item)); });
        return Json(array);
    }
    return value.isBool() ? Json(value.toBool())
                          : (value.isString() ? Json(value.toString().toStdString()) : Json(value.toDouble()));
}

class GltfBuilder {
public:
    GltfBuilder(const Model& model, const ImageSet& images) : m_name(model.name), m_height(model.height) {
        m_model.asset.generator = "Coppice";
        m_model.buffers.emplace_back();
        m_model.scenes.emplace_back().nodes = {0};
        m_model.defaultScene = 0;
        std::ranges::for_each(images.entries, [this](const ImageSet::Entry& image) { addTexture(image); });
        for (const auto& [index, textures] : images.ofMaterial) {
            addMaterial(model.materials[index], textures);
            m_materialNumbers[index] = lastIndex(m_model.materials);
        }
        Json::Array variants;
        for (const std::string& name : model.variants) {
            variants.emplace_back(Json::Object{{"name", Json(name)}});
        }
        if (!variants.empty()) {
            m_model.extensions[variantsExtension] = Json(Json::Object{{"variants", Json(variants)}});
            useExtension(variantsExtension);
        }
    }

    void addNodes(const GltfLayout& layout) {
        const bool hasGroup = layout.nodes.size() > 1 && layout.screenCoverage.empty();
        m_model.nodes.resize(hasGroup ? 1 : 0);
        Json::Array lowerLevels;
        for (const GltfNode& source : layout.nodes) {
            tinygltf::Node& node = m_model.nodes.emplace_back();
            node.name = source.name;
            node.mesh = addMesh(source);
            if (hasGroup) {
                m_model.nodes[0].children.push_back(lastIndex(m_model.nodes));
            } else if (m_model.nodes.size() > 1) {
                lowerLevels.emplace_back(lastIndex(m_model.nodes));
            }
        }
        tinygltf::Node& root = m_model.nodes[0];
        root.name = layout.name;
        QJsonObject extras = layout.extras;
        if (!lowerLevels.empty()) {
            root.extensions["MSFT_lod"] = Json(Json::Object{{"ids", Json(lowerLevels)}});
            useExtension("MSFT_lod");
            extras["MSFT_screencoverage"] =
                QJsonArray::fromVariantList({layout.screenCoverage.begin(), layout.screenCoverage.end()});
        }
        root.extras = jsonOf(extras);
    }

    [[nodiscard]] const tinygltf::Model& model() const { return m_model; }

private:
    /// -1 for a level that has nothing.
    int addMesh(const GltfNode& source) {
        tinygltf::Mesh mesh;
        mesh.name = source.name;
        if (source.collider != nullptr) {
            mesh.primitives.push_back(bareTriangles(*source.collider));
        } else {
            std::ranges::transform(source.level->pieces, std::back_inserter(mesh.primitives),
                                   [this](const Piece& piece) { return primitiveOf(piece); });
        }
        if (mesh.primitives.empty()) {
            return -1;
        }
        m_model.meshes.push_back(mesh);
        return lastIndex(m_model.meshes);
    }

    tinygltf::Primitive bareTriangles(const Mesh& mesh) {
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addAttribute(mesh, &Vertex::position);
        for (int axis = 0; axis < 3; ++axis) {
            m_model.accessors.back().minValues.push_back(static_cast<double>(mesh.bounds.low[axis]));
            m_model.accessors.back().maxValues.push_back(static_cast<double>(mesh.bounds.high[axis]));
        }
        primitive.indices = addIndices(mesh);
        return primitive;
    }

    tinygltf::Primitive primitiveOf(const Piece& piece) {
        const Mesh& mesh = piece.mesh;
        tinygltf::Primitive primitive = bareTriangles(mesh);
        primitive.attributes["NORMAL"] = addAttribute(mesh, &Vertex::normal);
        primitive.attributes["TANGENT"] = addAttribute(mesh, [](const Vertex& v) { return glm::vec4(v.tangent, 1); });
        primitive.attributes["TEXCOORD_0"] = addAttribute(mesh, &Vertex::uv);
        primitive.attributes["TEXCOORD_1"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(v.wind.sway, v.wind.pivot); });
        primitive.attributes["TEXCOORD_2"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(v.wind.flutter, v.random); });
        primitive.attributes["TEXCOORD_3"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(leanOf(v, m_height), fromByte(v.sky)); });
        primitive.attributes["COLOR_0"] = addAttribute(mesh, [](const Vertex& v) {
            return Pixel{v.tint[0], v.tint[1], v.tint[2], 255};
        });
        primitive.material = m_materialNumbers.at(piece.materials[0]);
        if (piece.materials.size() > 1) {
            Json::Array mappings;
            for (int variant = 0; variant < std::ssize(piece.materials); ++variant) {
                mappings.emplace_back(Json::Object{{"material", Json(m_materialNumbers.at(piece.materials[variant]))},
                                                   {"variants", Json(Json::Array{Json(variant)})}});
            }
            primitive.extensions[variantsExtension] = Json(Json::Object{{"mappings", Json(mappings)}});
        }
        return primitive;
    }

    template <class T>
    static int lastIndex(const std::vector<T>& items) {
        return static_cast<int>(items.size()) - 1;
    }

    template <class T>
    int addView(std::span<const T> items, int target) {
        std::vector<unsigned char>& data = m_model.buffers[0].data;
        tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = items.size_bytes();
        view.target = target;
        data.resize((data.size() + view.byteLength + 3) / 4 * 4);
        std::memcpy(data.data() + view.byteOffset, items.data(), view.byteLength);
        return lastIndex(m_model.bufferViews);
    }

    template <class T>
    int addAccessor(const std::vector<T>& items, int componentType, int type) {
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView =
            addView(std::span(items),
                    type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = componentType;
        accessor.normalized = componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
        accessor.type = type;
        accessor.count = items.size();
        return lastIndex(m_model.accessors);
    }

    template <class Read>
    int addAttribute(const Mesh& mesh, const Read& read) {
        using T = std::remove_cvref_t<std::invoke_result_t<Read, const Vertex&>>;
        std::vector<T> values(mesh.vertices.size());
        std::ranges::transform(mesh.vertices, values.begin(), read);
        if constexpr (std::is_same_v<T, Pixel>) {
            return addAccessor(values, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, TINYGLTF_TYPE_VEC4);
        } else {
            return addAccessor(values, TINYGLTF_COMPONENT_TYPE_FLOAT, T::length()); // VECn is n.
        }
    }

    int addIndices(const Mesh& mesh) {
        constexpr std::size_t restartIndex = 0xFFFF;
        if (mesh.vertices.size() > restartIndex) {
            return addAccessor(mesh.indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR);
        }
        return addAccessor(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()),
                           TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TYPE_SCALAR);
    }

    void useExtension(const std::string& name) {
        if (std::ranges::count(m_model.extensionsUsed, name) == 0) {
            m_model.extensionsUsed.push_back(name);
        }
    }

    void addTexture(const ImageSet::Entry& entry) {
        tinygltf::Sampler& sampler = m_model.samplers.emplace_back();
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.wrapS = sampler.wrapT =
            entry.tiles ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        tinygltf::Image& image = m_model.images.emplace_back();
        image.name = entry.name;
        image.mimeType = "image/png";
        image.bufferView = addView(std::span<const char>(entry.png), 0);
        tinygltf::Texture& texture = m_model.textures.emplace_back();
        texture.source = lastIndex(m_model.images);
        texture.sampler = lastIndex(m_model.samplers);
    }

    void addMaterial(const Material& source, const std::array<int, 3>& textures) {
        constexpr std::array roles{"wood", "foliage", "flower", "fruit", "impostor", "other"};
        tinygltf::Material& material = m_model.materials.emplace_back();
        material.name = m_name + " " + source.name;
        material.extras = Json(Json::Object{{"role", Json(std::string(roles[static_cast<std::size_t>(source.role)]))}});
        material.emissiveFactor = {0, 0, 0};
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.baseColorTexture.index = textures[0];
        material.normalTexture.index = textures[1];
        material.pbrMetallicRoughness.metallicRoughnessTexture.index = textures[2];
        if (source.isCutOut) {
            material.alphaMode = "MASK";
            material.alphaCutoff = static_cast<double>(alphaCutoff);
            material.doubleSided = source.role != Role::Impostor;
            // A card's bent normals often graze the view, where full reflectance would turn the crown grey.
            const char* const specular = "KHR_materials_specular";
            material.extensions[specular] =
                tinygltf::Value(tinygltf::Value::Object{{"specularFactor", tinygltf::Value(0.35)}});
            useExtension(specular);
        }
    }

    std::string m_name;
    float m_height;
    std::map<std::size_t, int> m_materialNumbers;
    tinygltf::Model m_model;
};

} // namespace

Result<std::string> encodeGltf(const Model& model, const GltfLayout& layout, GltfForm form, const CancelToken& cancel) {
    GltfBuilder builder(model, encodeImages(model, layout, cancel));
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    builder.addNodes(layout);
    // Both forms count their bytes in 32 bits, and text takes a third more.
    if (builder.model().buffers[0].data.size() > (form == GltfForm::Binary ? 4'000'000'000U : 3'000'000'000U)) {
        return Error::badInput(translate("coppice", "the file would pass glTF's limit of 4 GB; lower the density"));
    }
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // The images are already in buffer views.
    if (!writer.WriteGltfSceneToStream(&builder.model(), stream, form == GltfForm::Text, form == GltfForm::Binary)) {
        return Error::failure(translate("coppice", "the glTF library could not encode the plant"));
    }
    return std::move(stream).str();
}

} // namespace coppice
