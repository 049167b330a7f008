#include "core/export/forests/placements_gltf.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace coppice {
namespace {

using PlantList = std::vector<const PlacedPlant*>;

glm::vec4 xyzwOf(const Rotation& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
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

/// `count` numbers them throughout the file.
void addPlainNodes(const PlantList& copies, int mesh, int parent, int& count, GltfDocument& document) {
    const std::string name = jsonEscaped(document.gltf().meshes[mesh].name);
    for (const PlacedPlant* plant : copies) {
        const std::string members =
            fill(R"("name":"%1_%2","mesh":%3,"translation":%4,"rotation":%5,"scale":%6,"extras":{"shade":%7})",
                 {name, std::to_string(++count), std::to_string(mesh), jsonList(plant->position),
                  jsonList(xyzwOf(plant->rotation())), jsonList(Vec3(plant->scale)),
                  jsonList(glm::round(shadeOf(plant->rank) * 1000.0F) / 1000.0F)});
        document.gltf().nodes[parent].children.push_back(document.addWrittenNode(members));
    }
}

void addInstances(const PlantList& copies, int mesh, int parent, GltfDocument& document) {
    constexpr const char* extension = "EXT_mesh_gpu_instancing";
    std::vector<Vec3> translations;
    std::vector<glm::vec4> rotations;
    std::vector<Vec3> scales;
    std::vector<Vec3> shades;
    for (const PlacedPlant* plant : copies) {
        translations.push_back(plant->position);
        rotations.push_back(xyzwOf(plant->rotation()));
        scales.emplace_back(plant->scale);
        shades.push_back(shadeOf(plant->rank));
    }
    using Value = tinygltf::Value;
    const Value::Object attributes{{"TRANSLATION", Value(document.addVectors(translations))},
                                   {"ROTATION", Value(document.addVectors(rotations))},
                                   {"SCALE", Value(document.addVectors(scales))},
                                   {"_COLOR_0", Value(document.addVectors(shades))}};
    const int node = document.addNode(parent, document.gltf().meshes[mesh].name, mesh);
    document.gltf().nodes[node].extensions[extension] = Value(Value::Object{{"attributes", Value(attributes)}});
    document.useExtension(extension);
    // A reader without it would show one plant of each kind, at the origin.
    document.gltf().extensionsRequired = {extension};
}

} // namespace

void setTransform(tinygltf::Node& node, const PlacedPlant& place) {
    const glm::vec4 rotation = xyzwOf(place.rotation());
    for (int i = 0; i < 4; ++i) {
        node.rotation.push_back(roundedForText(rotation[i], 1e7));
    }
    for (int i = 0; i < 3; ++i) {
        node.translation.push_back(roundedForText(place.position[i], 1e5));
    }
    node.scale.assign(3, roundedForText(place.scale, 1e5));
}

void addScatteredPlants(const Scene& scene, std::span<const int> meshes, std::span<const int> nodes,
                        GltfDocument& document, const CancelToken& cancel) {
    int count = 0;
    for (std::size_t index = 0; index < scene.layers.size() && !cancel.isCancelled(); ++index) {
        const Scene::Layer& layer = scene.layers[index];
        std::map<int, PlantList> byMesh;
        for (const Sector& sector : scene.placements->sectors) {
            for (const PlacedPlant& plant : sector.layers[index]) {
                if (const int shape = layer.shapeOf(plant); shape != Scene::none && meshes[shape] >= 0) {
                    byMesh[meshes[shape]].push_back(&plant);
                }
            }
        }
        for (const auto& [mesh, copies] : byMesh) {
            if (scene.usesInstancing) {
                addInstances(copies, mesh, nodes[layer.node], document);
            } else {
                addPlainNodes(copies, mesh, nodes[layer.node], count, document);
            }
        }
    }
}

} // namespace coppice
