#include "core/export/models/gltf_writer.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/forests/placements_gltf.h"
#include "core/export/forests/terrain_gltf.h"
#include "core/export/kits/shader_inputs.h"
#include "core/formats/files.h"
#include "core/formats/models/gltf_animation.h"

#include <QJsonArray>

namespace coppice {
namespace {

using Json = tinygltf::Value;
constexpr const char* variantsExtension = "KHR_materials_variants";
/// Each takes kilobytes of memory in an engine.
constexpr std::size_t mostNodes = 1'000'000;

std::string wayToShrinkAForest() {
    return translate("coppice",
                     "leave the terrain out, lower the triangle budget or the density, or write a .csv file");
}

/// Newer versions of tinygltf have a member for them, and drop the extension while that is empty.
void setLowerLods(auto& node, std::span<const int> lower) {
    if constexpr (requires { node.lods; }) {
        node.lods.assign(lower.begin(), lower.end());
    } else {
        node.extensions["MSFT_lod"] = Json(Json::Object{{"ids", Json(Json::Array(lower.begin(), lower.end()))}});
    }
}

class SceneGltf {
public:
    SceneGltf(const Scene& scene, GltfForm form, const CancelToken& cancel)
        : m_scene(scene), m_form(form), m_cancel(cancel), m_meshes(scene.shapes.size(), -1),
          m_animates(std::ranges::count(scene.shapes, Scene::none, &Scene::Shape::model) + 1 ==
                     std::ssize(scene.shapes)) {}

    Status writeTo(const WritePiece& write) {
        const std::string wayOut =
            m_scene.placements ? wayToShrinkAForest() : translate("coppice", "lower the density");
        gltf().nodes.emplace_back();
        if (m_scene.ground) {
            addTerrain(*m_scene.ground);
        }
        for (int model = 0; model < std::ssize(m_scene.models); ++model) {
            TRY(addShapesOf(model));
            if (m_cancel.isCancelled()) {
                return Error::cancelled();
            }
            if (!m_document.hasRoomFor(0, m_form)) {
                return GltfDocument::tooLarge(wayOut);
            }
        }
        addColliders();
        const std::vector<int> nodes = addNodes();
        if (!m_bones.empty()) {
            const int skin = m_document.addBones(m_bones);
            std::ranges::for_each(
                nodes, [&](int node) { gltf().nodes[node].skin = gltf().nodes[node].mesh >= 0 ? skin : -1; });
        }
        for (const Moving& moving : m_moving) {
            addAnimated(m_document, moving.source, moving.stored, m_scene.nodes[0].name + " " + moving.material);
        }
        addScatteredPlants(m_scene, m_meshes, nodes, m_document, m_cancel);
        return m_document.writeTo(write, m_form, wayOut, m_cancel);
    }

private:
    struct Moving {
        Primitive source;
        tinygltf::Primitive stored;
        std::string material;
    };

    tinygltf::Model& gltf() { return m_document.gltf(); }

    void addTerrain(const Scene::Ground& ground) {
        addTerrainMeshes(ground, m_scene.environment, m_document, m_cancel);
        const int group = m_document.addNode(0, "Terrain");
        for (int mesh = 0; mesh < std::ssize(gltf().meshes); ++mesh) {
            m_document.addNode(group, gltf().meshes[mesh].name, mesh);
        }
    }

    /// The geometry is stored once, however many shapes tint it.
    Status addShapesOf(int number) {
        const Result<std::shared_ptr<const Model>> made = m_scene.models[number]();
        TRY(made);
        if (!*made) {
            return {};
        }
        const Model& model = **made;
        addVariants(model);
        m_materials.clear();
        m_bones = model.bones;
        std::map<const Primitive*, tinygltf::Primitive> surfaces;
        for (std::size_t i = 0; i < m_scene.shapes.size(); ++i) {
            const Scene::Shape& shape = m_scene.shapes[i];
            if (shape.model != number) {
                continue;
            }
            std::vector<tinygltf::Primitive> still;
            for (const Primitive& primitive : model.allLods()[shape.lod]->primitives) {
                if (!surfaces.contains(&primitive)) {
                    surfaces[&primitive] = m_document.plantSurface(primitive, model, m_scene.hasTangents);
                }
                tinygltf::Primitive stored = dressed(surfaces[&primitive], primitive, model, shape.tint);
                if (m_animates && isAnimatable(primitive)) {
                    m_moving.push_back({primitive, std::move(stored), model.materialOf(primitive).name});
                } else {
                    if (!m_bones.empty()) {
                        m_document.bindToBones(primitive.bindings, stored);
                    }
                    still.push_back(std::move(stored));
                }
            }
            if (shape.lod == 0 && !model.lines.indices.empty()) {
                still.push_back(m_document.lines(model.lines));
                if (!m_bones.empty()) {
                    m_document.bindToBones(std::vector<Binding>(model.lines.vertices.size()), still.back());
                }
            }
            addMesh(i, std::move(still));
        }
        m_document.encodeImages(m_cancel);
        return {};
    }

    void addColliders() {
        for (std::size_t i = 0; i < m_scene.shapes.size(); ++i) {
            if (m_scene.shapes[i].model == Scene::none) {
                addMesh(i, {m_document.bareTriangles(m_scene.shapes[i].collider)});
            }
        }
    }

    void addMesh(std::size_t shape, std::vector<tinygltf::Primitive> primitives) {
        if (primitives.empty()) {
            return;
        }
        tinygltf::Mesh& mesh = gltf().meshes.emplace_back();
        mesh.name = m_scene.shapes[shape].name;
        mesh.primitives = std::move(primitives);
        if (!m_scene.shapes[shape].extras.isEmpty()) {
            mesh.extras = gltfValueOf(m_scene.shapes[shape].extras);
        }
        m_meshes[shape] = lastIndex(gltf().meshes);
    }

    void addVariants(const Model& model) {
        Json::Array variants;
        for (const std::string& name : model.variants) {
            variants.emplace_back(Json::Object{{"name", Json(name)}});
        }
        if (!variants.empty()) {
            gltf().extensions[variantsExtension] = Json(Json::Object{{"variants", Json(variants)}});
            m_document.useExtension(variantsExtension);
        }
    }

    int addMaterial(const Material& material, const Model& model, const Vec3& factor) {
        const int number = m_document.addMaterial(
            material, material.label.empty() ? model.name + " " + material.name : material.label, factor);
        if (m_scene.describesShading) {
            QJsonObject shader;
            for (const ShaderVector& vector : shaderVectorsOf(material, model)) {
                shader[vector.name] = vector.json();
            }
            if (const int year = m_document.addMap(material, MapKind::Year); year >= 0) {
                shader["year_map"] = year;
            }
            gltf().materials[number].extras.Get<Json::Object>()["shader"] = gltfValueOf(shader);
        }
        return number;
    }

    tinygltf::Primitive dressed(tinygltf::Primitive surface, const Primitive& primitive, const Model& model,
                                const Vec3& tint) {
        Json::Array mappings;
        for (int variant = 0; variant < std::ssize(primitive.materials); ++variant) {
            const Material& material = model.materialOf(primitive, variant);
            const bool isTinted = !material.isGrown || material.role == Role::Foliage;
            const Vec3 factor = isTinted ? tint : Vec3(1);
            const auto [known, isNew] = m_materials.try_emplace({&material, {factor.r, factor.g, factor.b}});
            if (isNew) {
                known->second = addMaterial(material, model, factor);
            }
            const int number = known->second;
            surface.material = variant == 0 ? number : surface.material;
            mappings.emplace_back(
                Json::Object{{"material", Json(number)}, {"variants", Json(Json::Array{Json(variant)})}});
        }
        if (mappings.size() > 1) {
            surface.extensions[variantsExtension] = Json(Json::Object{{"mappings", Json(mappings)}});
        }
        return surface;
    }

    /// Returns the file's number for each.
    std::vector<int> addNodes() {
        std::vector<int> numbers;
        for (const Scene::Node& source : m_scene.nodes) {
            const int parent = source.parent == Scene::none ? -1 : numbers[source.parent];
            numbers.push_back(numbers.empty() ? 0 : m_document.addNode(parent, source.name));
            tinygltf::Node& node = gltf().nodes[numbers.back()];
            node.name = source.name;
            node.mesh = source.shape == Scene::none ? -1 : m_meshes[source.shape];
            if (source.place) {
                setTransform(node, *source.place);
            }
            if (!source.extras.isEmpty()) {
                node.extras = gltfValueOf(source.extras);
            }
        }
        if (m_scene.screenCoverage.size() > 1) {
            setLowerLods(gltf().nodes[0], std::span(numbers).subspan(1));
            m_document.useExtension("MSFT_lod");
            QJsonObject extras = m_scene.nodes[0].extras;
            extras["MSFT_screencoverage"] =
                QJsonArray::fromVariantList({m_scene.screenCoverage.begin(), m_scene.screenCoverage.end()});
            gltf().nodes[0].extras = gltfValueOf(extras);
        }
        return numbers;
    }

    const Scene& m_scene;
    GltfForm m_form;
    const CancelToken& m_cancel;
    GltfDocument m_document;
    std::vector<int> m_meshes; // By shape. -1 for one that has nothing.
    bool m_animates;           // A skin must be at the root, where no engine would count it among several LODs.
    std::vector<Moving> m_moving;
    std::vector<Bone> m_bones;
    /// Those of the model in hand, since the document would digest their images again to know them.
    std::map<std::pair<const Material*, std::array<float, 3>>, int> m_materials;
};

} // namespace

Status checkGltfSize(const ForestAsset& forest, GltfForm form) {
    const ForestExportSpec& settings = forest.spec.exporting;
    const std::size_t plants = forest.placements->count();
    if (!settings.usesInstancing && plants > mostNodes) {
        return Error::badInput(fill(translate("coppice", "%1 plants pass the limit of %2 plain glTF nodes; turn on GPU "
                                                         "instancing (export.instancing), or write a .csv file"),
                                    {std::to_string(plants), std::to_string(mostNodes)}));
    }
    const std::size_t bytesAPlant = settings.usesInstancing ? 52 : 290;
    const std::size_t bytes = plants * bytesAPlant + (settings.hasTerrain ? terrainGltfBytes(*forest.terrain) : 0);
    return GltfDocument().hasRoomFor(bytes, form) ? Status() : GltfDocument::tooLarge(wayToShrinkAForest());
}

Status writeGltf(const Scene& scene, GltfForm form, const WritePiece& write, const CancelToken& cancel) {
    return SceneGltf(scene, form, cancel).writeTo(write);
}

Status exportGltf(const Scene& scene, const QString& path, GltfForm form, ExportJob& job) {
    return job.files.add(path, [&](const WritePiece& write) {
        return blaming(shownPath(path), writeGltf(scene, form, write, job.cancel));
    });
}

} // namespace coppice
