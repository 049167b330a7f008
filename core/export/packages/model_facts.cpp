#include "core/export/packages/model_facts.h"

#include "core/build/playground.h"
#include "core/build/scene.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace coppice {
namespace {

constexpr float tallestCover = 2;

bool hasLeaves(const Model& model) {
    return std::ranges::any_of(model.materials,
                               [](const Material& material) { return material.role == Role::Foliage; });
}

/// What stops a body. Undergrowth gives way, as in play.
QJsonObject solidsOf(const Model& model, bool isPlant, bool lies) {
    constexpr float thinnest = 0.05F;
    constexpr float highest = 4;
    QJsonArray capsules;
    QJsonArray hulls;
    const Capsule* top = nullptr;
    for (const Capsule& capsule : model.colliders.capsules) {
        if (isPlant && capsule.isTrunk && capsule.radius >= thinnest &&
            std::min(capsule.from.y, capsule.to.y) < highest && (lies || model.height >= 1.5F)) {
            top = top == nullptr || capsule.to.y > top->to.y ? &capsule : top;
            capsules.append(QJsonObject{{"from", jsonOf(capsule.from)},
                                        {"to", jsonOf(capsule.to)},
                                        {"radius", roundedForText(capsule.radius)}});
        }
    }
    // A tree that forks at the knee would otherwise be stepped over.
    if (constexpr float chest = 1.5F; !lies && top != nullptr && top->to.y < chest) {
        capsules.append(QJsonObject{{"from", jsonOf(top->to)},
                                    {"to", jsonOf(Vec3(top->to.x, chest, top->to.z))},
                                    {"radius", roundedForText(top->radius)}});
    }
    if (!isPlant) { // The farthest point each way holds a house as well as a rock.
        QJsonArray points;
        for (int i = 0; i < 27; ++i) {
            const Vec3 way = Vec3(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1);
            Vec3 farthest = model.lods[0].bounds().centre();
            for (const Primitive& primitive : model.lods[0].primitives) {
                for (const Vertex& vertex : primitive.mesh->vertices) {
                    farthest = glm::dot(vertex.position - farthest, way) > 0 ? vertex.position : farthest;
                }
            }
            if (way != Vec3(0) && !points.contains(jsonOf(farthest))) {
                points.append(jsonOf(farthest));
            }
        }
        hulls.append(points);
    }
    return {{"capsules", capsules}, {"hulls", hulls}};
}

} // namespace

ModelFacts::ModelFacts(QJsonObject entry)
    : json(std::move(entry)), height(static_cast<float>(json.value("height").toDouble())),
      radius(static_cast<float>(json.value("radius").toDouble())), isCover(json.value("isCover").toBool()) {
    for (const QJsonValue lod : json.value("lods").toArray()) {
        lods.push_back({static_cast<float>(lod["from"].toDouble()),
                        static_cast<std::size_t>(lod["triangles"].toInteger()),
                        static_cast<std::size_t>(lod["draws"].toInteger())});
        hasImpostor = lod["isImpostor"].toBool();
    }
}

float ModelFacts::reach() const {
    const float last = lods.size() > 1 ? lods.back().from : 7 * std::max(height, 2 * radius);
    return std::max(20 * last, square(last));
}

QJsonObject shapeFactsOf(const PlantAsset& plant, const Model& model) {
    const PlantState state = plant.spec.exporting.state;
    const bool isImported = !plant.spec.model.file.empty();
    // A body steps over pebbles and sticks, as over plants.
    const bool isUnderfoot = plant.spec.substance != Substance::Plant && model.lods[0].bounds().high.y < 0.35F;
    const bool isPlant = isUnderfoot || (plant.spec.substance == Substance::Plant && (!isImported || hasLeaves(model)));
    const bool lies = state == PlantState::Fallen || state == PlantState::Logs || state == PlantState::Stump;
    const Bounds box = model.lods[0].bounds();
    const QJsonObject solids = solidsOf(model, isPlant, lies);
    const bool givesShade = hasLeaves(model) && !lies && state != PlantState::Burnt;
    return {{"height", roundedForText(box.high.y)},
            {"radius", roundedForText(std::max(box.size().x, box.size().z) / 2)},
            {"spread", roundedForText(glm::length(glm::max(-box.low, box.high) * Vec3(1, 0, 1)))},
            {"isImported", isImported},
            {"isCover", isPlant && !lies && box.high.y < tallestCover && solids["capsules"].toArray().empty()},
            {"crown", !givesShade
                          ? "none"
                          : (plant.spec.foliages[plant.leadingFoliage].autumn.isDeciduous ? "deciduous" : "evergreen")},
            {"solids", solids}};
}

QJsonObject lodFactsOf(const Model& model) {
    QJsonArray lods;
    for (const Lod& lod : model.lods) {
        lods.append(QJsonObject{{"from", roundedForText(lods.empty() ? 0 : lod.from)},
                                {"triangles", static_cast<qint64>(lod.triangles())},
                                {"draws", static_cast<qint64>(lod.primitives.size())},
                                {"isImpostor", model.hasImpostor() && &lod == &model.lods.back()}});
    }
    QJsonArray untinted;
    for (const Material& material : model.materials) {
        if (material.role == Role::Flower || material.role == Role::Fruit) {
            untinted.append(QString::fromStdString(material.label));
        }
    }
    return {{"lods", lods}, {"untinted", untinted}};
}

std::string timberJsonOf(const PlantAsset& plant, const Model& model) {
    const Timber timber(plant.spec, hasGrownTimber(plant) ? plant.mesh : timberMeshOf(model));
    QJsonArray boles;
    for (const Bole& bole : timber.boles) {
        QJsonArray nodes;
        for (const Node& node : bole.nodes) {
            nodes.append(jsonOf(node.position) << roundedForText(node.radius));
        }
        boles.append(QJsonObject{{"length", roundedForText(bole.length)}, {"nodes", nodes}});
    }
    return QJsonDocument(QJsonObject{{"height", roundedForText(timber.height)},
                                     {"crownRadius", roundedForText(timber.crownRadius)},
                                     {"hip", jsonOf(timber.hip.centre) << roundedForText(timber.hip.radius)},
                                     {"burns", timber.burns && (plant.spec.exporting.state != PlantState::Burnt ||
                                                                plant.spec.exporting.burn < 1)},
                                     {"boles", boles}})
        .toJson(QJsonDocument::Compact)
        .toStdString();
}

} // namespace coppice
