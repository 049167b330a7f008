#include "core/io/gltf_writer.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/png.h"
#include "core/mesh/wind_weights.h"

#include <glm/vec4.hpp>
#include <tiny_gltf.h>

#include <cstring>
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

struct Surface {
    const Mesh& mesh;
    const SurfaceMaps& maps;
    bool isFoliage;
    std::string name;
    std::array<std::string, 3> pngs; ///< Colour, normal and roughness.
};

void encodeImages(std::vector<Surface>& surfaces, const CancelToken& cancel) {
    forEachChunk(surfaces.size() * 3, 1, [&](Chunk chunk) {
        Surface& surface = surfaces[chunk.index / 3];
        const std::size_t image = chunk.index % 3;
        if (cancel.isCancelled()) {
            return;
        }
        surface.pngs[image] = image == 0
                                  ? encodePng(surface.maps.color, surface.isFoliage ? PngAlpha::Keep : PngAlpha::Drop)
                              : image == 1 ? encodePng(surface.maps.normal, PngAlpha::Drop)
                                           : encodePng(roughnessImage(surface.maps), PngAlpha::Drop);
    });
}

class ModelBuilder {
public:
    explicit ModelBuilder(const PlantAsset& asset)
        : m_name(asset.spec.name.empty() ? "Plant" : asset.spec.name), m_wind(asset.mesh->skeleton) {
        m_model.asset.generator = "Coppice";
        m_model.buffers.emplace_back();
        m_model.meshes.emplace_back().name = m_name;
        tinygltf::Node& node = m_model.nodes.emplace_back();
        node.name = m_name;
        node.mesh = 0;
        m_model.scenes.emplace_back().nodes = {0};
        m_model.defaultScene = 0;
    }

    void add(const Surface& surface) {
        const Mesh& mesh = surface.mesh;
        const auto wind = [&](const Vertex& vertex) { return m_wind.at(vertex, surface.isFoliage); };
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addAttribute(mesh, &Vertex::position);
        for (int axis = 0; axis < 3; ++axis) {
            m_model.accessors.back().minValues.push_back(static_cast<double>(mesh.bounds.low[axis]));
            m_model.accessors.back().maxValues.push_back(static_cast<double>(mesh.bounds.high[axis]));
        }
        primitive.attributes["NORMAL"] = addAttribute(mesh, &Vertex::normal);
        primitive.attributes["TANGENT"] = addAttribute(mesh, [](const Vertex& v) { return glm::vec4(v.tangent, 1); });
        primitive.attributes["TEXCOORD_0"] = addAttribute(mesh, &Vertex::uv);
        primitive.attributes["TEXCOORD_1"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(wind(v).sway, wind(v).phase); });
        primitive.attributes["TEXCOORD_2"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(wind(v).flutter, v.random); });
        primitive.attributes["TEXCOORD_3"] =
            addAttribute(mesh, [&](const Vertex& v) { return Vec2(wind(v).lean, fromByte(v.sky)); });
        primitive.attributes["COLOR_0"] = addAttribute(mesh, [](const Vertex& v) {
            return Pixel{v.tint[0], v.tint[1], v.tint[2], 255};
        });
        primitive.indices = addIndices(mesh);
        primitive.material = addMaterial(surface);
        m_model.meshes[0].primitives.push_back(primitive);
    }

    [[nodiscard]] const tinygltf::Model& model() const { return m_model; }

private:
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

    int addTexture(const std::string& png, const std::string& name) {
        tinygltf::Image& image = m_model.images.emplace_back();
        image.name = name;
        image.mimeType = "image/png";
        image.bufferView = addView(std::span<const char>(png), 0);
        tinygltf::Texture& texture = m_model.textures.emplace_back();
        texture.source = lastIndex(m_model.images);
        texture.sampler = lastIndex(m_model.samplers);
        return lastIndex(m_model.textures);
    }

    int addMaterial(const Surface& surface) {
        tinygltf::Sampler& sampler = m_model.samplers.emplace_back();
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.wrapS = sampler.wrapT =
            surface.isFoliage ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;

        const std::string role = surface.isFoliage ? "foliage" : "wood";
        tinygltf::Material material;
        material.name = m_name + " " + surface.name;
        material.extras = tinygltf::Value(tinygltf::Value::Object{{"role", tinygltf::Value(role)}});
        material.emissiveFactor = {0, 0, 0};
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(surface.pngs[0], surface.name + "_color");
        material.normalTexture.index = addTexture(surface.pngs[1], surface.name + "_normal");
        material.pbrMetallicRoughness.metallicRoughnessTexture.index =
            addTexture(surface.pngs[2], surface.name + "_roughness");
        if (surface.isFoliage) {
            material.alphaMode = "MASK";
            material.alphaCutoff = static_cast<double>(alphaCutoff);
            material.doubleSided = true;
            // A card's bent normals often graze the view, where full reflectance would turn the crown grey.
            const char* const specular = "KHR_materials_specular";
            material.extensions[specular] =
                tinygltf::Value(tinygltf::Value::Object{{"specularFactor", tinygltf::Value(0.35)}});
            m_model.extensionsUsed.emplace_back(specular);
        }
        m_model.materials.push_back(material);
        return lastIndex(m_model.materials);
    }

    std::string m_name;
    WindTable m_wind;
    tinygltf::Model m_model;
};

} // namespace

Result<std::string> encodeGltf(const PlantAsset& asset, GltfForm form, const CancelToken& cancel) {
    std::vector<Surface> surfaces;
    const std::array<Mesh, 2> wood = woodByBark(asset);
    for (const Surface& surface :
         {Surface{wood[0], *asset.bark, false, "wood", {}}, Surface{wood[1], *asset.youngBark, false, "young_wood", {}},
          Surface{asset.mesh->foliage, asset.twigs->maps, true, "foliage", {}}}) {
        if (surface.mesh.triangles() > 0) {
            surfaces.push_back(surface);
        }
    }
    if (surfaces.empty()) {
        return Error::badInput(
            translate("coppice", "the plant has nothing to export; add a part, or show a hidden one"));
    }
    encodeImages(surfaces, cancel);
    ModelBuilder builder(asset);
    for (const Surface& surface : surfaces) {
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        builder.add(surface);
    }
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
