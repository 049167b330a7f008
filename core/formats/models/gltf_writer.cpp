#include "core/formats/models/gltf_writer.h"

#include "core/base/text.h"
#include "core/formats/models/gltf_animation.h"
#include "core/formats/models/gltf_document.h"

#include <QJsonArray>

namespace coppice {
namespace {

using Json = tinygltf::Value;
constexpr const char* variantsExtension = "KHR_materials_variants";

class PlantGltf {
public:
    PlantGltf(const Model& model, const GltfLayout& layout, GltfDocument& document)
        : m_document(document), m_model(document.gltf()), m_source(model), m_height(model.height),
          m_animates(std::ranges::count(layout.nodes, nullptr, &GltfNode::collider) == 1) {
        for (const GltfNode& node : layout.nodes) {
            for (const Primitive& primitive :
                 node.lod == nullptr ? std::span<const Primitive>() : node.lod->primitives) {
                std::ranges::for_each(primitive.materials,
                                      [&](std::size_t material) { m_materialNumbers[material] = 0; });
            }
        }
        for (auto& [index, number] : m_materialNumbers) {
            number = document.addMaterial(model.materials[index], model.name + " " + model.materials[index].name);
        }
        Json::Array variants;
        for (const std::string& name : model.variants) {
            variants.emplace_back(Json::Object{{"name", Json(name)}});
        }
        if (!variants.empty()) {
            m_model.extensions[variantsExtension] = Json(Json::Object{{"variants", Json(variants)}});
            m_document.useExtension(variantsExtension);
        }
    }

    void addNodes(const GltfLayout& layout) {
        const bool hasGroup = layout.nodes.size() > 1 && layout.screenCoverage.empty();
        m_model.nodes.resize(hasGroup ? 1 : 0);
        Json::Array lowerLods;
        for (const GltfNode& source : layout.nodes) {
            tinygltf::Node& node = m_model.nodes.emplace_back();
            node.name = source.name;
            node.mesh = addMesh(source);
            if (hasGroup) {
                m_model.nodes[0].children.push_back(lastIndex(m_model.nodes));
            } else if (m_model.nodes.size() > 1) {
                lowerLods.emplace_back(lastIndex(m_model.nodes));
            }
        }
        tinygltf::Node& root = m_model.nodes[0];
        root.name = layout.name;
        QJsonObject extras = layout.extras;
        if (!lowerLods.empty()) {
            root.extensions["MSFT_lod"] = Json(Json::Object{{"ids", Json(lowerLods)}});
            m_document.useExtension("MSFT_lod");
            extras["MSFT_screencoverage"] =
                QJsonArray::fromVariantList({layout.screenCoverage.begin(), layout.screenCoverage.end()});
        }
        root.extras = gltfValueOf(extras);
        for (const Primitive& primitive : layout.nodes[0].lod->primitives) {
            if (moves(primitive)) {
                addAnimated(m_document, primitive, primitiveOf(primitive),
                            layout.name + " " + m_source.materialOf(primitive).name);
            }
        }
    }

private:
    [[nodiscard]] bool moves(const Primitive& primitive) const { return m_animates && isAnimatable(primitive); }

    /// -1 for a LOD that has nothing.
    int addMesh(const GltfNode& source) {
        tinygltf::Mesh mesh;
        mesh.name = source.name;
        if (source.collider != nullptr) {
            mesh.primitives.push_back(m_document.bareTriangles(*source.collider));
        } else {
            for (const Primitive& primitive : source.lod->primitives) {
                if (!moves(primitive)) {
                    mesh.primitives.push_back(primitiveOf(primitive));
                }
            }
        }
        if (source.lod == m_source.lods.data() && !m_source.lines.indices.empty()) {
            mesh.primitives.push_back(m_document.lines(m_source.lines));
        }
        if (mesh.primitives.empty()) {
            return -1;
        }
        m_model.meshes.push_back(mesh);
        return lastIndex(m_model.meshes);
    }

    tinygltf::Primitive primitiveOf(const Primitive& primitive) {
        tinygltf::Primitive stored = m_document.plantSurface(primitive.mesh, m_height);
        stored.material = m_materialNumbers.at(primitive.materials[0]);
        if (primitive.materials.size() > 1) {
            Json::Array mappings;
            for (int variant = 0; variant < std::ssize(primitive.materials); ++variant) {
                mappings.emplace_back(
                    Json::Object{{"material", Json(m_materialNumbers.at(primitive.materials[variant]))},
                                 {"variants", Json(Json::Array{Json(variant)})}});
            }
            stored.extensions[variantsExtension] = Json(Json::Object{{"mappings", Json(mappings)}});
        }
        return stored;
    }

    GltfDocument& m_document;
    tinygltf::Model& m_model;
    const Model& m_source;
    float m_height;
    bool m_animates; // A skin must be at the root, where no engine would count it among several LODs.
    std::map<std::size_t, int> m_materialNumbers;
};

} // namespace

QJsonObject windExtrasOf(const WindResponse& wind) {
    const auto rounded = [](float number) { return std::round(static_cast<double>(number) * 1e4) / 1e4; };
    return {{"lean", rounded(wind.lean)},
            {"sway", rounded(wind.sway)},
            {"flutter", rounded(wind.flutter)},
            {"pace", rounded(wind.pace)}};
}

Status writeGltf(const Model& model, const GltfLayout& layout, GltfForm form, const WritePiece& write,
                 const CancelToken& cancel) {
    GltfDocument document;
    PlantGltf(model, layout, document).addNodes(layout);
    return document.writeTo(write, form, translate("coppice", "lower the density"), cancel);
}

} // namespace coppice
