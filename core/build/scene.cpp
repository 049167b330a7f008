#include "core/build/scene.h"

#include "core/build/forest_models.h"
#include "core/forest/forest_schema.h"
#include "core/plant/spec/plant_weather.h"
#include "core/play/aftermath.h"
#include "core/project/forests/forest_links.h"

namespace coppice {
namespace {

/// Gives each prototype one shape for each different way in which the variations dress it.
class ShapeMaker {
public:
    ShapeMaker(const ForestAsset& forest, std::vector<Scene::Shape>& shapes)
        : m_prototypes(*forest.prototypes), m_shapes(shapes), m_plantNames(plantNamesOf(forest.spec)) {
        std::map<std::string, int> counts;
        for (const std::shared_ptr<const Prototype>& plant : m_prototypes.plants) {
            const std::string& name = m_plantNames[plant->key.plant];
            m_names.push_back(name + "_" + std::to_string(++counts[name]));
        }
    }

    int shapeOf(int prototype, const Variation& variation) {
        if (prototype == Prototypes::none) {
            return Scene::none;
        }
        const Vec3 tint = variation.tint.linear();
        const auto [known, isNew] = m_known.try_emplace(
            {prototype, {tint.r, tint.g, tint.b, variation.rotationPerForce, variation.restitution}},
            static_cast<int>(m_shapes.size()));
        if (isNew) {
            m_shapes.push_back({.name = m_names[prototype],
                                .model = prototype,
                                .tint = tint,
                                .extras = extrasOf(*m_prototypes.plants[prototype], variation)});
        }
        return known->second;
    }

private:
    QJsonObject extrasOf(const Prototype& plant, const Variation& variation) {
        WindResponse wind = plant.asset.spec.response;
        const Vec2 answer = rules::windAnswer(variation.rotationPerForce, variation.restitution);
        wind.lean *= answer.x;
        wind.pace = windOn(plant.asset.spec, 0).pace * answer.y;
        return {{"plant", QString::fromStdString(m_plantNames[plant.key.plant])},
                {"form", nameOf(plant.key.form)},
                {"state", nameOf(plant.key.fate.state)},
                {"rotation_per_force", roundedForText(variation.rotationPerForce, 1e5)},
                {"restitution", roundedForText(variation.restitution, 1e5)},
                {"wind", windExtrasOf(wind)}};
    }

    const Prototypes& m_prototypes;
    std::vector<Scene::Shape>& m_shapes;
    std::map<std::string, std::string> m_plantNames;
    std::vector<std::string> m_names; // By prototype.
    std::map<std::pair<int, std::array<float, 5>>, int> m_known;
};

int addGroup(const std::string& name, Scene& scene) {
    scene.nodes.push_back({name, 0});
    return static_cast<int>(scene.nodes.size()) - 1;
}

void addProps(const ForestAsset& forest, ShapeMaker& shapes, Scene& scene) {
    const ForestSpec& spec = forest.spec;
    const int group = addGroup(placedLayerName, scene);
    const auto add = [&](const Prop& prop, const PlacedPlant& place, int shape) {
        Scene::Node node{shape == Scene::none ? "Marker" : scene.shapes[shape].name, group, shape, place};
        if (!prop.className.empty()) {
            node.name = prop.className;
            node.extras = {{"class", QString::fromStdString(prop.className)}};
        }
        scene.nodes.push_back(std::move(node));
    };
    const std::size_t layer = spec.layers.size();
    for (const Sector& sector : forest.placements->sectors) {
        for (const PlacedPlant& plant : sector.layers[layer]) {
            if (const int prototype = forest.prototypes->indexOf(layer, plant); prototype != Prototypes::none) {
                add(spec.props[plant.variation], plant,
                    shapes.shapeOf(prototype, variationOf(spec, layer, plant.variation)));
            }
        }
    }
    for (const Prop& prop : spec.props) {
        if (prop.plant.empty()) {
            const Vec3 position = forest.terrain->pointAt({prop.x, prop.z}) + up * prop.lift;
            add(prop, {.position = position, .yaw = prop.yaw, .scale = prop.scale}, Scene::none);
        }
    }
}

} // namespace

Scene sceneOf(std::shared_ptr<const Model> model, std::size_t lod, const std::string& name) {
    return {.models = {[held = std::move(model)] { return held; }},
            .shapes = {{name, 0, lod}},
            .nodes = {{name, Scene::none, 0}}};
}

Scene::Ground groundOf(const ForestAsset& forest) {
    const ForestSpec& spec = forest.spec;
    return {forest.terrain, forest.grounds, spec.cover.hasWater ? std::optional(spec.cover.waterLevel) : std::nullopt,
            hasAftermath(spec) ? std::make_shared<const CharMap>(spec, forest.terrain->size()) : nullptr};
}

Scene sceneOf(const ForestAsset& forest) {
    const ForestSpec& spec = forest.spec;
    Scene scene{.nodes = {{spec.name.empty() ? "Forest" : spec.name}},
                .placements = forest.placements,
                .sectorSize = spec.sectorSize,
                .environment = spec.environment,
                .usesInstancing = spec.exporting.usesInstancing};
    for (const std::shared_ptr<const Prototype>& plant : forest.prototypes->plants) {
        scene.models.emplace_back([plant] { return plant->asset.model; });
    }
    ShapeMaker shapes(forest, scene.shapes);
    for (std::size_t index = 0; index < spec.layers.size(); ++index) {
        Scene::Layer layer{addGroup(spec.layers[index].name, scene), forest.prototypes->indices[index]};
        for (std::size_t variation = 0; variation < layer.shapes.size(); ++variation) {
            for (int& entry : layer.shapes[variation]) {
                entry = shapes.shapeOf(entry, spec.layers[index].variations[variation]);
            }
        }
        scene.layers.push_back(std::move(layer));
    }
    if (!spec.props.empty()) {
        addProps(forest, shapes, scene);
    }
    return scene;
}

QJsonObject windExtrasOf(const WindResponse& wind) {
    return {{"lean", roundedForText(wind.lean)},
            {"sway", roundedForText(wind.sway)},
            {"flutter", roundedForText(wind.flutter)},
            {"pace", roundedForText(wind.pace)}};
}

QJsonArray jsonOf(const Vec3& point) {
    return {roundedForText(point.x), roundedForText(point.y), roundedForText(point.z)};
}

double roundedForText(float number, double steps) {
    return std::round(static_cast<double>(number) * steps) / steps;
}

} // namespace coppice
