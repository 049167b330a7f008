#pragma once

#include "core/base/cancel.h"
#include "core/formats/images/png.h"
#include "core/formats/models/gltf_buffer.h"
#include "core/formats/models/gltf_form.h"
#include "core/model/model.h"

#include <glm/mat4x4.hpp>
#include <tiny_gltf.h>

#include <QJsonObject>
#include <map>

namespace coppice {

tinygltf::Value gltfValueOf(const QJsonValue& value);

/// A glTF file in the making: one buffer, and each different image and material stored once.
/// Node 0 is the root of its scene.
class GltfDocument {
public:
    GltfDocument();

    /// For the caller's meshes, nodes and extensions.
    tinygltf::Model& gltf() { return m_gltf; }
    void useExtension(const std::string& name);

    /// `factor` is linear, and multiplies the colour.
    int addMaterial(const Material& source, const std::string& name, const Vec3& factor = Vec3(1));
    /// A matt material with no maps, for the caller to finish.
    tinygltf::Material& addPlainMaterial(const std::string& name, Role role);
    /// -1 if it has none. One that the export has encoded is held or linked as it is.
    int addMap(const Material& source, MapKind kind);
    /// The image waits for `encodeImages`.
    int addTexture(const Image& pixels, PngAlpha alpha, const std::string& name, bool tiles);
    /// Moves the waiting images into the buffer, on all cores.
    void encodeImages(const CancelToken& cancel);

    /// Each of these three has the attributes of the one before, and none has a material.
    tinygltf::Primitive bareTriangles(const Mesh& mesh);
    tinygltf::Primitive surface(const Mesh& mesh);
    tinygltf::Primitive plantSurface(const Primitive& source, const Model& model, bool withTangents);
    /// A `surface` whose bytes are not held: `remake` must give the same mesh again when the file is written.
    tinygltf::Primitive transientSurface(const Mesh& mesh, std::function<Mesh()> remake);

    /// An accessor that is no vertex attribute.
    int addVectors(std::span<const Vec3> values);
    int addVectors(std::span<const glm::vec4> values);
    /// With their least and greatest, as the times of keyframes need.
    int addTimes(std::span<const float> seconds);
    int addMatrices(std::span<const glm::mat4> values);

    /// Binds each vertex wholly to the joint that its `branch` names.
    void bindToJoints(const Mesh& mesh, tinygltf::Primitive& primitive);
    void bindToBones(std::span<const Binding> bindings, tinygltf::Primitive& primitive);
    /// Adds their nodes to the scene, and returns their skin.
    int addBones(std::span<const Bone> bones);
    /// Each two indices are a line, in its vertices' colours and unlit.
    tinygltf::Primitive lines(const Mesh& mesh);

    /// A `parent` of -1 is none.
    int addNode(int parent, std::string name, int mesh = -1);
    /// A node that is already JSON, less its braces. The library's own take kilobytes each, too much for a forest.
    /// These are numbered after the library's, so add those first.
    int addWrittenNode(std::string_view members);

    /// Whether the buffer could take `moreBytes`.
    [[nodiscard]] bool hasRoomFor(std::size_t moreBytes, GltfForm form) const;
    /// `wayOut` ends the refusal of a file that is too large.
    Status writeTo(const WritePiece& write, GltfForm form, const std::string& wayOut, const CancelToken& cancel);
    static Error tooLarge(const std::string& wayOut);

private:
    struct WaitingImage {
        Image pixels;
        PngAlpha alpha;
        std::size_t index;
        std::string png = {};
    };

    template <class T>
    int addView(std::span<const T> items, int target);
    template <class T>
    int addAccessor(std::span<const T> items, int target);
    template <class Read>
    int addAttribute(const Mesh& mesh, const Read& read);
    int addBlankTexture(const std::string& name, bool tiles);
    int addIndices(const Mesh& mesh);
    /// All of the JSON but its buffer and its closing brace.
    Result<std::string> openJson(GltfForm form);

    tinygltf::Model m_gltf;
    GltfBuffer m_buffer;
    std::string m_writtenNodes;
    int m_writtenCount = 0;
    std::vector<WaitingImage> m_waiting;
    /// By a digest of the pixels, since a forest's images are too many to keep.
    std::map<std::pair<QByteArray, bool>, int> m_textures;
    std::map<std::tuple<std::string, std::array<int, 5>, std::array<float, 8>>, int> m_materials;
};

template <class T>
int lastIndex(const std::vector<T>& items) {
    return static_cast<int>(items.size()) - 1;
}

} // namespace coppice
