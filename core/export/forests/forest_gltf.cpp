#include "core/export/forests/forest_gltf.h"

#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/export/forests/terrain_gltf.h"
#include "core/forest/forest_schema.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_links.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <glm/gtc/quaternion.hpp>

namespace coppice {
namespace {

constexpr const char* instancingExtension = "EXT_mesh_gpu_instancing";
/// Each takes kilobytes of memory in an engine.
constexpr std::size_t mostNodes = 1'000'000;

std::string wayToShrink() {
    return translate("coppice",
                     "leave the terrain out, lower the triangle budget or the density, or write a .csv file");
}

/// JSON would give a float all the digits of a double.
double rounded(float number, double steps = 1e5) {
    return std::round(static_cast<double>(number) * steps) / steps;
}

/// As x, y, z and w.
glm::vec4 rotationOf(float yaw, const Vec3& axis) {
    const glm::quat tip = glm::normalize(glm::quat(1 + axis.y, glm::cross(up, axis)));
    const glm::quat rotation = tip * glm::angleAxis(radians(yaw), up);
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

void place(tinygltf::Node& node, const Vec3& position, const glm::vec4& rotation, float scale) {
    node.translation = {rounded(position.x), rounded(position.y), rounded(position.z)};
    for (int i = 0; i < 4; ++i) {
        node.rotation.push_back(rounded(rotation[i], 1e7));
    }
    node.scale.assign(3, rounded(scale));
}

template <class Vector>
std::string jsonList(const Vector& vector) {
    std::string list;
    for (int i = 0; i < Vector::length(); ++i) {
        list += (i == 0 ? '[' : ',') + formatNumber(vector[i]);
    }
    return list + ']';
}

/// To go between a JSON string's quotes.
std::string jsonEscaped(const std::string& text) {
    const QByteArray list = QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return list.mid(2).chopped(2).toStdString();
}

/// The plants of one variation that share a mesh.
struct Batch {
    std::size_t layer;
    Variation variation;
    std::vector<const PlacedPlant*> plants = {};
    int mesh = -1;
};

/// All that a variation adds to its prototype's mesh.
auto dressingOf(const Variation& variation) {
    return std::tuple(variation.tint.red, variation.tint.green, variation.tint.blue, variation.rotationPerForce,
                      variation.restitution);
}

class ForestGltf {
public:
    ForestGltf(const ForestAsset& forest, GltfForm form, ExportJob& job)
        : m_forest(forest), m_form(form), m_job(job), m_cancel(job.cancel), m_names(plantNamesOf(forest.spec)) {}

    Status writeTo(const WritePiece& write) {
        const ForestSpec& spec = m_forest.spec;
        gltf().nodes.emplace_back().name = spec.name.empty() ? "Forest" : spec.name;
        if (spec.exporting.hasTerrain) {
            addTerrain();
        }
        gatherBatches();
        for (auto& [index, batches] : m_batches) {
            TRY(addMeshes(*m_forest.prototypes->plants[index], batches));
            if (m_cancel.isCancelled()) {
                return Error::cancelled();
            }
            if (!m_document.hasRoomFor(0, m_form)) {
                return GltfDocument::tooLarge(wayToShrink());
            }
        }
        std::vector<int> groups;
        std::ranges::transform(spec.layers, std::back_inserter(groups),
                               [&](const ForestLayer& layer) { return addNode(0, layer.name); });
        if (!spec.props.empty()) {
            addProps(addNode(0, placedLayerName));
        }
        for (const auto& [index, batches] : m_batches) {
            for (const auto& [key, batch] : batches) {
                if (batch.layer < groups.size() && batch.mesh >= 0 && !m_cancel.isCancelled()) {
                    spec.exporting.usesInstancing ? addInstances(batch, groups[batch.layer])
                                                  : addPlainNodes(batch, groups[batch.layer]);
                }
            }
        }
        return m_document.writeTo(write, m_form, wayToShrink(), m_cancel);
    }

private:
    tinygltf::Model& gltf() { return m_document.gltf(); }

    int addNode(int parent, const std::string& name, int mesh = -1) {
        tinygltf::Node& node = gltf().nodes.emplace_back();
        node.name = name;
        node.mesh = mesh;
        return gltf().nodes[parent].children.emplace_back(lastIndex(gltf().nodes));
    }

    void addTerrain() {
        addTerrainMeshes(m_forest, m_document, m_cancel);
        const int group = addNode(0, "Terrain");
        for (int mesh = 0; mesh < std::ssize(gltf().meshes); ++mesh) {
            addNode(group, gltf().meshes[mesh].name, mesh);
        }
    }

    void gatherBatches() {
        for (const Sector& sector : m_forest.placements->sectors) {
            for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
                for (const PlacedPlant& plant : sector.layers[layer]) {
                    if (const int index = m_forest.prototypes->indexOf(layer, plant); index != Prototypes::none) {
                        batchOf(m_batches[index], layer, plant.variation).plants.push_back(&plant);
                    }
                }
            }
        }
    }

    using Batches = std::map<std::pair<std::size_t, std::size_t>, Batch>; ///< By layer and variation.

    Batch& batchOf(Batches& batches, std::size_t layer, std::size_t variation) const {
        auto found = batches.find({layer, variation});
        if (found == batches.end()) {
            found = batches.insert({{layer, variation}, {layer, variationOf(m_forest.spec, layer, variation)}}).first;
        }
        return found->second;
    }

    /// The geometry is stored once, however many variations dress it.
    Status addMeshes(const Prototype& plant, Batches& batches) {
        const Result<Model> model =
            shippedModelOf(plant.asset, m_forest.spec.exporting.triangles, m_cancel, Mips::Plain);
        if (!model) {
            const std::array cause{model.error().at(plant.key.plant).message};
            // One that fails with no budget too has nothing to show, as in the view: it is unborn, or bare.
            if (modelOf(plant.asset, false, m_cancel)) {
                return m_job.missing.add(cause);
            }
            m_job.note(cause);
            return {};
        }
        tinygltf::Mesh bare;
        bare.name = m_names.at(plant.key.plant);
        for (const Primitive& primitive : model->lods[0].primitives) {
            bare.primitives.push_back(m_document.plantSurface(primitive.mesh, model->height));
        }
        bare.name += "_" + std::to_string(++m_meshCounts[bare.name]);
        std::map<decltype(dressingOf({})), int> dressed;
        for (auto& [key, batch] : batches) {
            const auto [known, isNew] = dressed.try_emplace(dressingOf(batch.variation), lastIndex(gltf().meshes) + 1);
            if (isNew) {
                gltf().meshes.push_back(dress(bare, plant, *model, batch.variation));
            }
            batch.mesh = known->second;
        }
        m_document.encodeImages(m_cancel);
        return {};
    }

    tinygltf::Mesh dress(tinygltf::Mesh mesh, const Prototype& plant, const Model& model, const Variation& variation) {
        for (std::size_t i = 0; i < mesh.primitives.size(); ++i) {
            const Material& material = model.materialOf(model.lods[0].primitives[i]);
            const bool isTinted = !material.isGrown || material.role == Role::Foliage;
            mesh.primitives[i].material = m_document.addMaterial(material, model.name + " " + material.name,
                                                                 isTinted ? variation.tint.linear() : Vec3(1));
        }
        constexpr std::array forms{"open", "edge", "stand"};
        mesh.extras = gltfValueOf(QJsonObject{{"plant", QString::fromStdString(m_names.at(plant.key.plant))},
                                              {"form", forms[static_cast<std::size_t>(plant.key.form)]},
                                              {"rotation_per_force", rounded(variation.rotationPerForce)},
                                              {"restitution", rounded(variation.restitution)},
                                              {"wind", windExtrasOf(model.response)}});
        return mesh;
    }

    void addPlainNodes(const Batch& batch, int group) {
        const std::string name = jsonEscaped(gltf().meshes[batch.mesh].name);
        for (const PlacedPlant* plant : batch.plants) {
            const std::string members =
                fill(R"("name":"%1_%2","mesh":%3,"translation":%4,"rotation":%5,"scale":%6)",
                     {name, std::to_string(++m_plainNodes), std::to_string(batch.mesh), jsonList(plant->position),
                      jsonList(rotationOf(plant->yaw, plant->axis())), jsonList(Vec3(plant->scale))});
            gltf().nodes[group].children.push_back(m_document.addWrittenNode(members));
        }
    }

    void addInstances(const Batch& batch, int group) {
        std::vector<Vec3> translations;
        std::vector<glm::vec4> rotations;
        std::vector<Vec3> scales;
        for (const PlacedPlant* plant : batch.plants) {
            translations.push_back(plant->position);
            rotations.push_back(rotationOf(plant->yaw, plant->axis()));
            scales.emplace_back(plant->scale);
        }
        using Json = tinygltf::Value;
        const Json::Object attributes{{"TRANSLATION", Json(m_document.addVectors(translations))},
                                      {"ROTATION", Json(m_document.addVectors(rotations))},
                                      {"SCALE", Json(m_document.addVectors(scales))}};
        const int node = addNode(group, std::string(gltf().meshes[batch.mesh].name), batch.mesh);
        gltf().nodes[node].extensions[instancingExtension] = Json(Json::Object{{"attributes", Json(attributes)}});
        m_document.useExtension(instancingExtension);
        // A reader without it would show one plant of each kind, at the origin.
        gltf().extensionsRequired = {instancingExtension};
    }

    void addProps(int group) {
        const ForestSpec& spec = m_forest.spec;
        for (const auto& [index, batches] : m_batches) {
            for (const auto& [key, batch] : batches) {
                if (batch.layer == spec.layers.size() && batch.mesh >= 0) {
                    addProp(spec.props[key.second], batch.plants.front()->position, batch.mesh, group);
                }
            }
        }
        for (const Prop& prop : spec.props) {
            if (prop.plant.empty()) {
                addProp(prop, m_forest.terrain->pointAt({prop.x, prop.z}) + up * prop.lift, -1, group);
            }
        }
    }

    void addProp(const Prop& prop, const Vec3& position, int mesh, int group) {
        const QString className = QString::fromStdString(prop.className);
        const std::string kind = mesh < 0 ? "Marker" : gltf().meshes[mesh].name;
        const int index = addNode(group, className.isEmpty() ? kind : className.toStdString(), mesh);
        tinygltf::Node& node = gltf().nodes[index];
        place(node, position, rotationOf(prop.yaw, up), prop.scale);
        if (!className.isEmpty()) {
            node.extras = gltfValueOf(QJsonObject{{"class", className}});
        }
    }

    const ForestAsset& m_forest;
    GltfForm m_form;
    ExportJob& m_job;
    const CancelToken& m_cancel;
    std::map<std::string, std::string> m_names;
    GltfDocument m_document;
    std::map<int, Batches> m_batches; // By prototype.
    std::map<std::string, int> m_meshCounts;
    int m_plainNodes = 0;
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
    const std::size_t bytesAPlant = settings.usesInstancing ? 40 : 250;
    const std::size_t bytes = plants * bytesAPlant + (settings.hasTerrain ? terrainGltfBytes(*forest.terrain) : 0);
    return GltfDocument().hasRoomFor(bytes, form) ? Status() : GltfDocument::tooLarge(wayToShrink());
}

Status exportForestGltf(const ForestAsset& forest, const QString& path, GltfForm form, ExportJob& job) {
    return job.files.add(path, [&](const WritePiece& write) {
        return blaming(shownPath(path), ForestGltf(forest, form, job).writeTo(write));
    });
}

} // namespace coppice
